/** A parsed binding path. */
export interface Path {
  /** False when it starts at the current template item. */
  readonly absolute: boolean;
  readonly segments: readonly string[];
}

/** Splits an RFC 6901 pointer into keys. As A2UI has it, `/` is the root and empty segments are dropped. */
export function parsePointer(pointer: string): string[] {
  const segments = pointer.split('/').filter(Boolean);
  return pointer.includes('~')
    ? segments.map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'))
    : segments;
}

/** Joins keys into an RFC 6901 pointer. */
export function formatPointer(segments: readonly (string | number)[]): string {
  return segments.map((key) => `/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}

/** Parses a binding's path. `.` and the empty path mean the template item itself. */
export function parsePath(path: string): Path {
  const absolute = path.startsWith('/');
  const segments = parsePointer(path);
  if (!absolute && segments[0] === '.') segments.shift();
  return { absolute, segments };
}

export function isIndex(key: string): boolean {
  const first = key.charCodeAt(0);
  return first >= 48 && first <= 57 && /^(0|[1-9]\d*)$/.test(key);
}

/** One step into a value. Only own keys and array items count, so no path reaches a prototype. */
export function valueAtKey(parent: unknown, key: string): unknown {
  if (typeof parent !== 'object' || parent === null || !Object.hasOwn(parent, key)) return undefined;
  return key === 'length' && Array.isArray(parent) ? undefined : (parent as Record<string, unknown>)[key];
}

export function valueAt(root: unknown, segments: readonly string[]): unknown {
  return segments.reduce(valueAtKey, root);
}
