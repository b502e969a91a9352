import { DEFAULT_LIMITS, isEmpty, isIndex, isRecord, valueAtKey } from 'ngx-a2ui/protocol/internal';
import type { Cell } from './cell';
import { type Container, copyJson, isContainer, isEqual, setKey } from './json';
import { followRows, hasSameFacts, haveSameRows, idsDiffer, isSameRow, settleMoves } from './rows';

/** What is in the model has passed the store's own limit. */
const ANY_DEPTH = { ...DEFAULT_LIMITS, depth: Infinity };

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

/** Whether the user has entered anything in or below a cell. */
export function holdsUserEdit(cell: Cell): boolean {
  let found = false;
  forEachUsed(cell, (used) => (found ||= used.edit !== undefined && !used.byHost));
  return found;
}

/** Turns the host's edit of a whole object or array into one of each part, so that it merges with late data. */
function splitEdit(cell: Cell): void {
  cell.edit = undefined;
  for (const [key, value] of Object.entries(cell.value as Container)) {
    const child = cell.child(key);
    if (value != null && !child.edit) Object.assign(child, { edit: 'unsent', byHost: true, used: true });
  }
}

/** The value of a cell with the edits below it undone. Its rows may be in another order than the `given` ones. */
function withoutEdits(cell: Cell, given: unknown): unknown {
  const { value } = cell;
  if (!isContainer(value)) return given;
  const find = Array.isArray(value) ? followRows(value, Array.isArray(given) ? given : []) : undefined;
  const result = Object.assign(find ? [] : {}, value);
  for (const [key, child] of cell.children ?? []) {
    if (!child.used) continue;
    const old = valueAtKey(given, find ? String(find(Number(key))) : key);
    setKey(result, key, child.edit ? old : withoutEdits(child, old));
  }
  return result;
}

function isOtherRecord(cell: Cell, before: unknown, next: unknown, siblings: unknown): boolean {
  // After the host has reordered the rows, what the agent had given at this index is not what shows there.
  if (idsDiffer(cell.children?.get('id')?.edit ? before : cell.value, next)) return true;
  if (!Array.isArray(siblings) || isSameRow(before, next, siblings)) return false;
  if (!isContainer(next)) return true;
  // The agent may only have taken up what the user entered, such as a new name.
  const echoed = { ...(before as Container) };
  for (const [key, child] of cell.children ?? [])
    if (child.edit && child.value === valueAtKey(next, key)) echoed[key] = child.value;
  return !hasSameFacts(echoed, next);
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
  const isLate = cell.edit === 'unsent' && cell.byHost && before === undefined;
  if (isLate && ((isRecord(cell.value) && isRecord(next)) || haveSameRows(next, cell.value))) splitEdit(cell);
  if (cell.edit) {
    const unchanged = before === undefined || isEqual(before, next) || (isEmpty(before) && isEmpty(next));
    // A copy, or a row that takes this one's index could come to share the value with it.
    if (cell.edit === 'unsent' && (replayed || unchanged)) return copyJson(cell.value, ANY_DEPTH);
    cell.edit = undefined;
    // An edit inside a value that is given up, as in a row of the host's array, is judged by itself.
    before = withoutEdits(cell, before);
  }
  if (isOtherRecord(cell, before, next, siblings)) {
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
    setKey(result as Container, key, kept);
  }
  if (follow && Array.isArray(result)) settleMoves(result, follow);
  return result;
}
