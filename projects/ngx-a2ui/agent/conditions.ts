// Conditions with the same verdict here and in the official core, whose functions differ at the edges.
import type { FunctionCall, PathRef } from 'ngx-a2ui/protocol';
import { isUsablePattern } from 'ngx-a2ui/protocol/internal';

type Condition = FunctionCall | PathRef;

export interface Rule {
  readonly condition: Condition;
  readonly message: string;
}

export const call = (name: string, args: Record<string, unknown>): FunctionCall => ({ call: name, args });
export const not = (value: Condition): Condition => call('not', { value });
export const or = (...values: Condition[]): Condition => call('or', { values });

/** `and` takes no fewer than two values. */
export function all(values: readonly Condition[]): Condition {
  return values.length === 1 ? values[0] : call('and', { values });
}

/** The core's `required` passes for spaces. Its `regex` fails on long text, so this one looks for a blank. */
export function hasText(value: PathRef): Condition {
  return all([call('required', { value }), not(call('regex', { value, pattern: '^\\s*$' }))]);
}

/** Emptiness is the business of the `required` rule alone, so that an empty field has one message or none. */
export function emptyOr(value: PathRef, ...conditions: Condition[]): Condition {
  return or(call('length', { value, max: 0 }), ...conditions);
}

/** The core's `length` cannot count a list, but it can see whether there is an item at an index. */
export function hasItems({ path }: PathRef, count: number): Condition {
  return call('required', { value: { path: `${path}/${count - 1}` } });
}

/**
 * The core fails every value for a pattern outside its dialect, which would lock the form.
 * `pattern|` matches empty text, so it fails only in a renderer that refuses the pattern.
 */
export function emptyOrMatches(value: PathRef, pattern: string): Condition {
  const probe = `${pattern}|`;
  const refused = isUsablePattern(probe) ? [not(call('regex', { value: '', pattern: probe }))] : [];
  return emptyOr(value, call('regex', { value, pattern }), ...refused);
}
