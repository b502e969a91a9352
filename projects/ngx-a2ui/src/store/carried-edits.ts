import { formatPointer } from 'ngx-a2ui/protocol/internal';
import type { Cell } from '../data/cell';
import type { DataModel } from '../data/data-model';
import { isEqual } from '../data/json';
import type { Tree } from '../tree/tree';

/** What the agent gave for the innermost row around a cell, which tells one record from another. */
function rowAround(cell: Cell, model: DataModel): unknown {
  let row: Cell | undefined = cell;
  while (row && !Array.isArray(row.parent?.value)) row = row.parent;
  return row && JSON.stringify(model.givenAt(row.segments()));
}

/** The unsent edits of a form that was replaced, each waiting for a field of the new one to bind its path. */
export class CarriedEdits {
  private readonly waiting = new Map<string, { value: unknown; row: unknown }>();

  constructor(private readonly model: DataModel) {}

  /** Takes the model's unsent edits, before it is emptied. */
  pickUp(): void {
    for (const cell of this.model.edits()) {
      if (cell.edit !== 'unsent') continue;
      this.waiting.set(formatPointer(cell.segments()), {
        value: this.model.read(cell),
        row: rowAround(cell, this.model),
      });
    }
  }

  /** Puts back those that a field now binds. */
  putDown(tree: () => Tree, edit: (cell: Cell, value: unknown) => void): void {
    if (this.waiting.size === 0) return;
    for (const field of tree().fields()) {
      const cell = field.fieldCell();
      const pointer = cell ? formatPointer(cell.segments()) : '';
      const carried = this.waiting.get(pointer);
      if (!cell || !carried || !isEqual(carried.row, rowAround(cell, this.model))) continue;
      this.waiting.delete(pointer);
      edit(cell, carried.value);
    }
  }

  /** Gives up the edit at a path, or all of them. */
  drop(segments?: readonly string[]): void {
    if (!segments) this.waiting.clear();
    else if (this.waiting.size > 0) this.waiting.delete(formatPointer(segments));
  }
}
