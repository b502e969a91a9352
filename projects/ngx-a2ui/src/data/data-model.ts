import { signal } from '@angular/core';
import { type A2uiLimits, Fault, valueAt } from 'ngx-a2ui/protocol/internal';
import { Cell, pulse } from './cell';
import { forEachUsed, forgetUser, keepEdits, releaseEdits } from './edits';
import { Instance } from './instance';
import { type Container, copyJson, isContainer, planWrite, setKey, shareEqual } from './json';

/** The fewest messages between two sweeps of the cells. */
const SWEEP_INTERVAL = 256;

/**
 * A surface's data: one mutable tree, changed in place so that a write copies nothing. What leaves the model
 * is an immutable copy that shares its unchanged parts with the copy before.
 */
export class DataModel {
  readonly root = new Cell(undefined, '', {});
  /** Changes whenever rows come, go or move in an array that a template repeats. */
  readonly shapes = signal(0);
  /** The data as the agent gave it. Until the user does something, that is the model itself. */
  private given: { root: unknown } | undefined;
  /** How many array items writes have skipped. Each is small to ask for, and costs memory once it is read. */
  private skipped = 0;
  private untilSweep = SWEEP_INTERVAL;
  private readonly copies = new WeakMap<object, unknown>();

  constructor(private readonly limits: () => A2uiLimits) {}

  /** The value of a cell, tracked. */
  read(cell: Cell): unknown {
    return this.immutable(cell.watch());
  }

  /** What the agent last gave at a path. Not for handing out. */
  givenAt(segments: readonly string[]): unknown {
    return valueAt(this.given ? this.given.root : this.root.value, segments);
  }

  /** The agent's write, whose value becomes the model's own. One that is `replayed` was seen before, and so yields to every unsent edit. */
  write(segments: readonly string[], value: unknown, replayed = false): void {
    const limits = this.limits();
    let next = segments.length === 0 ? (value ?? {}) : value;
    if (this.given) {
      const given = copyJson(next, limits);
      // Refuse a bad write before any edit is given up for it.
      if (segments.length > 0) planWrite(this.root.value, segments, next, limits);
      const cell = this.existingCell(segments);
      if (cell?.edit && !replayed && segments.length > 0) releaseEdits(cell);
      else if (cell?.used) next = keepEdits(cell, this.givenAt(segments), next, replayed, cell.parent?.value);
      this.writeGiven(this.given, segments, given);
    }
    this.place(segments, next);
  }

  /** The user's or the host's write. */
  edit(segments: readonly string[], value: unknown): void {
    const copy = copyJson(value, this.limits(), segments.length);
    this.markUsed(this.root);
    this.place(segments, copy);
    const cell = this.root.find(segments);
    this.markUsed(cell);
    cell.edit = 'unsent';
    cell.byHost = false;
  }

  /** The state of a component in the row `scope`. */
  instance(scope: Cell, id: string): Instance {
    let instance = scope.instances?.get(id);
    if (!instance) (scope.instances ??= new Map()).set(id, (instance = new Instance()));
    return instance;
  }

  /** Notes that a cell has something of the user's, which later writes must look after. */
  markUsed(cell: Cell): void {
    this.given ??= { root: copyJson(this.root.value, this.limits()) };
    for (let at: Cell | undefined = cell; at && !at.used; at = at.parent) at.used = true;
  }

  /** The cells whose value is the user's or the host's. */
  edits(): Cell[] {
    const cells: Cell[] = [];
    forEachUsed(this.root, (cell) => cell.edit && cells.push(cell));
    return cells;
  }

  /** Goes back to the agent's data, untouched. */
  reset(): void {
    forgetUser(this.root);
    if (this.given) this.place([], copyJson(this.given.root, this.limits()));
  }

  /** Goes back to the agent's value in one cell. */
  revert(cell: Cell): void {
    const segments = cell.segments();
    this.write(segments, copyJson(this.givenAt(segments), this.limits()));
  }

  /** Counts a message. Now and then it lets go of empty cells, at a constant cost for each message. */
  age(): void {
    if (--this.untilSweep > 0) return;
    this.untilSweep = SWEEP_INTERVAL + this.root.sweep();
    // An array that is yet to come has to be watched again.
    pulse(this.shapes);
  }

  private writeGiven(given: { root: unknown }, segments: readonly string[], value: unknown): void {
    if (segments.length === 0) {
      given.root = value;
      return;
    }
    try {
      const landing = planWrite(given.root, segments, value, this.limits());
      if (landing) setKey(landing.container, segments[landing.depth], landing.value);
    } catch {
      // The write goes into something that only the host has put there, so the agent's data has no such place.
    }
  }

  private existingCell(segments: readonly string[]): Cell | undefined {
    return segments.reduce<Cell | undefined>((cell, key) => cell?.children?.get(key), this.root);
  }

  private place(segments: readonly string[], value: unknown): void {
    if (segments.length === 0) this.skipped = 0;
    const reshaped =
      segments.length === 0
        ? this.root.adopt(shareEqual(this.root.value, value))
        : this.placeBelow(segments, value);
    if (reshaped) pulse(this.shapes);
  }

  private placeBelow(segments: readonly string[], value: unknown): boolean {
    const landing = planWrite(this.root.value, segments, value, this.limits());
    if (!landing) return false;
    const { container, depth } = landing;
    const key = segments[depth];
    const previous = Object.hasOwn(container, key) ? container[key] : undefined;
    const next = shareEqual(previous, landing.value);
    if (next === previous) return false;
    const grows = Array.isArray(container) && Number(key) >= container.length;
    if (grows && next !== undefined) this.skip(Number(key) - container.length);
    setKey(container, key, next);

    let reshaped = false;
    let cell: Cell | undefined = this.root;
    let ancestor = this.root.value as Container;
    for (let i = 0; i <= depth; i++) {
      this.copies.delete(ancestor);
      if (cell?.changed(grows && i === depth)) reshaped = true;
      ancestor = ancestor[segments[i]] as Container;
      cell = cell?.children?.get(segments[i]);
    }
    return cell?.adopt(next) || reshaped;
  }

  private skip(items: number): void {
    const { arrayGap } = this.limits();
    if (items > 0 && this.skipped + items > 10 * arrayGap) {
      const message = `Together, the gaps in arrays exceed ten times the "arrayGap" limit of ${arrayGap}.`;
      throw new Fault('LIMIT_EXCEEDED', message);
    }
    this.skipped += items;
  }

  private immutable(value: unknown): unknown {
    if (!isContainer(value)) return value;
    let copy = this.copies.get(value);
    if (!copy) {
      if (Array.isArray(value)) copy = Array.from(value, (item) => this.immutable(item) ?? null);
      else {
        const record: Container = (copy = {});
        for (const key of Object.keys(value)) record[key] = this.immutable(value[key]);
      }
      this.copies.set(value, copy);
    }
    return copy;
  }
}
