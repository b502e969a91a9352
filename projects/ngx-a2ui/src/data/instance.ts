import { signal, type WritableSignal } from '@angular/core';

/** What the user entered in an unbound two-way prop. It holds while the agent's value is still `over`. */
export interface LocalValue {
  readonly value: unknown;
  readonly over: unknown;
}

const LOCAL = '@';

/** The state of one component in one template row. It outlives views, and every tag shows the same one. */
export class Instance {
  readonly touched = signal(false);
  private states: Map<string, { state: WritableSignal<unknown>; initial: unknown }> | undefined;

  state<T>(key: string, initial: T): WritableSignal<T> {
    let entry = this.states?.get(key);
    if (!entry) (this.states ??= new Map()).set(key, (entry = { state: signal<unknown>(initial), initial }));
    return entry.state as WritableSignal<T>;
  }

  local(prop: string): WritableSignal<LocalValue | undefined> {
    return this.state<LocalValue | undefined>(LOCAL + prop, undefined);
  }

  /** The props in which the user has entered something. */
  localValues(): [prop: string, value: LocalValue][] {
    const entered = [...(this.states ?? [])].filter(([key, { state }]) => key.startsWith(LOCAL) && state());
    return entered.map(([key, { state }]) => [key.slice(LOCAL.length), state() as LocalValue]);
  }

  reset(): void {
    this.touched.set(false);
    this.states?.forEach(({ state, initial }) => state.set(initial));
  }
}
