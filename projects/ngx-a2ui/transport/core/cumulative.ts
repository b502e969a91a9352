import { parsePointer } from 'ngx-a2ui/protocol/internal';
import { type Fields, fields } from './content';

/** Counts messages by their content. */
export class Tally {
  private readonly counts = new Map<string, number>();

  constructor(messages: readonly unknown[] = []) {
    for (const message of messages) this.add(message);
  }

  add(message: unknown): void {
    const print = JSON.stringify(message);
    this.counts.set(print, (this.counts.get(print) ?? 0) + 1);
  }

  /** Crosses off one message with this content, and returns whether there was one. */
  take(message: unknown): boolean {
    const print = JSON.stringify(message);
    const count = this.counts.get(print);
    if (count) this.counts.set(print, count - 1);
    return !!count;
  }
}

/** The messages of a cumulative snapshot that bring a client up to date from the snapshot `before`. */
export function news(before: Tally, snapshot: readonly unknown[]): unknown[] {
  const result: unknown[] = [];
  const renewed = new Set<unknown>();
  const writes: Fields[] = [];
  for (const message of snapshot) {
    const { createSurface, deleteSurface, updateComponents, updateDataModel } = fields(message);
    const body = fields(createSurface ?? deleteSurface ?? updateComponents ?? updateDataModel);
    if (before.take(message) && !renewed.has(body['surfaceId'])) {
      if (updateDataModel) keepUnder(writes, body);
    } else if (updateDataModel) {
      const write = { ...body };
      writes.push(write);
      result.push({ ...fields(message), updateDataModel: write });
    } else {
      if (createSurface || deleteSurface) renewed.add(body['surfaceId']);
      result.push(message);
    }
  }
  return result;
}

/**
 * A changed write above an old one would undo it, and sending the old one again would erase what the user has
 * typed there. So its value goes inside the changed one.
 */
function keepUnder(writes: readonly Fields[], old: Fields): void {
  const path = segmentsOf(old);
  const above = writes.findLast(
    (write) =>
      write['surfaceId'] === old['surfaceId'] && segmentsOf(write).every((key, i) => key === path[i]),
  );
  if (above) above['value'] = withValue(above['value'], path.slice(segmentsOf(above).length), old['value']);
}

function segmentsOf({ path }: Fields): string[] {
  try {
    return parsePointer(String(path ?? ''));
  } catch {
    // The tag reports the path. Here it only has to match no other.
    return [String(path)];
  }
}

function withValue(parent: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value;
  if (!Array.isArray(parent))
    return { ...fields(parent), [key]: withValue(fields(parent)[key], rest, value) };
  const index = Number(key);
  const fits = Number.isInteger(index) && index >= 0 && index <= parent.length;
  return fits ? parent.toSpliced(index, 1, withValue(parent[index], rest, value)) : parent;
}
