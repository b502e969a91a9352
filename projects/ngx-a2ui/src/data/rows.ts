import { isRecord } from 'ngx-a2ui/protocol/internal';

const GONE = -1;
const AMBIGUOUS = -2;

function idOf(row: unknown): string | undefined {
  const id = isRecord(row) ? row['id'] : undefined;
  return (typeof id === 'string' && id !== '') || typeof id === 'number' ? String(id) : undefined;
}

function indexById(rows: readonly unknown[]): Map<string | undefined, number> {
  const indexes = new Map<string | undefined, number>();
  rows.forEach((row, index) => {
    const id = idOf(row);
    if (id !== undefined) indexes.set(id, indexes.has(id) ? AMBIGUOUS : index);
  });
  return indexes;
}

/** Tells where each row of a replaced array went, by unique `id` or else by index: negative if it is gone. */
export function followRows(before: readonly unknown[], after: readonly unknown[]): (index: number) => number {
  const was = indexById(before);
  const now = indexById(after);
  const hasUniqueId = (row: unknown): boolean =>
    now.size > 0 && (was.get(idOf(row)) ?? GONE) >= 0 && now.get(idOf(row)) !== AMBIGUOUS;
  return (index) => {
    if (hasUniqueId(before[index])) return now.get(idOf(before[index])) ?? GONE;
    if (index < before.length && index >= after.length) return GONE;
    return hasUniqueId(after[index]) ? GONE : index;
  };
}

/** Whether two objects say by their ids that they are different records. */
export function idsDiffer(before: unknown, after: unknown): boolean {
  const [a, b] = [idOf(before), idOf(after)];
  return a !== undefined && b !== undefined && a !== b;
}

/**
 * Whether a row that was matched by its index is still the same record. It is if nothing in it changed, or if
 * its first text, which is in practice its name, is unchanged and sets it apart from the other rows.
 */
export function isSameRow(before: unknown, after: unknown, siblings: readonly unknown[]): boolean {
  if (!isRecord(before) || !isRecord(after)) return true;
  const facts = Object.keys(before).filter((key) => typeof before[key] !== 'object' && before[key] !== '');
  if (facts.every((key) => before[key] === after[key])) return true;
  const name = idOf(before) === undefined ? facts.find((key) => typeof before[key] === 'string') : 'id';
  if (name === undefined || before[name] !== after[name]) return false;
  return siblings.filter((row) => isRecord(row) && row[name] === after[name]).length <= 1;
}
