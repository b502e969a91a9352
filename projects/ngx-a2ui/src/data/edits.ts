import { isEmpty, isIndex, valueAtKey } from 'ngx-a2ui/protocol/internal';
import type { Cell } from './cell';
import { isContainer, isEqual } from './json';
import { followRows, idsDiffer, isSameRow } from './rows';

/** Visits a cell and those below it that the user or the host may have changed. */
export function forEachUsed(cell: Cell, visit: (cell: Cell) => void): void {
  if (!cell.used) return;
  visit(cell);
  for (const child of cell.children?.values() ?? []) forEachUsed(child, visit);
}

/** Hands the values in and below a cell back to the agent. */
export function releaseEdits(cell: Cell): void {
  forEachUsed(cell, (used) => (used.edit = undefined));
}

/** Drops all that the user did in and below a cell. */
export function forgetUser(cell: Cell): void {
  forEachUsed(cell, (used) => {
    used.edit = undefined;
    used.instances?.forEach((instance) => instance.reset());
  });
}

/** Whether the value of a cell holds anything from the user or the host. */
export function holdsEdit(cell: Cell): boolean {
  let found = false;
  for (let above = cell.parent; above; above = above.parent) found ||= above.edit !== undefined;
  forEachUsed(cell, (used) => (found ||= used.edit !== undefined));
  return found;
}

/**
 * Puts the unsent edits below `cell` into `next`, the agent's new value for it, and returns the result.
 * `before` is what the agent had given there, and `siblings` the new array if `cell` is a row.
 */
export function keepEdits(
  cell: Cell,
  before: unknown,
  next: unknown,
  replayed: boolean,
  siblings?: unknown,
): unknown {
  if (cell.edit) {
    const unchanged = before === undefined || isEqual(before, next) || (isEmpty(before) && isEmpty(next));
    if (cell.edit === 'unsent' && (replayed || unchanged)) return cell.value;
    releaseEdits(cell);
    return next;
  }
  const isOtherRow = Array.isArray(siblings) && !isSameRow(before, next, siblings);
  if (isOtherRow || idsDiffer(before, next)) {
    forgetUser(cell);
    return next;
  }
  const follow = Array.isArray(before) ? followRows(before, Array.isArray(next) ? next : []) : undefined;
  let result = next;
  for (const child of cell.children?.values() ?? []) {
    if (!child.used) continue;
    const key = follow ? String(follow(Number(child.key))) : child.key;
    const fits = Array.isArray(result) || follow ? isIndex(key) : result == null || isContainer(result);
    if (!fits) {
      forgetUser(child);
      continue;
    }
    const given = valueAtKey(next, key);
    const kept = keepEdits(child, valueAtKey(before, child.key), given, replayed, next);
    if (kept === given) continue;
    if (!isContainer(result)) result = Array.isArray(cell.value) ? [] : {};
    Object.assign(result as object, { [key]: kept });
  }
  return result;
}
