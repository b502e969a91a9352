import { toText } from './coerce';
import { type LocalInputMode, toLocalInput } from './dates';

/** Gives the value of one of a DateTimeInput's props. */
export type ReadDateProp = (prop: 'enableDate' | 'enableTime' | 'min' | 'max' | 'value') => unknown;

/** A limit that a value has passed, as a native input of that mode writes it. */
export interface BrokenLimit {
  readonly side: 'min' | 'max';
  readonly limit: string;
  readonly mode: LocalInputMode;
}

export function localMode(read: ReadDateProp): LocalInputMode {
  if (!read('enableTime')) return 'date';
  return read('enableDate') ? 'datetime-local' : 'time';
}

/** A limit on the clock in `timeZone`, or `''`. A bare date that limits a date and time covers its whole day. */
export function localLimit(read: ReadDateProp, side: 'min' | 'max', timeZone: string | undefined): string {
  const [limit, mode] = [toText(read(side)), localMode(read)];
  const wholeDay = mode === 'datetime-local' && /^[\d-]+$/.test(limit);
  return toLocalInput(wholeDay ? `${limit}T${side === 'min' ? '00:00' : '23:59'}` : limit, mode, timeZone);
}

/** Compares as the user sees it: by the parts that the input shows, in `timeZone`. */
export function findBrokenLimit(read: ReadDateProp, timeZone: string | undefined): BrokenLimit | undefined {
  const [min, max] = [localLimit(read, 'min', timeZone), localLimit(read, 'max', timeZone)];
  const mode = localMode(read);
  const value = (min || max) && toLocalInput(toText(read('value')), mode, timeZone);
  if (!value) return undefined;
  const [early, late] = [value < min, max !== '' && value > max];
  // As in HTML, times from 22:00 to 06:00 pass midnight. No date could meet such limits, so they do not count.
  if (max && min > max && !(mode === 'time' && early && late)) return undefined;
  if (early) return { side: 'min', limit: min, mode };
  return late ? { side: 'max', limit: max, mode } : undefined;
}
