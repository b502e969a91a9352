import { formatPointer } from 'ngx-a2ui/protocol/internal';
import type { Cell } from '../data/cell';
import type { DataModel } from '../data/data-model';
import { isEqual } from '../data/json';
import { idOf } from '../data/rows';
import type { Tree } from '../tree/tree';

/** What the agent gave for the innermost row around a cell, which tells one record from another. */
function rowAround(cell: Cell, model: DataModel): unknown {
  let row: Cell | undefined = cell;
  while (row && !Array.isArray(row.parent?.value)) row = row.parent;
  return row && JSON.stringify(model.givenAt(row.segments()));
}

/** The id that the agent gave each object around a cell, the outermost first. */
function idsAround(cell: Cell, model: DataModel): (string | undefined)[] {
  return cell.segments().map((_, depth, segments) => idOf(model.givenAt(segments.slice(0, depth))));
}

interface Carried {
  readonly value: unknown;
  readonly row: unknown;
  readonly ids: readonly (string | undefined)[];
}

/** The unsent edits of a form that was replaced, each waiting for a field of the new one to bind its path. */
export class CarriedEdits {
  private readonly waiting = new Map<string, Carried>();
  /** Those put back that belong to a record with an id. The new form's data, which may be another's, can come later. */
  private readonly placed = new Map<Cell, Carried>();

  constructor(private readonly model: DataModel) {}

  get isEmpty(): boolean {
    return this.waiting.size + this.placed.size === 0;
  }

  /** Takes the model's unsent edits, before it is emptied. */
  pickUp(): void {
    this.placed.clear();
    for (const cell of this.model.edits()) {
      if (cell.edit !== 'unsent') continue;
      this.waiting.set(formatPointer(cell.segments()), {
        value: this.model.read(cell),
        row: rowAround(cell, this.model),
        ids: idsAround(cell, this.model),
      });
    }
  }

  /** Puts back those that a field now binds, and takes away any that turn out to be on another record. */
  putDown(tree: () => Tree, edit: (cell: Cell, value: unknown) => void): void {
    for (const field of this.waiting.size > 0 ? tree().fields() : []) {
      const cell = field.fieldCell();
      const pointer = cell ? formatPointer(cell.segments()) : '';
      const carried = this.waiting.get(pointer);
      if (!cell || !carried || !isEqual(carried.row, rowAround(cell, this.model))) continue;
      this.waiting.delete(pointer);
      edit(cell, carried.value);
      if (carried.ids.some(Boolean)) this.placed.set(cell, carried);
    }
    for (const [cell, { value, ids }] of this.placed) {
      const now = idsAround(cell, this.model);
      const isCarried = cell.edit === 'unsent' && cell.isAttached() && isEqual(cell.value, value);
      const isMisplaced = isCarried && ids.some((id, i) => id && now[i] && id !== now[i]);
      if (isMisplaced) this.model.revert(cell);
      if (!isCarried || isMisplaced || ids.every((id, i) => !id || now[i])) this.placed.delete(cell);
    }
  }

  /** Gives up the edit at a path, or all of them. */
  drop(segments?: readonly string[]): void {
    if (!segments) this.waiting.clear();
    else if (this.waiting.size > 0) this.waiting.delete(formatPointer(segments));
  }
}
