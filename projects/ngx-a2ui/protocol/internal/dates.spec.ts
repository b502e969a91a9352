/** @jest-environment node */
import fc from 'fast-check';
import { fromLocalInput, toLocalInput } from 'ngx-a2ui/protocol';

const ZONE = 'America/New_York';

it.each([
  ['2026-03-05T02:30:00Z', 'datetime-local', '2026-03-04T21:30'],
  ['2026-03-05T02:30:00+01:00', 'date', '2026-03-04'],
  ['2026-07-05T02:30:00Z', 'time', '22:30'],
  ['2026-03-05T02:30:00', 'datetime-local', '2026-03-05T02:30'],
  ['2026-03-05', 'date', '2026-03-05'],
  ['2026-03-05', 'time', ''],
  ['09:30:00', 'time', '09:30'],
  ['2026-02-30', 'date', ''],
  ['soon', 'date', ''],
] as const)('shows %s in a %s input as %j', (value, mode, shown) => {
  expect(toLocalInput(value, mode, ZONE)).toBe(shown);
});

it.each([
  ['2026-03-04T09:30', 'datetime-local', '', '2026-03-04T09:30:00'],
  ['2026-03-04T09:30', 'datetime-local', '2026-07-01T00:00:00Z', '2026-03-04T14:30:00Z'],
  ['2026-07-04', 'date', '2026-01-05T02:30:00Z', '2026-07-05T01:30:00Z'],
  ['08:00', 'time', '2026-01-05T02:30:00Z', '2026-01-04T13:00:00Z'],
  ['2026-07-04', 'date', '2026-01-05T02:30:00', '2026-07-04T02:30:00'],
  ['2026-07-04', 'date', '2026-01-05', '2026-07-04'],
  ['0002-07-04', 'date', '', '0002-07-04'],
  ['08:00', 'time', '', '08:00'],
  // The clocks skip 02:30 on this day, and show 01:45 twice on the next two.
  ['2026-03-08T02:30', 'datetime-local', '2026-07-01T00:00:00Z', '2026-03-08T07:30:00Z'],
  ['01:45', 'time', '2026-11-01T05:30:00Z', '2026-11-01T05:45:00Z'],
  ['01:45', 'time', '2026-11-01T06:30:00Z', '2026-11-01T06:45:00Z'],
  ['', 'datetime-local', '2026-01-05T02:30:00Z', ''],
  ['2026-01-05', 'datetime-local', '2026-01-05T02:30:00Z', ''],
] as const)('writes %j from a %s input over %j as %j', (text, mode, previous, written) => {
  expect(fromLocalInput(text, mode, previous, ZONE)).toBe(written);
});

it('keeps the offset of a time with no date', () => {
  expect(toLocalInput('23:00:00Z', 'time', 'Asia/Tokyo')).toBe('08:00');
  expect(fromLocalInput('08:30', 'time', '23:00:00Z', 'Asia/Tokyo')).toBe('23:30:00Z');
});

it('writes back the instant that it showed', () => {
  const zones = fc.constantFrom(ZONE, 'Australia/Lord_Howe', 'Asia/Kathmandu', 'UTC', undefined);
  const modes = fc.constantFrom('date', 'time', 'datetime-local');
  fc.assert(
    fc.property(fc.integer({ min: 1e7, max: 4e7 }), zones, modes, (minutes, zone, mode) => {
      const value = new Date(minutes * 60_000).toISOString().replace('.000', '');
      expect(fromLocalInput(toLocalInput(value, mode, zone), mode, value, zone)).toBe(value);
    }),
    { seed: 4, numRuns: 500 },
  );
});
