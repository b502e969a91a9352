import { signal, untracked } from '@angular/core';
import {
  type A2uiMessage,
  type A2uiMessageParser,
  createA2uiMessageParser,
  describeError,
  excerpt,
  isTextOrBytes,
  notAMessage,
  type Sink,
  unwrap,
} from 'ngx-a2ui/protocol/internal';
import type { Origin } from '../outbound/agents';
import { applyMessage } from './apply';
import type { A2uiChunk } from './sources';
import type { Store } from '../store/store';
import type { Surface } from '../store/surface';

/** One stream on its way into a store: it turns chunks into messages and knows which surfaces they reach. */
export class Feed {
  readonly surfaces = new Set<Surface>();
  /** A message has begun and not ended. */
  readonly unfinished = signal(false);
  /** The surfaces whose `createSurface` has been applied in part. */
  readonly started = new Map<Surface, { hadData: boolean }>();
  private parser: A2uiMessageParser | undefined;
  private closed = false;
  private readonly sink: Sink = {
    message: (message) => this.apply(message),
    skip: (problem) => this.store.report(problem),
  };

  constructor(
    readonly store: Store,
    readonly origin: Origin,
  ) {
    // In a new stream, the same words mean a new fault.
    store.log.forget(undefined);
  }

  push(chunk: A2uiChunk): void {
    untracked(() => {
      try {
        this.take(chunk);
      } catch (error) {
        this.store.report(describeError(error, 'PARSE_ERROR'));
      }
      this.unfinished.set(this.parser?.unfinished ?? false);
    });
  }

  /** Takes what the parser still holds. */
  end(): void {
    untracked(() => this.parser?.flush().forEach((message) => this.apply(message)));
    this.close();
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    untracked(() => this.surfaces.forEach(({ streams }) => streams.update((count) => count - 1)));
  }

  private take(chunk: unknown): void {
    if (isTextOrBytes(chunk)) {
      this.parser ??= this.createParser();
      for (const message of this.parser.push(chunk)) this.apply(message);
    } else if (Array.isArray(chunk)) chunk.forEach((item) => this.take(item));
    else if (chunk != null && !unwrap(chunk, this.sink)) this.store.report(notAMessage(excerpt(chunk)));
  }

  private createParser(): A2uiMessageParser {
    const { settings, words } = this.store;
    return createA2uiMessageParser({
      lenient: true,
      // Strict mode takes or refuses a message whole, so none of it may show early.
      progressive: !settings.environment.strict,
      limits: settings.limits,
      onSkip: this.sink.skip,
      onProse: (text) => words.observed && settings.later(() => words.next(text)),
    });
  }

  private apply(message: A2uiMessage): void {
    const surface = applyMessage(this, message, this.parser?.offsetOf(message));
    if (!surface) {
      for (const known of this.surfaces) if (known.removed()) this.surfaces.delete(known);
    } else if (!this.surfaces.has(surface)) {
      this.surfaces.add(surface);
      surface.streams.update((count) => count + 1);
    }
  }
}
