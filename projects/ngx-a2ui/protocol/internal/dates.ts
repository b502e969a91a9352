import { cached } from './cache';

/** The type of a native date or time input. */
export type LocalInputMode = 'date' | 'time' | 'datetime-local';

/** An ISO 8601 value as a clock on the wall shows it. */
export interface WallTime {
  /** Its UTC fields are the clock's fields. */
  readonly clock: Date;
  readonly hasDate: boolean;
  readonly hasTime: boolean;
  /** Milliseconds that the clock is ahead of UTC. Only an instant has one. */
  readonly offset?: number;
}

const DAY = 86_400_000;
const START_OF_1973 = 94_694_400_000;
const ISO =
  /^(\d{4}-\d\d-\d\d)?(?:(?:^|[T ])(\d\d:\d\d)(?:(:\d\d)(?:[.,](\d+))?)?(Z|[+-](?:[01]\d|2[0-3])(?::?[0-5]\d)?)?)?$/i;
const offsetFormats = new Map<string, Intl.DateTimeFormat>();

function parseOffset(text: string): number {
  const [hours = 0, minutes = 0, seconds = 0] = text.match(/\d\d/g)?.map(Number) ?? [];
  return (/[-−]/.test(text) ? -1000 : 1000) * (hours * 3600 + minutes * 60 + seconds);
}

function offsetAt(instant: number, timeZone: string | undefined): number {
  // Much quicker than Intl, but in whole minutes, which some zones were not before 1973.
  if (!timeZone && instant > START_OF_1973) return 0 - new Date(instant).getTimezoneOffset() * 60_000;
  const text = cached(
    offsetFormats,
    timeZone ?? '',
    () => new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' }),
  ).format(instant);
  return parseOffset(text.slice(text.indexOf('GMT')));
}

/** Reads a date, a time or both. An instant moves to `timeZone`; a value with no offset stays as written. */
export function toWallTime(value: string, timeZone: string | undefined): WallTime | undefined {
  const [, date, time, seconds = ':00', fraction = '', zone] = ISO.exec(value.trim()) ?? [];
  if (!date && !time) return undefined;
  const fields = `${date ?? '1970-01-01'}T${time ?? '00:00'}${seconds}`;
  const clock = new Date(`${fields}.${fraction.padEnd(3, '0').slice(0, 3)}Z`);
  // Date turns 30 February into a day in March.
  if (clock.getUTCDate() !== Number(fields.slice(8, 10))) return undefined;
  let offset: number | undefined;
  if (zone) {
    const instant = clock.getTime() - parseOffset(zone);
    offset = offsetAt(date ? instant : Date.now(), timeZone);
    clock.setTime(instant + offset);
  }
  return { clock, hasDate: !!date, hasTime: !!time, offset };
}

/** The instant at which `timeZone` shows `clock`. A repeated hour keeps `preferred`; a skipped one moves on. */
function toInstant(clock: number, preferred: number, timeZone: string | undefined): number {
  const before = offsetAt(clock - DAY, timeZone);
  const offset = [preferred, before, offsetAt(clock + DAY, timeZone)].find(
    (candidate) => offsetAt(clock - candidate, timeZone) === candidate,
  );
  return clock - (offset ?? before);
}

function halves(clock: Date): string[] {
  return clock
    .toISOString()
    .replace(/(\.000)?Z/, '')
    .split('T');
}

/** What a native input shows for an ISO 8601 value: an instant in `timeZone`, anything else as written. */
export function toLocalInput(value: string, mode: LocalInputMode, timeZone: string | undefined): string {
  const wall = toWallTime(value, timeZone);
  if (!wall || !(mode === 'time' ? wall.hasTime : wall.hasDate)) return '';
  const [date, time] = halves(wall.clock);
  if (mode === 'date') return date;
  return (mode === 'time' ? '' : `${date}T`) + time.slice(0, 5);
}

/**
 * What to write back for a native input's text. `previous`, the last value that was not empty, decides
 * whether that is an instant, and supplies the half that the input does not show.
 */
export function fromLocalInput(
  text: string,
  mode: LocalInputMode,
  previous: string,
  timeZone: string | undefined,
): string {
  const typed = toWallTime(text, timeZone);
  if (!typed || typed.hasDate === (mode === 'time') || typed.hasTime === (mode === 'date')) return '';
  const old = toWallTime(previous, timeZone);
  if (mode === 'date' && !(old?.hasDate && old.hasTime)) return text;
  if (mode === 'time' && !old?.hasDate) {
    if (old?.offset === undefined) return text;
    return `${halves(new Date(typed.clock.getTime() - old.offset))[1]}Z`;
  }
  const [date] = halves((mode === 'time' && old ? old : typed).clock);
  const [, time] = halves((mode === 'date' && old ? old : typed).clock);
  const local = `${date}T${time}`;
  if (old?.offset === undefined) return local;
  return `${halves(new Date(toInstant(Date.parse(`${local}Z`), old.offset, timeZone))).join('T')}Z`;
}
