import { isRecord, valueAt } from 'ngx-a2ui/protocol/internal';
import { type Container, isContainer } from './json';

type Id = string | undefined;
type Moves = (index: number) => number;

const GONE = -1;
const AMBIGUOUS = -2;

export function idOf(row: unknown): Id {
  const id = isRecord(row) ? row['id'] : undefined;
  return (typeof id === 'string' && id !== '') || typeof id === 'number' ? String(id) : undefined;
}

function indexById(ids: readonly Id[]): Map<Id, number> {
  const indexes = new Map<Id, number>();
  ids.forEach((id, index) => {
    if (id !== undefined) indexes.set(id, indexes.has(id) ? AMBIGUOUS : index);
  });
  return indexes;
}

/** Whether every row of a replaced array is where it was, which is the usual case and quick to see. */
export function keepsOrder(before: readonly unknown[], after: readonly unknown[]): boolean {
  if (after.length < before.length) return false;
  return before.findIndex((row, i) => row !== after[i] && idOf(row) !== idOf(after[i])) < 0;
}

/** Tells where each row of a replaced array went, by unique `id` or else by index: negative if it is gone. */
export function followRows(before: readonly unknown[], after: readonly unknown[]): Moves {
  // The ids are read now, since edits are put into the new rows while the result is in use.
  const [oldIds, newIds] = [before.map(idOf), after.map(idOf)];
  const was = indexById(oldIds);
  const now = indexById(newIds);
  const isUnique = (id: Id): boolean =>
    now.size > 0 && (was.get(id) ?? GONE) >= 0 && now.get(id) !== AMBIGUOUS;
  return (index) => {
    if (isUnique(oldIds[index])) return now.get(oldIds[index]) ?? GONE;
    if (index < oldIds.length && index >= newIds.length) return GONE;
    return isUnique(newIds[index]) ? GONE : index;
  };
}

const settled = new WeakMap<object, Moves>();

/** Has the cells of an array move as its edits did. Its own ids may mislead, since the user can edit them too. */
export function settleMoves(array: readonly unknown[], moves: Moves): void {
  settled.set(array, moves);
}

export function takeMoves(array: readonly unknown[]): Moves | undefined {
  const moves = settled.get(array);
  settled.delete(array);
  return moves;
}

/** Whether two objects say by their ids that they are different records. */
export function idsDiffer(before: unknown, after: unknown): boolean {
  const [a, b] = [idOf(before), idOf(after)];
  return a !== undefined && b !== undefined && a !== b;
}

/** Whether two arrays hold the same records in the same order, as far as their ids tell. */
export function haveSameRows(a: unknown, b: unknown): boolean {
  if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
  return b.every((row, i) => isRecord(row) && !idsDiffer(a[i], row));
}

/** The paths of the values that say which record a row is, the outermost first. Lists inside it do not. */
function factsOf(row: Container): string[][] {
  const keys = Object.keys(row);
  const own = keys.filter((key) => typeof row[key] !== 'object' && row[key] !== '').map((key) => [key]);
  const inner = keys.flatMap((key) => {
    const value = row[key];
    return isRecord(value) ? factsOf(value).map((path) => [key, ...path]) : [];
  });
  return [...own, ...inner];
}

/** Whether a row says all that it said before. */
export function hasSameFacts(before: Container, after: unknown): boolean {
  return factsOf(before).every((path) => valueAt(after, path) === valueAt(before, path));
}

/**
 * Whether a row that was matched by its index is still the same record. It is if nothing in it changed, or if
 * its first text, which is in practice its name, is unchanged and sets it apart from the other rows.
 */
export function isSameRow(before: unknown, after: unknown, siblings: readonly unknown[]): boolean {
  if (!isContainer(before)) return true;
  if (!isContainer(after)) return false;
  if (hasSameFacts(before, after)) return true;
  const isText = (path: string[]): boolean => typeof valueAt(before, path) === 'string';
  const name = idOf(before) === undefined ? factsOf(before).find(isText) : ['id'];
  if (!name) return false;
  const hasName = (row: unknown): boolean => valueAt(row, name) === valueAt(before, name);
  return hasName(after) && siblings.filter(hasName).length <= 1;
}
