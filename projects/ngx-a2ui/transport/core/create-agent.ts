import {
  type A2uiClientMessage,
  type A2uiClientMetadata,
  type A2uiMessage,
  describeError,
} from 'ngx-a2ui/protocol/internal';
import { BehaviorSubject, distinctUntilChanged } from 'rxjs';
import type { A2uiAgent, A2uiAgentStatus } from '../agent';
import { Audience } from './audience';
import { fields } from './content';
import { Outputs } from './outputs';
import { type Chunk, type Ending, Reply } from './reply';

export type Input = string | A2uiClientMessage;

/** One request, and the way to hand over its reply. */
export interface Turn<T = Input> {
  readonly input: T;
  readonly metadata: A2uiClientMetadata | undefined;
  /** Aborted on cancel. */
  readonly signal: AbortSignal;
  /** Differs from an earlier turn's if a tag has connected since. */
  readonly audience: number;
  emit(chunk: Chunk): void;
}

/** Makes an agent of `exchange`, which sends one request and resolves when the whole reply has come. */
export function createAgent<T = Input>(
  exchange: (turn: Turn<T>) => Promise<void>,
): Omit<A2uiAgent<A2uiMessage>, 'send'> & {
  send(input: T, metadata?: A2uiClientMetadata): Promise<boolean>;
} {
  const audience = new Audience();
  const outputs = new Outputs();
  const status = new BehaviorSubject<A2uiAgentStatus>('idle');
  const open = new Set<(ending: Ending) => void>();

  function send(input: T, given?: A2uiClientMetadata): Promise<boolean> {
    return new Promise((resolve) => {
      const [controller, reply, reader] = [new AbortController(), new Reply(), outputs.open()];
      const end = (ending: Ending): void => {
        if (!open.delete(end)) return;
        if (ending === 'cancelled') controller.abort();
        reply.end(ending);
        reader.end(ending === 'whole');
        if (open.size === 0) status.next(typeof ending === 'string' ? 'idle' : 'failed');
        resolve(ending === 'whole');
      };
      const emit = (chunk: Chunk): void => {
        if (open.has(end)) reply.push(chunk);
        // What the tag did with the chunk may have cancelled the request.
        if (open.has(end)) reader.push(chunk);
      };
      const run = async (): Promise<void> => {
        const arrival = audience.arrival();
        if (arrival) await arrival;
        if (!open.has(end)) return;
        audience.hand(reply);
        const metadata = given ?? audience.metadata();
        await exchange({ input, metadata, signal: controller.signal, audience: audience.generation, emit });
      };
      open.add(end);
      status.next('working');
      run().then(
        () => end('whole'),
        (error) => end(explain(error)),
      );
    });
  }

  return {
    stream: outputs.messages.asObservable(),
    prose: outputs.prose.asObservable(),
    status: status.pipe(distinctUntilChanged()),
    send,
    cancel: () => [...open].forEach((end) => end('cancelled')),
    connect: (client) => audience.connect(client),
  };
}

/** Adds what some errors keep out of their message: why "fetch failed", or the MCP SDK's HTTP status. */
function explain(error: unknown): Error {
  const { message } = describeError(error, 'STREAM_FAILED');
  const { cause, code } = fields(error);
  const isStatus = typeof code === 'number' && code >= 400 && code < 600;
  const reason = isStatus ? `HTTP ${code}` : String(fields(cause)['message'] ?? '');
  return new Error(message.includes(reason) ? message : `${message} (${reason})`, { cause: error });
}
