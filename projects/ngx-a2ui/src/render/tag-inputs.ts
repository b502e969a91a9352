import type { Subscription } from 'rxjs';
import { isEqual } from '../data/json';
import type { A2uiChunk, A2uiStream } from '../store/sources';
import type { Store } from '../store/store';
import type { Surface } from '../store/surface';

/** Feeds a tag's `[stream]` and `[messages]` into one store as they change. */
export class TagInputs {
  private stream: A2uiStream | undefined;
  private subscription: Subscription | undefined;
  private applied: readonly A2uiChunk[] = [];
  private readonly fromMessages = new Set<Surface>();

  constructor(
    readonly store: Store,
    /** A shared store holds earlier turns, which a new stream adds to. */
    private readonly shared: boolean,
  ) {}

  update(stream: A2uiStream | null | undefined, messages: A2uiChunk | null | undefined): void {
    const isNew = (stream ?? undefined) !== this.stream;
    if (isNew) {
      this.stop();
      this.stream = stream ?? undefined;
      if (stream && !this.shared) {
        this.store.clear();
        this.applied = [];
      }
    }
    if (messages) this.applyMessages(Array.isArray(messages) ? messages : [messages]);
    if (isNew && stream) this.subscription = this.store.connect(stream);
  }

  stop(): void {
    this.subscription?.unsubscribe();
  }

  private applyMessages(messages: readonly A2uiChunk[]): void {
    const { applied, store, fromMessages } = this;
    const grows = applied.length <= messages.length && applied.every((old, i) => isEqual(old, messages[i]));
    const from = grows ? applied.length : 0;
    for (const surface of fromMessages) {
      if (!grows) store.remove(surface);
      if (surface.removed) fromMessages.delete(surface);
    }
    this.applied = [...messages];
    if (from === messages.length) return;
    const surfaces = store.applyAll(messages.slice(from));
    for (const surface of surfaces) {
      fromMessages.add(surface);
      // An array that grows is a stream in all but name, so only a first one that has components counts as whole.
      if (from === 0 && !this.stream && surface.definitions.defined.size > 0) store.settle(surface);
    }
  }
}
