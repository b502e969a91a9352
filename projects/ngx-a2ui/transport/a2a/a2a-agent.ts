import { type A2uiMessage, describeError } from 'ngx-a2ui/protocol/internal';
import type { A2uiAgent } from '../agent';
import { randomId } from '../core/content';
import { createAgent } from '../core/create-agent';
import { type Lazy, lazily } from '../core/lazily';
import { Conversation, ReplyReader } from './conversation';
import { writeRequest } from './wire';

/** A `Client` of `@a2a-js/sdk`, as far as it is used here. */
interface A2aClient {
  /** Only the 1.x SDK has it. */
  readonly protocolVersion?: string;
  sendMessageStream(
    request: never,
    options: { signal: AbortSignal; serviceParameters: Record<string, string> },
  ): AsyncIterable<unknown>;
}

/** Options of `a2aAgent`. */
export interface A2aAgentOptions {
  /** A `Client` of `@a2a-js/sdk` 0.3 or 1.x. A function is called until it has given one. */
  client: Lazy<A2aClient>;
  /** Goes on with an earlier conversation. */
  contextId?: string;
  /** The extension URIs to ask for, in place of those of A2UI. */
  extensions?: readonly string[];
  /** Sends an action as an object, not as an array of one, for 0.3 servers that allow no array as `data`. */
  bareData?: boolean;
}

const EXTENSION = 'https://a2ui.org/a2a-extension/a2ui/';

/**
 * An agent that speaks A2A 0.3 or 1.x. It keeps the conversation's `contextId`, and a `taskId` while that task
 * waits for the user.
 *
 * ```ts
 * readonly agent = a2aAgent({ client: () => new ClientFactory().createFromUrl('https://agent.example') });
 * ```
 */
export function a2aAgent(options: A2aAgentOptions): A2uiAgent<A2uiMessage> {
  const conversation = new Conversation(options.contextId);
  const getClient = lazily(options.client);
  return createAgent(async ({ input, metadata, signal, emit }) => {
    const client = await getClient();
    if (signal.aborted) return;
    const versions = [
      ...(metadata && 'a2uiRendererCapabilities' in metadata ? ['v1.0'] : []),
      'v0.9.1',
      'v0.9',
    ];
    const extensions = [...(options.extensions ?? versions.map((version) => EXTENSION + version))];
    const { contextId, taskId } = conversation;
    const message = { messageId: randomId(), contextId, taskId, metadata, extensions };
    const content = typeof input === 'string' || options.bareData ? input : [input];
    const request = writeRequest(client.protocolVersion !== undefined, content, message);
    // The 1.x SDK renames this header to suit the version that it speaks.
    const serviceParameters = { ...(extensions.length > 0 && { 'X-A2A-Extensions': extensions.join(',') }) };
    const reader = new ReplyReader(conversation, message.messageId, emit);
    try {
      for await (const event of client.sendMessageStream(request as never, { signal, serviceParameters })) {
        if (signal.aborted) return;
        reader.read(event);
      }
    } catch (error) {
      // Naming such a task would fail the user's next try too.
      if (isTaskGone(error)) conversation.taskId = undefined;
      throw error;
    }
    reader.end();
  });
}

/** Whether the task has ended or been forgotten. Servers word that freely; an outage may mention tasks too. */
function isTaskGone(error: unknown): boolean {
  const { message } = describeError(error, 'STREAM_FAILED');
  return /task/i.test(message) && !/^HTTP error.*?: (50[234]|40[138]|429)\b/.test(message);
}
