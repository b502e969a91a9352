import type { A2uiClientMessage, A2uiClientMetadata } from 'ngx-a2ui/protocol';
import type { Observable } from 'rxjs';

/** `working` while any request is open; `failed` if the last one to end broke off, other than by `cancel`. */
export type A2uiAgentStatus = 'idle' | 'working' | 'failed';

/** A tag or store, as the agent that it is connected to sees it. */
export interface A2uiAgentClient {
  /** The capabilities, and the data of the surfaces that this agent created. */
  metadata(): A2uiClientMetadata;
  /**
   * Takes the reply to one request: text, bytes or messages. It errors with the cause if the request fails.
   * If the request is cancelled, its subscription is closed with neither an error nor a completion.
   */
  receive(reply: Observable<string | object>): void;
}

/**
 * A conversation with an agent. Bind it to the tag, and its replies come in and actions go back.
 *
 * ```html
 * <a2ui-surface [agent]="agent" />
 * ```
 */
export interface A2uiAgent<Chunk = string | object> {
  /** Every reply from now on, as the tag takes it. A transport's gives whole messages, and neither fails nor ends. */
  readonly stream: Observable<Chunk>;
  /** What the agent says beside its UI, piece by piece. */
  readonly prose: Observable<string>;
  /** Gives the present status at once, and then each change. */
  readonly status: Observable<A2uiAgentStatus>;
  /**
   * Sends a prompt, or a message such as an action. The metadata of the connected tag goes along unless other is
   * given. Resolves to whether the whole reply came; it never rejects, and nothing is ever sent again by itself.
   */
  send(input: string | A2uiClientMessage, metadata?: A2uiClientMetadata): Promise<boolean>;
  /** Aborts the open requests. What they have shown stays. */
  cancel(): void;
  /**
   * Called by the tag, which then reads each reply as a stream of its own in place of `stream`, and so knows
   * where one ends and why it failed. Call the result to disconnect.
   */
  connect?(client: A2uiAgentClient): () => void;
}
