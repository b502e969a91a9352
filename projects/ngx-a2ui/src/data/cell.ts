import { signal, type WritableSignal } from '@angular/core';
import { isIndex, valueAtKey } from 'ngx-a2ui/protocol/internal';
import type { Instance } from './instance';
import { followRows, keepsOrder, takeMoves } from './rows';

type Pulse = WritableSignal<number>;

const increment = (count: number): number => count + 1;

export function pulse(target: Pulse | undefined): void {
  target?.update(increment);
}

/**
 * A place in the data model that something has read. Cells and their signals are made on first use, so data
 * that nothing shows costs nothing. The cell of an array item moves with its row.
 */
export class Cell {
  children: Map<string, Cell> | undefined;
  /** Set while the value is the user's or the host's, not the agent's. */
  edit: 'unsent' | 'sent' | undefined;
  /** The edit is the host's. */
  byHost = false;
  /** This cell or one below it may hold an edit or view state that the user caused. */
  used = false;
  /** The state of each component for which this cell is the template item. */
  instances: Map<string, Instance> | undefined;
  /** Tells the rows of a surface apart in element ids. */
  serial: number | undefined;

  private content: Pulse | undefined;
  private shape: Pulse | undefined;
  private order: Pulse | undefined;
  private rowCells: readonly Cell[] | undefined;

  constructor(
    readonly parent: Cell | undefined,
    public key: string,
    /** The model's own mutable data. Never hand it out. */
    public value: unknown,
  ) {}

  child(key: string): Cell {
    let cell = this.children?.get(key);
    if (!cell)
      (this.children ??= new Map()).set(key, (cell = new Cell(this, key, valueAtKey(this.value, key))));
    return cell;
  }

  /** The cell at a path below this one. The caller is woken if an index on the way comes to mean another row. */
  find(segments: readonly string[]): Cell {
    return segments.reduce(Cell.step, this);
  }

  private static step(cell: Cell, key: string): Cell {
    if (isIndex(key)) (cell.order ??= signal(0))();
    return cell.child(key);
  }

  segments(): string[] {
    const segments = this.parent?.segments() ?? [];
    if (this.parent) segments.push(this.key);
    return segments;
  }

  /** The path. The caller is woken when it changes because a row moves. */
  trackedSegments(): string[] {
    for (let above = this.parent; above; above = above.parent) if (Array.isArray(above.value)) above.length();
    return this.segments();
  }

  /** False once its row, or one around it, is gone. Tracked. */
  isAttached(): boolean {
    this.parent?.length();
    return !this.parent || (this.parent.children?.get(this.key) === this && this.parent.isAttached());
  }

  /** The value. The caller is woken by any change in or below it. */
  watch(): unknown {
    (this.content ??= signal(0))();
    return this.value;
  }

  /** The number of items, or 0 for anything but an array. The caller is woken when rows come, go or move. */
  length(): number {
    (this.shape ??= signal(0))();
    return Array.isArray(this.value) ? this.value.length : 0;
  }

  /** The items' cells, as the same array until rows come, go or move. */
  rows(): readonly Cell[] {
    const length = this.length();
    if (this.rowCells?.length === length) return this.rowCells;
    const rows = this.rowCells?.slice(0, length) ?? [];
    while (rows.length < length) rows.push(this.child(String(rows.length)));
    return (this.rowCells = rows);
  }

  /** Wakes the readers after something below was changed in place. Returns whether a template is affected. */
  changed(resized: boolean): boolean {
    pulse(this.content);
    if (resized) pulse(this.shape);
    return resized && this.shape !== undefined;
  }

  /** Takes a new value and wakes the readers of what differs. Returns whether a template is affected. */
  adopt(value: unknown): boolean {
    const previous = this.value;
    if (value === previous) return false;
    this.value = value;
    const before = Array.isArray(previous) ? previous : [];
    const after = Array.isArray(value) ? value : [];
    const moved = before.length > 0 && this.moveRows(before, after);
    let reshaped = this.changed(moved || before.length !== after.length);
    for (const cell of this.children?.values() ?? []) {
      reshaped = cell.adopt(valueAtKey(value, cell.key)) || reshaped;
    }
    return reshaped;
  }

  /**
   * Drops the cells below that hold nothing, and returns how many are left. A signal cannot tell whether it has
   * readers, so they are woken, and any that there are make the cell anew.
   */
  sweep(): number {
    if (!this.children) return 0;
    let left = 0;
    const rows = Array.isArray(this.value) ? this.value.length : 0;
    for (const cell of this.children.values()) {
      const below = cell.sweep();
      const holds = below > 0 || cell.value !== undefined || cell.used || cell.instances;
      if (holds || (isIndex(cell.key) && Number(cell.key) < rows)) left += below + 1;
      else {
        this.children.delete(cell.key);
        [cell.content, cell.shape, cell.order].forEach(pulse);
      }
    }
    return left;
  }

  private moveRows(before: readonly unknown[], after: readonly unknown[]): boolean {
    if (!this.children) return false;
    const settled = takeMoves(after);
    if (!settled && keepsOrder(before, after)) return false;
    const follow = settled ?? followRows(before, after);
    const children = new Map<string, Cell>();
    let moved = false;
    for (const [key, cell] of this.children) {
      const index = isIndex(key) ? follow(Number(key)) : undefined;
      if (index !== undefined) cell.key = String(index);
      if (index === undefined || index >= 0) children.set(cell.key, cell);
      moved ||= cell.key !== key;
    }
    this.children = children;
    if (moved) {
      this.rowCells = undefined;
      pulse(this.order);
    }
    return moved;
  }
}
