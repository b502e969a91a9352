import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  type ElementRef,
  inject,
  input,
  model,
  untracked,
  viewChild,
} from '@angular/core';
import { MatDatepicker, MatDatepickerInput, MatDatepickerToggle } from '@angular/material/datepicker';
import { MatError, MatFormField, MatInput, MatLabel, MatSuffix } from '@angular/material/input';
import { MatTimepicker, MatTimepickerInput, MatTimepickerToggle } from '@angular/material/timepicker';
import { A2uiDateTimeState, A2uiNode, A2uiValue } from 'ngx-a2ui';
import { LOCAL_OVERLAYS } from '../local-overlays';
import { A2uiMatCalendarHeader } from './calendar-header';
import { A2uiMatControl, floats, nameOf } from './control';
import { A2uiMatNotices } from './notices';
import { A2uiDateAdapter, type Half, PICKER_PROVIDERS } from './date-adapter';

type Texts = Record<Half, string>;

/** Material's date picker, its time picker, or both side by side. */
@Component({
  selector: 'a2ui-mat-date-time-input',
  imports: [
    A2uiValue,
    A2uiMatControl,
    A2uiMatNotices,
    MatDatepicker,
    MatDatepickerInput,
    MatDatepickerToggle,
    MatError,
    MatFormField,
    MatInput,
    MatLabel,
    MatSuffix,
    MatTimepicker,
    MatTimepickerInput,
    MatTimepickerToggle,
  ],
  providers: [LOCAL_OVERLAYS, PICKER_PROVIDERS],
  changeDetection: ChangeDetectionStrategy.OnPush,
  // With a tabindex, a click on a picker or its backdrop keeps the focus in the field.
  host: { class: 'a2ui-field a2ui-mat-field a2ui-mat-halves', tabindex: '-1' },
  templateUrl: './date-time-input.html',
})
export class A2uiMatDateTimeInput {
  readonly label = input('');
  readonly value = model('');
  readonly enableDate = input(false);
  readonly enableTime = input(false);
  readonly min = input('');
  readonly max = input('');

  protected readonly node = inject(A2uiNode);
  protected readonly adapter = inject(A2uiDateAdapter);
  protected readonly state = new A2uiDateTimeState(this);
  protected readonly header = A2uiMatCalendarHeader;
  protected readonly floats = floats;
  protected readonly nameOf = nameOf;
  protected readonly pattern = this.adapter.pattern();

  /** Kept by the node, so that text which makes no value outlasts a closed dialog. */
  private readonly typed = this.node.state<{ texts: Texts; value: string } | null>('typed', null);
  private readonly dateInput = viewChild<MatDatepickerInput<Date>>(MatDatepickerInput);
  private readonly timeInput = viewChild<MatTimepickerInput<Date>>(MatTimepickerInput);
  private readonly clock = viewChild<ElementRef<HTMLInputElement>>('clock');

  protected readonly halves = computed<Half[]>(() => {
    const mode = this.state.mode();
    return mode === 'datetime-local' ? ['date', 'time'] : [mode];
  });

  protected readonly texts = computed(() => {
    const typed = this.typed();
    return typed?.value === this.value() ? typed.texts : this.textsOf(this.state.text());
  });

  protected readonly limits = computed(() => {
    const read = (limit: string | null): Date | null =>
      this.adapter.fromIso(limit?.split('T')[0], this.halves()[0]);
    return { min: read(this.state.min()), max: read(this.state.max()) };
  });

  constructor() {
    // Once the agent or the host has written a value, what was typed is gone for good.
    effect(() => {
      if (this.typed()?.value === this.value()) return;
      this.typed.set(null);
      this.node.setBadInput(false);
    });
    // Not bindings: Material rewrites the text whenever it is given a value, even the one being typed.
    effect(() => {
      const [day, clock, { date, time }] = [this.dateInput(), this.timeInput(), this.texts()];
      untracked(() => {
        const [newDate, newTime] = [this.adapter.read(date, 'date'), this.adapter.read(time, 'time')];
        if (day && !this.adapter.sameDate(day.value, newDate)) day.value = newDate;
        if (clock && !this.adapter.sameTime(clock.value(), newTime)) clock.value.set(newTime);
      });
    });
    // Material empties a time that it cannot read, and any time on Escape, which is also the key to close a dialog.
    afterRenderEffect(() => {
      this.timeInput()?.value();
      const [clock, { time }] = [this.clock()?.nativeElement, this.texts()];
      if (clock && !clock.value) clock.value = time;
    });
  }

  protected type(half: Half, text: string): void {
    const texts = { ...this.texts(), [half]: text };
    const parts = this.halves().map((each) => this.adapter.toIso(this.adapter.read(texts[each], each), each));
    const iso = parts.includes('') ? '' : parts.join('T');
    // An edit that only changes the spelling keeps the value, with its seconds.
    if (!iso || iso !== this.state.text()) this.state.edit(iso);
    this.typed.set({ texts, value: this.value() });
    this.node.setBadInput(!iso && this.halves().some((each) => texts[each].trim()));
  }

  /** Takes a choice from a picker, or tidies typed text. */
  protected pick(half: Half, date: Date | null): void {
    if (date) this.type(half, this.adapter.write(date, half));
  }

  private textsOf(iso: string): Texts {
    const parts = iso.split('T');
    return {
      date: this.adapter.write(this.adapter.fromIso(parts[0], 'date'), 'date'),
      time: this.adapter.write(this.adapter.fromIso(parts.at(-1), 'time'), 'time'),
    };
  }
}
