import { LOCALE_ID } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { nameOf } from './accessibility';
import { A2uiControlHarness } from './control-harness';
import { elementOf, enter } from './dom';

const NATIVE = 'input[type=date], input[type=time], input[type=datetime-local]';
const DATE_PICKER = 'input[aria-haspopup=dialog]';
// By role alone, a time picker is like any other combo box.
const TIME_PICKER = 'input.mat-timepicker-input';
export const PICKERS = `${DATE_PICKER}, ${TIME_PICKER}`;

const pad = (digits: string | number, length = 2): string => String(digits).padStart(length, '0');
const dateFormat = (): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat(TestBed.inject(LOCALE_ID), { timeZone: 'UTC' });

/** What an input shows, in the format of a native one. Text that is no date or time stays as it is. */
function read(input: HTMLInputElement): string {
  const numbers = input.value.match(/\d+/g) ?? [];
  if (input.matches(TIME_PICKER) && numbers.length >= 2) {
    const half = /([ap])\.?\s?m/i.exec(input.value)?.[1].toLowerCase();
    const hour = half ? (Number(numbers[0]) % 12) + (half === 'p' ? 12 : 0) : Number(numbers[0]);
    return `${pad(hour)}:${numbers[1]}`;
  }
  if (!input.matches(DATE_PICKER) || numbers.length !== 3) return input.value;
  const order = dateFormat()
    .formatToParts()
    .filter(({ type }) => type !== 'literal');
  const part = (name: string): string => numbers[order.findIndex(({ type }) => type === name)];
  return `${pad(part('year'), 4)}-${pad(part('month'))}-${pad(part('day'))}`;
}

/** A date picker and the time picker after it are one control if they fill a group, or are named "X" and "X, Y". */
function pairOf(input: HTMLInputElement): HTMLInputElement[] | undefined {
  let around = input.parentElement;
  while (around && around.querySelectorAll('input').length < 2) around = around.parentElement;
  const [date, time, other] = Array.from(around?.querySelectorAll('input') ?? []);
  if (other || !date?.matches(DATE_PICKER) || !time.matches(TIME_PICKER)) return undefined;
  const isOne = around?.matches('[role=group], fieldset') || nameOf(time).startsWith(`${nameOf(date)},`);
  return isOne ? [date, time] : undefined;
}

/**
 * A date, a time or both, as a native input or as pickers. Values are what the user sees, in the format of a native
 * input: `2026-03-04`, `09:30` or `2026-03-04T09:30`.
 */
export class A2uiDateTimeHarness extends A2uiControlHarness {
  static readonly hostSelector = `${NATIVE}, ${PICKERS}`;

  override async getLabel(): Promise<string> {
    const parts = await this.parts();
    const group = parts.length > 1 && parts[0].closest('[role=group], fieldset');
    return (group && group.querySelectorAll('input').length === 2 && nameOf(group)) || super.getLabel();
  }

  /** Empty until every part is filled in. */
  async getValue(): Promise<string> {
    const values = (await this.parts()).map(read);
    return values.every(Boolean) ? values.join('T') : '';
  }

  async setValue(value: string): Promise<void> {
    const parts = await this.parts();
    const values = parts.length > 1 ? value.split('T') : [value];
    for (const [index, input] of parts.entries()) {
      const text = values[index] ?? '';
      enter(input, text && input.matches(DATE_PICKER) ? dateFormat().format(new Date(text)) : text);
      await this.forceStabilize();
    }
  }

  protected override async parts(): Promise<HTMLInputElement[]> {
    const input = await elementOf<HTMLInputElement>(this);
    return pairOf(input) ?? [input];
  }

  protected override async hasRole(): Promise<boolean> {
    return (await this.parts())[0] === (await elementOf(this));
  }
}
