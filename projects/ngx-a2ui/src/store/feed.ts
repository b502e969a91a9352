import { untracked } from '@angular/core';
import {
  type A2uiMessage,
  type A2uiMessageParser,
  createA2uiMessageParser,
  describeError,
  quote,
  toMessage,
} from 'ngx-a2ui/protocol/internal';
import type { A2uiChunk } from './sources';
import type { Store } from './store';
import type { Surface } from './surface';

/** One stream on its way into a store: it turns chunks into messages and knows which surfaces they reach. */
export class Feed {
  readonly surfaces = new Set<Surface>();
  private parser: A2uiMessageParser | undefined;
  private closed = false;

  constructor(private readonly store: Store) {
    // In a new stream, the same words mean a new fault.
    store.log.forget(undefined);
  }

  push(chunk: A2uiChunk): void {
    try {
      untracked(() => this.take(chunk));
    } catch (error) {
      this.store.report(describeError(error, 'PARSE_ERROR'));
    }
  }

  /** Takes what the parser still holds. If the stream is `complete`, what is still missing is reported. */
  end(complete: boolean): void {
    untracked(() => {
      this.parser?.flush().forEach(this.apply);
      this.close();
      for (const surface of complete ? this.surfaces : []) {
        if (!surface.removed && !surface.streaming()) this.settle(surface);
      }
    });
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    untracked(() => this.surfaces.forEach(({ streams }) => streams.update((count) => count - 1)));
  }

  private take(chunk: unknown): void {
    if (typeof chunk === 'string' || ArrayBuffer.isView(chunk)) {
      this.parser ??= createA2uiMessageParser({
        limits: this.store.settings.limits,
        onSkip: (problem) => this.store.report(problem),
      });
      this.parser.push(chunk as string | Uint8Array).forEach(this.apply);
    } else if (chunk instanceof ArrayBuffer) this.take(new Uint8Array(chunk));
    else if (Array.isArray(chunk)) chunk.forEach((item) => this.take(item));
    else {
      const message = toMessage(chunk);
      if (message) this.apply(message);
      else
        this.store.report({
          code: 'PARSE_ERROR',
          message: `Not a message: ${quote(JSON.stringify(chunk))}.`,
        });
    }
  }

  private readonly apply = (message: A2uiMessage): void => {
    const surface = this.store.process(message);
    if (!surface) {
      for (const known of this.surfaces) if (known.removed) this.surfaces.delete(known);
    } else if (!this.surfaces.has(surface)) {
      this.surfaces.add(surface);
      surface.streams.update((count) => count + 1);
    }
  };

  private settle(surface: Surface): void {
    if (surface.creation()) return surface.settle();
    this.store.remove(surface);
    const message = `The stream updates surface ${quote(surface.id)} but has no "createSurface" for it.`;
    surface.report({ code: 'SURFACE_NOT_FOUND', message, path: '/surfaceId' });
  }
}
