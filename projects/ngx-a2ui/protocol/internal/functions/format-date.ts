import { cached } from '../cache';
import { toWallTime, type WallTime } from '../dates';
import { defineFunction, type FunctionContext } from '../function';
import { prop } from '../prop';

const TOKEN = /''|'((?:[^']|'')*)'?|([a-z])\2*/gi;
const DATE_FIELDS = 'GyYuQqMLdDEec';
const formats = new Map<string, Intl.DateTimeFormat>();
const names = new Map<string, string>();

function pad(value: number, width: number): string {
  return String(value).padStart(width, '0');
}

function intlPart(
  date: Date | number,
  locale: string,
  type: string,
  options: Intl.DateTimeFormatOptions,
): string {
  const format = cached(
    formats,
    locale + JSON.stringify(options),
    () => new Intl.DateTimeFormat(locale, { timeZone: 'UTC', calendar: 'gregory', ...options }),
  );
  const part = format.formatToParts(date).find((candidate) => candidate.type === type)?.value ?? '';
  // Japanese and Chinese name a month by its number and a suffix, which is a part of its own.
  return type === 'month' && /^\d+$/.test(part)
    ? options.day
      ? intlPart(date, locale, type, { month: options.month })
      : format.format(date)
    : part;
}

function formatOffset(offset: number, separator: string): string {
  const minutes = Math.round(Math.abs(offset) / 60_000);
  return (offset < 0 ? '-' : '+') + pad(Math.floor(minutes / 60), 2) + separator + pad(minutes % 60, 2);
}

function zoneField(token: string, instant: number, offset: number, context: FunctionContext): string {
  const { 0: letter, length: width } = token;
  if (letter === 'z' || letter === 'O' || token === 'ZZZZ') {
    const length = width < 4 ? 'short' : 'long';
    const timeZoneName = letter === 'z' ? length : (`${length}Offset` as const);
    return intlPart(instant, context.locale, 'timeZoneName', { timeZone: context.timeZone, timeZoneName });
  }
  if (offset === 0 && (letter === 'X' || token === 'ZZZZZ')) return 'Z';
  if (letter === 'Z') return formatOffset(offset, width > 4 ? ':' : '');
  const text = formatOffset(offset, width > 2 && width !== 4 ? ':' : '');
  return width === 1 ? text.replace(/00$/, '') : text;
}

/** One field of a Unicode TR35 pattern. A letter with no meaning here prints as written. */
function field(token: string, { clock, offset }: WallTime, context: FunctionContext): string {
  const { 0: letter, length: width } = token;
  const style = width < 4 ? 'short' : width === 5 ? 'narrow' : 'long';
  const name = (index: number, type: string, options: Intl.DateTimeFormatOptions): string =>
    cached(names, `${context.locale} ${token} ${index}`, () =>
      intlPart(clock, context.locale, type, options),
    );
  const year = clock.getUTCFullYear();
  const month = clock.getUTCMonth();
  const hour = clock.getUTCHours();
  // prettier-ignore
  switch (letter) {
    case 'G': return name(Math.sign(year), 'era', { era: style });
    // TR35 has Y for the week's year and D for the day of the year, but nobody means those by YYYY-MM-DD.
    case 'y': case 'Y': case 'u': return pad(width === 2 ? year % 100 : year, width);
    case 'd': case 'D': return pad(clock.getUTCDate(), width);
    case 'Q': case 'q': return width < 3 ? pad(Math.floor(month / 3) + 1, width) : `Q${Math.floor(month / 3) + 1}`;
    case 'M': case 'L':
      if (width < 3) return pad(month + 1, width);
      // Many languages inflect a month that stands beside a day.
      return name(month, 'month', { month: style, day: letter === 'M' ? 'numeric' : undefined });
    case 'E': case 'e': case 'c': return name(clock.getUTCDay(), 'weekday', { weekday: style });
    case 'a': return name(hour, 'dayPeriod', { hour: 'numeric', hour12: true });
    case 'h': return pad(hour % 12 || 12, width);
    case 'H': return pad(hour, width);
    case 'K': return pad(hour % 12, width);
    case 'k': return pad(hour || 24, width);
    case 'm': return pad(clock.getUTCMinutes(), width);
    case 's': return pad(clock.getUTCSeconds(), width);
    case 'S': return pad(clock.getUTCMilliseconds(), 3).padEnd(width, '0').slice(0, width);
    case 'z': case 'Z': case 'O': case 'x': case 'X':
      return offset === undefined ? '' : zoneField(token, clock.getTime() - offset, offset, context);
    default: return token;
  }
}

export const formatDate = /* @__PURE__ */ (() =>
  defineFunction({
    name: 'formatDate',
    description: 'An ISO 8601 date or time in a Unicode TR35 pattern, such as "EEE, MMM d \'at\' h:mm a".',
    args: { value: prop.value(), format: prop.string() },
    returns: 'string',
    call({ value, format }, context) {
      const wall = typeof value === 'string' && toWallTime(value, context.timeZone);
      if (!wall) return '';
      if (format === 'ISO') {
        return wall.hasDate ? new Date(wall.clock.getTime() - (wall.offset ?? 0)).toISOString() : '';
      }
      let lacksDate = false;
      const text = (format || 'yyyy-MM-dd').replace(TOKEN, (token, quoted?: string, letter?: string) => {
        if (!letter) return quoted?.replaceAll("''", "'") ?? "'";
        lacksDate ||= !wall.hasDate && DATE_FIELDS.includes(letter);
        return field(token, wall, context);
      });
      return lacksDate ? '' : text;
    },
  }))();
