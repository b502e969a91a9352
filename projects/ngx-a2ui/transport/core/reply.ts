import { Observable, type Subscriber } from 'rxjs';

/** A piece of a reply: text, UTF-8 bytes, a message, or something that wraps messages. */
export type Chunk = string | object;

export type Ending = 'whole' | 'cancelled' | Error;

/** How many chunks are kept for a tag that may never come. */
const MOST_HELD = 100_000;

/** The reply to one request. It keeps its chunks until the clients have been given it. */
export class Reply {
  private held: Chunk[] | undefined = [];
  private ending: Ending | undefined;
  private readonly subscribers = new Set<Subscriber<Chunk>>();

  readonly chunks = new Observable<Chunk>((subscriber) => {
    this.held?.forEach((chunk) => subscriber.next(chunk));
    this.subscribers.add(subscriber);
    if (this.ending) this.end(this.ending);
    return () => this.subscribers.delete(subscriber);
  });

  /** Whether a client that subscribes now misses nothing. */
  get intact(): boolean {
    return this.held !== undefined && this.ending !== 'cancelled';
  }

  push(chunk: Chunk): void {
    if (this.held && this.held.push(chunk) > MOST_HELD) this.release();
    for (const subscriber of this.subscribers) subscriber.next(chunk);
  }

  release(): void {
    this.held = undefined;
  }

  end(ending: Ending): void {
    this.ending = ending;
    for (const subscriber of this.subscribers) {
      if (ending === 'whole') subscriber.complete();
      // Completing would have the tag report whatever had not come yet.
      else if (ending === 'cancelled') subscriber.unsubscribe();
      else subscriber.error(ending);
    }
  }
}
