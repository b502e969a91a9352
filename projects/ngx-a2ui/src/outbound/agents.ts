import { type A2uiClientMessage, type A2uiClientMetadata, describeError } from 'ngx-a2ui/protocol/internal';
import { Subscription } from 'rxjs';
import type { A2uiStream } from '../feed/sources';
import type { Store } from '../store/store';

/** What the tag needs of an `A2uiAgent` from `ngx-a2ui/transport`. */
export interface A2uiAgentPort {
  readonly stream: A2uiStream;
  /** Resolves when the reply has ended, to `false` if it did not come whole. */
  send(message: A2uiClientMessage, metadata?: A2uiClientMetadata): Promise<unknown> | void;
  cancel(): void;
  connect?(client: { metadata(): A2uiClientMetadata; receive(reply: A2uiStream): void }): () => void;
}

/** Where a surface came from: an agent, a stream that the host connected, or messages that it had at hand. */
export type Origin = A2uiAgentPort | 'stream' | undefined;

/** How many stores use each agent. Its requests are aborted when the last one lets go. */
const users = new WeakMap<A2uiAgentPort, number>();

/** The agents of one store. However many tags bind the same one, each reply is applied once. */
export class Agents {
  private readonly links = new Map<A2uiAgentPort, { tags: number; readonly subscription: Subscription }>();

  constructor(private readonly store: Store) {}

  /** Call the result to detach the agent again. */
  attach(agent: A2uiAgentPort): () => void {
    const link = this.links.get(agent) ?? { tags: 0, subscription: this.open(agent) };
    this.links.set(agent, link);
    link.tags++;
    return () => {
      if (--link.tags > 0) return;
      this.links.delete(agent);
      link.subscription.unsubscribe();
    };
  }

  /** The agent, if there is exactly one. */
  only(): A2uiAgentPort | undefined {
    return this.links.size === 1 ? [...this.links.keys()][0] : undefined;
  }

  /** Sends a message to an agent. Undefined if that is not attached; else whether the whole reply came. */
  send(origin: Origin, message: A2uiClientMessage): Promise<boolean> | undefined {
    if (typeof origin !== 'object' || !this.links.has(origin)) return undefined;
    const deliver = async (): Promise<boolean> =>
      (await origin.send(message, this.store.metadataFor(origin))) !== false;
    return deliver().catch((error) => {
      this.store.log.forget(undefined);
      this.store.report({
        code: 'STREAM_FAILED',
        message: `Sending failed: ${describeError(error, 'STREAM_FAILED').message}`,
      });
      return false;
    });
  }

  private open(agent: A2uiAgentPort): Subscription {
    const subscription = new Subscription();
    const receive = (reply: A2uiStream): void => subscription.add(this.store.connectFrom(agent, reply));
    if (agent.connect)
      subscription.add(agent.connect({ metadata: () => this.store.metadataFor(agent), receive }));
    else receive(agent.stream);
    users.set(agent, (users.get(agent) ?? 0) + 1);
    subscription.add(() => {
      users.set(agent, (users.get(agent) ?? 1) - 1);
      if (users.get(agent) === 0) agent.cancel();
    });
    return subscription;
  }
}
