import type { A2uiMessage } from 'ngx-a2ui/protocol';
import { Observable, type Subscribable } from 'rxjs';

/** A piece of a stream: text, UTF-8 bytes, a message, or an array of messages. */
export type A2uiChunk = string | Uint8Array | ArrayBuffer | A2uiMessage | readonly A2uiMessage[] | object;

/** Anything that delivers chunks over time. */
export type A2uiStream = Subscribable<A2uiChunk> | AsyncIterable<A2uiChunk> | ReadableStream<A2uiChunk>;

type Pull = () => Promise<{ done?: boolean; value?: A2uiChunk }>;

// RxJS's `from` lets go of these sources only at their next chunk, which would leave a quiet request open.
function pullFrom(
  open: () => [pull: Pull, cancel: () => Promise<unknown> | undefined],
): Observable<A2uiChunk> {
  return new Observable((subscriber) => {
    const [pull, cancel] = open();
    const pump = async (): Promise<void> => {
      while (!subscriber.closed) {
        const { done, value } = await pull();
        if (done) subscriber.complete();
        else subscriber.next(value as A2uiChunk);
        // A change in the microtask after a check has Angular check again at once, and so for each buffered chunk.
        await Promise.resolve();
      }
    };
    pump().catch((error) => subscriber.error(error));
    return () => void cancel()?.catch(() => undefined);
  });
}

function atOnce(chunks: Iterable<A2uiChunk>): Observable<A2uiChunk> {
  return new Observable((subscriber) => {
    for (const chunk of chunks) subscriber.next(chunk);
    subscriber.complete();
  });
}

async function* whenResolved(chunk: PromiseLike<A2uiChunk>): AsyncIterable<A2uiChunk> {
  yield await chunk;
}

export function toObservable(stream: A2uiStream): Observable<A2uiChunk> {
  if (typeof stream !== 'object') return atOnce([stream]);
  if ('subscribe' in stream) return new Observable((subscriber) => stream.subscribe(subscriber));
  if ('getReader' in stream) {
    return pullFrom(() => {
      const reader = stream.getReader();
      return [() => reader.read(), () => reader.cancel()];
    });
  }
  if (!(Symbol.asyncIterator in stream))
    return 'then' in stream ? toObservable(whenResolved(stream)) : atOnce(stream);
  return pullFrom(() => {
    const iterator = stream[Symbol.asyncIterator]();
    return [() => iterator.next(), () => iterator.return?.()];
  });
}
