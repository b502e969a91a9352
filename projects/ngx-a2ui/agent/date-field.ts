import { component } from 'ngx-a2ui/protocol';
import { quote, toWallTime } from 'ngx-a2ui/protocol/internal';
import { call, emptyOr, type Rule } from './conditions';
import { checkRange, REQUIRED, trimmed, type Field, type FieldRequest } from './field';

const DATE_LENGTH = 'yyyy-MM-dd'.length;

/** An argument in the form that the input writes: `2030-01-31`, or `2030-01-31T09:00:00` with `Z` for an instant. */
function readDate({ args, report }: FieldRequest, name: 'default' | 'min' | 'max'): string | undefined {
  const text = trimmed(args[name]);
  if (!text) return undefined;
  const wall = toWallTime(text, 'UTC');
  if (!wall?.hasDate) {
    const example = args.type === 'date' ? '2030-01-31' : '2030-01-31T09:00';
    return void report(`${name} must be a date such as ${example}, not ${quote(text)}.`);
  }
  const day = text.slice(0, DATE_LENGTH);
  if (args.type === 'date') return day;
  if (!wall.hasTime) return `${day}T${name === 'max' ? '23:59' : '00:00'}:00`;
  const clock = `${wall.clock.toISOString().slice(0, 'yyyy-MM-ddTHH:mm'.length)}:00`;
  if (wall.offset === undefined) return clock;
  if (name === 'default') return `${clock}Z`;
  return void report(`${name} is compared with the user's own clock, so write it with no Z or offset.`);
}

/** No function compares dates, so this matches a date's digits where they first pass the limit's, or equal them. */
function limitPattern(limit: string, later: boolean): string {
  const digits = limit.replace(/\D/g, '');
  const beyond = [...digits].map(Number).flatMap((digit, index) => {
    const [from, to] = later ? [digit + 1, 9] : [0, digit - 1];
    return from > to ? [] : `${digits.slice(0, index)}[${from}-${to}]`;
  });
  return `^(?:${[...beyond, digits].join('|')})`;
}

export function dateField(request: FieldRequest): Field {
  const { args, componentId, props, required } = request;
  const { value } = props;
  const enableTime = args.type === 'datetime';
  const [initial, min, max] = (['default', 'min', 'max'] as const).map((name) => readDate(request, name));
  checkRange(request, { min, max, initial: initial?.replace('Z', '') });

  const rules: Rule[] = required ? [{ condition: call('required', { value }), message: REQUIRED }] : [];
  // Other renderers let a date outside the input's limits be typed, and those limits have no time of day.
  const digits = call('formatDate', { value, format: enableTime ? 'yyyyMMddHHmm' : 'yyyyMMdd' });
  for (const [name, limit] of Object.entries({ min, max })) {
    if (!limit) continue;
    const shown = limit.replace(/T(.*):00$/, ' $1');
    rules.push({
      condition: emptyOr(
        value,
        call('regex', { value: digits, pattern: limitPattern(shown, name === 'min') }),
      ),
      message: `Choose ${shown} or ${name === 'min' ? 'later' : 'earlier'}.`,
    });
  }
  return {
    input: component(componentId, 'DateTimeInput', {
      ...props,
      enableDate: true,
      enableTime,
      // The schema allows a limit to have a time only with an offset.
      ...(min && { min: min.slice(0, DATE_LENGTH) }),
      ...(max && { max: max.slice(0, DATE_LENGTH) }),
    }),
    rules,
    initial: initial ?? '',
  };
}
