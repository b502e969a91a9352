import { computed, inject, linkedSignal, type Signal, signal, type WritableSignal } from '@angular/core';
import { fromLocalInput, type LocalInputMode, toLocalInput } from 'ngx-a2ui/protocol';
import { localLimit, localMode, type ReadDateProp } from 'ngx-a2ui/protocol/internal';
import { A2uiNode } from '../../render/node-api';

/**
 * Converts between a DateTimeInput's props and the clock in the surface's time zone, written as a native input has
 * it: `2030-01-31`, `09:00` or `2030-01-31T09:00`. Create it in the component's injection context.
 */
export class A2uiDateTimeState {
  private readonly timeZone = inject(A2uiNode).timeZone;
  private readonly read: ReadDateProp = (prop) => this.props[prop]();
  private readonly typed = signal({ text: '', value: '' });
  /** The last value that was not empty, so that an instant is still one after it was cleared and typed again. */
  private readonly previous = linkedSignal<string, string>({
    source: () => this.props.value(),
    computation: (value, last) => value || (last?.value ?? ''),
  });

  constructor(
    private readonly props: Record<'enableDate' | 'enableTime', Signal<boolean>> &
      Record<'min' | 'max', Signal<string>> & { value: WritableSignal<string> },
  ) {}

  mode(): LocalInputMode {
    return localMode(this.read);
  }

  /** What the user typed stays as typed. On the way to a real date it can be one that the time zone skips. */
  readonly text = computed(() => {
    const [typed, value] = [this.typed(), this.props.value()];
    return typed.value === value ? typed.text : toLocalInput(value, this.mode(), this.timeZone);
  });

  min(): string | null {
    return localLimit(this.read, 'min', this.timeZone) || null;
  }

  max(): string | null {
    return localLimit(this.read, 'max', this.timeZone) || null;
  }

  /** Writes the user's edit. Text that is not complete writes an empty value. */
  edit(text: string): void {
    const value = fromLocalInput(text, this.mode(), this.previous(), this.timeZone);
    this.typed.set({ text: value && text, value });
    this.props.value.set(value);
  }
}
