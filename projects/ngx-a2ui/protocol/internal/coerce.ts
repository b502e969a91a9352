import { isRecord } from './guards';
import type { PropSpec } from './prop';

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** The protocol's conversion to text: nothing is empty, and objects and arrays are JSON. */
export function toText(value: unknown): string {
  if (typeof value === 'string') return value;
  if (value == null) return '';
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

/** A finite number, from a number or decimal text. Empty text is not 0. */
export function toNumber(value: unknown): number | undefined {
  const number = typeof value === 'string' && DECIMAL.test(value.trim()) ? Number(value) : value;
  return Number.isFinite(number) ? (number as number) : undefined;
}

export function toBoolean(value: unknown): boolean {
  if (typeof value === 'boolean') return value;
  if (typeof value === 'string') return value.toLowerCase() === 'true';
  if (typeof value === 'number') return value !== 0 && !Number.isNaN(value);
  return isRecord(value) && value['valid'] === true;
}

/** Whether a field with this value looks blank. */
export function isEmpty(value: unknown): boolean {
  return value == null || value === '' || (Array.isArray(value) && value.length === 0);
}

/** A list as it is, and a single value as a list of one. */
export function toList(value: unknown): readonly unknown[] {
  if (Array.isArray(value)) return value;
  return isEmpty(value) ? [] : [value];
}

/** The name that `value` spells, whatever its case or separators: `space-between` is `spaceBetween`. */
export function matchName(value: unknown, names: readonly string[]): string | undefined {
  if (typeof value !== 'string') return undefined;
  if (names.includes(value)) return value;
  const fold = (name: string): string => name.replace(/[-_ ]/g, '').toLowerCase();
  const folded = fold(value);
  return names.find((name) => fold(name) === folded);
}

/** Converts a resolved value to its declared kind. */
export function coerce(spec: PropSpec, resolved: unknown): unknown {
  const value = resolved ?? spec.default;
  if (spec.unconverted) return value;
  switch (spec.kind) {
    case 'string':
      return toText(value);
    case 'number':
      return toNumber(value) ?? spec.default;
    case 'boolean':
      return toBoolean(value);
    case 'stringList':
      return Array.isArray(value) && value.every((item) => typeof item === 'string')
        ? value
        : toList(value).map(toText);
    case 'enum':
      return matchName(value, spec.values) ?? spec.default;
    case 'list':
      return toList(value).map((item) => coerce(spec.item, item));
    case 'object': {
      if (value == null && spec.optional) return undefined;
      const source = isRecord(value) ? value : {};
      return Object.fromEntries(
        Object.entries(spec.props).map(([key, inner]) => [key, coerce(inner, source[key])]),
      );
    }
    default:
      return value;
  }
}
