import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
  model,
  signal,
} from '@angular/core';
import { fromLocalInput, toLocalInput, type LocalInputMode } from 'ngx-a2ui/protocol';
import { A2uiNode } from '../../render/node-api';
import { A2uiControl, A2uiValue } from './control';
import { A2uiErrors } from './errors';

/** A date, a time or both. */
@Component({
  selector: 'a2ui-date-time-input',
  imports: [A2uiControl, A2uiErrors, A2uiValue],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'a2ui-field' },
  template: `
    <label class="a2ui-label" [for]="node.domId" [class.a2ui-required]="node.required()">{{ label() }}</label>
    <input
      #box
      class="a2ui-input"
      [type]="mode()"
      [attr.min]="bound(min(), '00:00')"
      [attr.max]="bound(max(), '23:59')"
      [a2uiControl]="label()"
      [a2uiValue]="text()"
      [disabled]="node.disabled()"
      [attr.aria-required]="node.required() || null"
      (input)="edit(box.value)"
    />
    <a2ui-errors />
  `,
})
export class A2uiDateTimeInput {
  readonly label = input('');
  readonly value = model('');
  readonly enableDate = input(false);
  readonly enableTime = input(false);
  readonly min = input('');
  readonly max = input('');

  protected readonly node = inject(A2uiNode);
  protected readonly mode = computed<LocalInputMode>(() => {
    if (!this.enableTime()) return 'date';
    return this.enableDate() ? 'datetime-local' : 'time';
  });

  private readonly typed = signal({ text: '', value: '' });
  /** The last value that was not empty, so that an instant is still one after it was cleared and typed again. */
  private readonly previous = linkedSignal<string, string>({
    source: this.value,
    computation: (value, last) => value || (last?.value ?? ''),
  });

  // What the user typed stays as typed. On the way to a real date it can be one that the time zone skips.
  protected readonly text = computed(() => {
    const { text, value } = this.typed();
    return value === this.value() ? text : toLocalInput(this.value(), this.mode(), this.node.timeZone);
  });

  protected edit(text: string): void {
    const value = fromLocalInput(text, this.mode(), this.previous(), this.node.timeZone);
    this.typed.set({ text: value && text, value });
    this.value.set(value);
  }

  /** A limit in the input's format. A bare date that limits a date and time covers its whole day. */
  protected bound(limit: string, time: string): string | null {
    const wholeDay = this.mode() === 'datetime-local' && /^[\d-]+$/.test(limit);
    return toLocalInput(wholeDay ? `${limit}T${time}` : limit, this.mode(), this.node.timeZone) || null;
  }
}
