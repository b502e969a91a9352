import { signal, type WritableSignal } from '@angular/core';

/** The state of one component in one template row. It outlives views, and every tag shows the same one. */
export class Instance {
  readonly touched = signal(false);
  private readonly states = new Map<string, { state: WritableSignal<unknown>; initial: unknown }>();

  state<T>(key: string, initial: T): WritableSignal<T> {
    let entry = this.states.get(key);
    if (!entry) this.states.set(key, (entry = { state: signal<unknown>(initial), initial }));
    return entry.state as WritableSignal<T>;
  }

  reset(): void {
    this.touched.set(false);
    for (const { state, initial } of this.states.values()) state.set(initial);
  }
}
