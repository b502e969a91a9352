import type { ComponentDefinition, PathRef } from 'ngx-a2ui/protocol';
import { quote, toNumber, toText } from 'ngx-a2ui/protocol/internal';
import type { FieldArgs } from './arguments';
import type { Rule } from './conditions';

/** One field to build. */
export interface FieldRequest {
  readonly args: FieldArgs;
  readonly componentId: string;
  readonly required: boolean;
  /** The props that every input has. */
  readonly props: { label: string; value: PathRef; accessibility?: { description: string } };
  /** Notes a bad argument. Building goes on, so that the model hears of them all at once. */
  readonly report: (problem: string) => void;
}

export interface Field {
  /** The input, without its checks. */
  readonly input: ComponentDefinition;
  readonly rules: readonly Rule[];
  readonly initial: unknown;
  /** What is submitted, if not the input's value. */
  readonly answer?: PathRef;
}

export const REQUIRED = 'This field is required.';

const YES = ['true', 'yes', 'y', 'on', '1', 'checked'];
const NO = ['false', 'no', 'n', 'off', '0', 'unchecked', ''];

/** An argument as trimmed text, which is empty when it was omitted. */
export function trimmed(value: unknown): string {
  return toText(value).trim();
}

export function readFlag(
  { args, report }: Pick<FieldRequest, 'args' | 'report'>,
  name: 'required' | 'default',
): boolean {
  const word = trimmed(args[name]).toLowerCase();
  if (!YES.includes(word) && !NO.includes(word)) report(`${name} must be true or false, not ${quote(word)}.`);
  return YES.includes(word);
}

export function readNumber({ args, report }: FieldRequest, name: keyof FieldArgs): number | undefined {
  const text = trimmed(args[name]);
  const number = toNumber(text);
  if (text && number === undefined) report(`${name} must be a number, not ${quote(text)}.`);
  return number;
}

export function readMinLength(request: FieldRequest): number {
  const count = readNumber(request, 'min_length') ?? 0;
  if (!Number.isInteger(count) || count < 0) request.report('min_length must be a whole number, 0 or more.');
  return count;
}

/** Reports a range that is upside down, or a default outside it. */
export function checkRange<T extends string | number>(
  { report }: FieldRequest,
  { min, max, initial }: { min?: T; max?: T; initial?: T },
): void {
  const above = (a?: T, b?: T): boolean => a !== undefined && b !== undefined && a > b;
  if (above(min, max)) report(`min (${min}) is above max (${max}).`);
  else if (above(min, initial)) report(`default (${initial}) is below min (${min}).`);
  else if (above(initial, max)) report(`default (${initial}) is above max (${max}).`);
}
