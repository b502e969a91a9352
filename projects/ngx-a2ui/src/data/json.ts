import {
  type A2uiLimits,
  Fault,
  formatPointer,
  isIndex,
  overLimit,
  quote,
  valueAtKey,
} from 'ngx-a2ui/protocol/internal';

export type Container = Record<string, unknown>;

/** A missing parent becomes an array only for an index below this, so `/byYear/2026` makes an object. */
const FIRST_NUMERIC_KEY = 32;
const RESERVED_KEYS = ['__proto__', 'constructor', 'prototype'];

export function isContainer(value: unknown): value is Container {
  return typeof value === 'object' && value !== null;
}

/** A private copy of a value as JSON would carry it. `depth` is how deep the value itself sits. */
export function copyJson(value: unknown, limits: A2uiLimits, depth = 0): unknown {
  if (!isContainer(value)) return typeof value === 'function' ? undefined : value;
  if (depth >= limits.depth) throw overLimit('The nesting of this value', 'depth', limits);
  if (Array.isArray(value)) return [...value].map((item) => copyJson(item, limits, depth + 1));
  if (typeof value['toJSON'] === 'function') return copyJson(value['toJSON'](), limits, depth + 1);
  const copy: Container = {};
  for (const key of Object.keys(value)) {
    const item = value[key];
    if (key !== '__proto__' && item !== undefined) copy[key] = copyJson(item, limits, depth + 1);
  }
  return copy;
}

export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isContainer(a) || !isContainer(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isEqual(a[key], valueAtKey(b, key)));
}

/** How many items at the start of two lists are the same. */
export function countSame(a: readonly unknown[], b: readonly unknown[]): number {
  const length = Math.min(a.length, b.length);
  let count = 0;
  while (count < length && a[count] === b[count]) count++;
  return count;
}

export function isSameList(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && countSame(a, b) === a.length;
}

/** The path of the first part of a value that matches. */
export function locate(value: unknown, matches: (part: unknown) => boolean): string[] | undefined {
  if (matches(value)) return [];
  for (const [key, part] of isContainer(value) ? Object.entries(value) : []) {
    const path = locate(part, matches);
    if (path) return [key, ...path];
  }
  return undefined;
}

export function inBlocks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) =>
    items.slice(i * size, (i + 1) * size),
  );
}

/** Swaps each part of `next` for the equal part of `previous`, so that what is unchanged keeps its identity. */
export function shareEqual(previous: unknown, next: unknown): unknown {
  if (previous === next || !isContainer(previous) || !isContainer(next)) return next;
  if (Array.isArray(previous) !== Array.isArray(next)) return next;
  const keys = Object.keys(next);
  let same = keys.length === Object.keys(previous).length;
  for (const key of keys) {
    const old = valueAtKey(previous, key);
    if (isContainer(old)) next[key] = shareEqual(old, next[key]);
    same &&= next[key] === old;
  }
  return same ? previous : next;
}

/** Sets a key, or removes it for `undefined`. An array keeps its length. */
export function setKey(container: Container, key: string, value: unknown): void {
  if (value !== undefined) container[key] = value;
  else if (Object.hasOwn(container, key)) Reflect.deleteProperty(container, key);
}

/** Where a write lands: `value`, wrapped in any missing parents, goes at `segments[depth]` of `container`. */
interface Landing {
  readonly container: Container;
  readonly depth: number;
  readonly value: unknown;
}

/** Checks a write below the root and finds where it lands, changing nothing. Undefined if it has no effect. */
export function planWrite(
  root: unknown,
  segments: readonly string[],
  value: unknown,
  limits: A2uiLimits,
): Landing | undefined {
  const refuse = (why: string): Fault =>
    new Fault('DATA_ERROR', `Cannot write to ${quote(formatPointer(segments))}: ${why}.`);
  if (segments.length > limits.depth) throw overLimit('The length of this path', 'depth', limits);
  const reserved = segments.find((key) => RESERVED_KEYS.includes(key));
  if (reserved) throw refuse(`"${reserved}" is a reserved key`);

  let container = root;
  let depth = 0;
  for (; depth < segments.length - 1; depth++) {
    const next = valueAtKey(container, segments[depth]);
    if (next == null) break;
    container = next;
  }
  const key = segments[depth];
  if (!isContainer(container)) throw refuse(`the parent of ${quote(key)} is not an object or array`);
  if (Array.isArray(container)) {
    if (!isIndex(key)) throw refuse(`${quote(key)} is not an array index`);
    if (Number(key) > container.length + limits.arrayGap) {
      throw overLimit(
        `A gap in the array ${quote(formatPointer(segments.slice(0, depth)))}`,
        'arrayGap',
        limits,
      );
    }
  }
  if (value === undefined && depth < segments.length - 1) return undefined;
  for (let i = segments.length - 1; i > depth; i--) {
    const parent = isIndex(segments[i]) && Number(segments[i]) < FIRST_NUMERIC_KEY ? [] : {};
    value = Object.assign(parent, { [segments[i]]: value });
  }
  return { container, depth, value };
}
