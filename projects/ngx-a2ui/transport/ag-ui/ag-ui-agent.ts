import { type A2uiMessage, BASIC_CATALOG_ID } from 'ngx-a2ui/protocol/internal';
import type { A2uiAgent } from '../agent';
import { fields, randomId, records } from '../core/content';
import { createAgent, type Turn } from '../core/create-agent';
import { RunReader, Thread } from './thread';

/** An `AbstractAgent` of `@ag-ui/client`, as far as it is used here. */
interface AgUiClient {
  readonly messages: readonly { id: string }[];
  addMessage(message: { id: string; role: 'user'; content: string }): void;
  setMessages(messages: never[]): void;
  runAgent(
    parameters: never,
    subscriber: {
      onEvent(params: { event: object; messages: readonly object[] }): void;
      onRunErrorEvent(): void;
      onMessagesChanged(params: { messages: readonly object[] }): void;
    },
  ): Promise<unknown>;
  abortRun(): void;
  detachActiveRun?(): unknown;
}

interface RunParameters {
  tools?: readonly object[];
  context?: readonly { description: string; value: string }[];
  forwardedProps?: object;
  resume?: readonly object[];
}

/** Options of `agUiAgent`. */
export interface AgUiAgentOptions {
  /** An `HttpAgent`, or any other agent of `@ag-ui/client`. It keeps the thread's messages and state. */
  client: AgUiClient;
  /** Gives your own tools, context and forwarded props for each run. */
  parameters?(): RunParameters;
}

/** The middleware finds the client's catalog in the context by this exact description. */
const CATALOG_CONTEXT =
  'A2UI Component Schema \u2014 available components for generating UI surfaces. Use these component names and properties when creating A2UI operations.';

/**
 * An agent that speaks AG-UI. It shows the activities of `@ag-ui/a2ui-middleware`, and A2UI in tool results and text.
 *
 * ```ts
 * readonly agent = agUiAgent({ client: new HttpAgent({ url: '/api/agent' }) });
 * ```
 */
export function agUiAgent(options: AgUiAgentOptions): A2uiAgent<A2uiMessage> {
  const thread = new Thread();
  let last: Promise<unknown> = Promise.resolve();
  return createAgent((turn) => {
    // A client has one list of messages and one request to abort, so its runs take turns.
    const next = last.then(() => (turn.signal.aborted ? undefined : run(options, thread, turn)));
    last = next.catch(() => undefined);
    return next;
  });
}

async function run({ client, parameters }: AgUiAgentOptions, thread: Thread, turn: Turn): Promise<void> {
  const { input, signal } = turn;
  const all = withA2ui(parameters?.() ?? {}, turn);
  const id = randomId();
  thread.noteHistory(records(client.messages));
  if (typeof input === 'string') client.addMessage({ id, role: 'user', content: input });
  // The middleware has no channel for an error, and the model has to read it to correct it.
  else if ('error' in input) client.addMessage({ id, role: 'user', content: JSON.stringify(input) });

  const reader = new RunReader(thread, turn.emit);
  const abort = (): void => (client.abortRun(), void client.detachActiveRun?.());
  signal.addEventListener('abort', abort);
  try {
    await client.runAgent(all as never, {
      onEvent: ({ event, messages }) => void (signal.aborted || reader.read(fields(event), messages)),
      // A run has ended with its error, even if the server keeps the connection open.
      onRunErrorEvent: abort,
      onMessagesChanged: ({ messages }) => void (signal.aborted || reader.readActivities(messages)),
    });
    reader.end();
  } catch (error) {
    // Left in the thread, a prompt that got no answer would go again with the next run.
    if (client.messages.at(-1)?.id === id) client.setMessages(client.messages.slice(0, -1) as never[]);
    throw error;
  } finally {
    signal.removeEventListener('abort', abort);
  }
}

function withA2ui(own: RunParameters, { input, metadata }: Turn): RunParameters {
  const context = [...(own.context ?? [])];
  const [catalogId] = metadata?.a2uiClientCapabilities?.['v0.9']?.supportedCatalogIds ?? [];
  // The basic catalog is what the middleware assumes.
  if (
    catalogId &&
    catalogId !== BASIC_CATALOG_ID &&
    !context.some((entry) => entry.description === CATALOG_CONTEXT)
  )
    context.push({ description: CATALOG_CONTEXT, value: JSON.stringify({ catalogId }) });
  const message =
    typeof input !== 'string' &&
    ('action' in input ? { a2uiAction: { userAction: input.action } } : { a2uiMessage: input });
  return { ...own, context, forwardedProps: { ...own.forwardedProps, ...metadata, ...message } };
}
