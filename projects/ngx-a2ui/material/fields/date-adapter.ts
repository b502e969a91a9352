import { inject, Injectable, type Provider } from '@angular/core';
import {
  DateAdapter,
  MAT_DATE_FORMATS,
  MAT_NATIVE_DATE_FORMATS,
  NativeDateAdapter,
} from '@angular/material/core';
import { MatDatepickerIntl } from '@angular/material/datepicker';
import { A2uiNode } from 'ngx-a2ui';
import { toLocalInput } from 'ngx-a2ui/protocol';

/** The two halves of a date and time. */
export type Half = 'date' | 'time';

const FORMATS = MAT_NATIVE_DATE_FORMATS.display;
const DATE_PARTS = ['year', 'month', 'day'];
/** A year of two digits is at most this far ahead. */
const YEARS_AHEAD = 20;

const pad = (number: number, length = 2): string => String(number).padStart(length, '0');
/** Lower case, with plain digits and without the spaces, dots and direction marks that formats add. */
const squeeze = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s.\p{Cf}]/gu, '');

/**
 * Reads dates and times as the surface's locale writes them. Material's own adapter uses `Date.parse`, for which
 * 1.2.2030 is in January. A `Date` here is a clock face: only its local fields count.
 */
@Injectable()
export class A2uiDateAdapter extends NativeDateAdapter {
  private readonly node = inject(A2uiNode);

  constructor() {
    super();
    // The calendar's grid is Gregorian, whatever the locale prefers.
    this.setLocale(
      new Intl.Locale(this.node.locale, { calendar: 'gregory', numberingSystem: 'latn' }).toString(),
    );
  }

  override today(): Date {
    return this.fromIso(toLocalInput(new Date().toISOString(), 'date', this.node.timeZone), 'date') as Date;
  }

  override parse(value: unknown): Date | null {
    const text = String(value ?? '')
      .normalize('NFKC')
      .trim();
    if (!text) return null;
    const numbers = text.match(/\d+/g) ?? [];
    if (numbers.length !== 3) return this.invalid();
    const order = numbers[0].length === 4 ? DATE_PARTS : this.dateOrder();
    const [year, month, day] = DATE_PARTS.map((part) => numbers[order.indexOf(part)]);
    const latest = new Date().getFullYear() + YEARS_AHEAD;
    const fullYear = year.length === 2 ? latest - ((latest - Number(year)) % 100) : year;
    return this.fromIso(`${fullYear}-${pad(+month)}-${pad(+day)}`, 'date') ?? this.invalid();
  }

  override parseTime(value: unknown): Date | null {
    if (typeof value !== 'string') return super.parseTime(value);
    if (!value.trim()) return null;
    const [, before, hours, minutes = '00', after] =
      /^(\D*)(\d\d?)(?:\s*[:.h]?\s*(\d\d))?(\D*)$/.exec(value.normalize('NFKC')) ?? [];
    if (!hours) return this.invalid();
    const words = squeeze(before + after);
    const period = [0, 12].find((start) => this.wordsFor(start).includes(words));
    if (period === undefined ? !['', 'h', this.unit()].includes(words) : +hours > 12) return this.invalid();
    const hour = period === undefined ? +hours : (+hours % 12) + period;
    return this.fromIso(`${pad(hour)}:${minutes}`, 'time') ?? this.invalid();
  }

  /** The clock face for `2030-01-31` or `09:00`, if there is such a day or time. */
  fromIso(iso: string | null | undefined, half: Half): Date | null {
    if (!iso || toLocalInput(iso, half, undefined) !== iso) return null;
    // A time goes on a day when no zone changes its clocks.
    return this.getValidDateOrNull(new Date(half === 'date' ? `${iso}T12:00` : `2001-01-10T${iso}`));
  }

  toIso(date: Date | null, half: Half): string {
    if (!date) return '';
    if (half === 'time') return `${pad(date.getHours())}:${pad(date.getMinutes())}`;
    return `${pad(date.getFullYear(), 4)}-${pad(date.getMonth() + 1)}-${pad(date.getDate())}`;
  }

  /** What the user typed, or null if it is empty or makes no sense. */
  read(text: string, half: Half): Date | null {
    return this.getValidDateOrNull(half === 'date' ? this.parse(text) : this.parseTime(text));
  }

  write(date: Date | null, half: Half): string {
    return date ? this.format(date, half === 'date' ? FORMATS.dateInput : FORMATS.timeInput) : '';
  }

  /** How to type a date, such as `month/day/year` or `Tag.Monat.Jahr`. */
  pattern(): string {
    const names = new Intl.DisplayNames(this.locale, { type: 'dateTimeField' });
    return this.dateParts()
      .map(({ type, value }) => (DATE_PARTS.includes(type) ? names.of(type) : value))
      .join('');
  }

  private dateParts(): Intl.DateTimeFormatPart[] {
    return new Intl.DateTimeFormat(this.locale, FORMATS.dateInput).formatToParts(0);
  }

  private dateOrder(): string[] {
    return this.dateParts()
      .map(({ type }) => type)
      .filter((type) => DATE_PARTS.includes(type));
  }

  /** The word that some locales write after a 24-hour time. */
  private unit(): string {
    return squeeze(/\D*$/.exec(this.write(this.fromIso('15:30', 'time'), 'time'))?.[0] ?? '');
  }

  /** What marks a time as in the half of the day that begins at `start`. */
  private wordsFor(start: number): string[] {
    const format = new Intl.DateTimeFormat(this.locale, { hour: 'numeric', hour12: true, timeZone: 'UTC' });
    const own = format.formatToParts((start + 3) * 3_600_000).find(({ type }) => type === 'dayPeriod');
    return [...(start ? ['pm', 'p'] : ['am', 'a']), ...(own ? [squeeze(own.value)] : [])];
  }
}

function translateCalendar(): MatDatepickerIntl {
  const labels = Object.entries(inject(A2uiNode).labels.picker ?? {}).map(([key, text]) => [
    `${key}Label`,
    text,
  ]);
  return Object.assign(
    Object.create(inject(MatDatepickerIntl, { skipSelf: true })),
    Object.fromEntries(labels),
  );
}

/** All that Material's pickers need. An app's own adapter is not used, as its dates may be of any type. */
export const PICKER_PROVIDERS: Provider = [
  A2uiDateAdapter,
  { provide: DateAdapter, useExisting: A2uiDateAdapter },
  { provide: MAT_DATE_FORMATS, useValue: MAT_NATIVE_DATE_FORMATS },
  { provide: MatDatepickerIntl, useFactory: translateCalendar },
];
