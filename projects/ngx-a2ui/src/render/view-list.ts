import { countSame } from '../data/json';
import type { Node } from '../tree/node';
import type { Part } from './part';
import { type Run, RUN_SIZE } from './run';
import type { Shelf } from './shelf';
import { findStaying } from './staying';
import type { ViewFactory } from './view-factory';

/** Makes the part for each node. */
interface Maker {
  create(node: Node, shelf: Shelf, index: number): Part;
  /** Whether the parts may be numbered by a style, so that each run has to know how many come before it. */
  isNumbered?(): boolean;
}

interface Item {
  readonly node: Node;
  readonly view: Part;
  run: Run | undefined;
}

/**
 * Keeps the views on a shelf in step with a list of nodes, grouping long lists into runs. A view that can
 * stay is never moved, since moving an element loses its focus, scroll position and playback.
 */
export class ViewList {
  private readonly items: Item[];
  /** The nodes to show. `items` may so far have only the first of them. */
  private nodes: readonly Node[];
  /** The nodes to show once the user has finished composing text. */
  private held: readonly Node[] | undefined;
  /** The views were made another way than the maker now has, so none can stay. */
  private isOutdated = false;
  private resume: (() => void) | undefined;
  private readonly runs = new Set<Run>();

  /** Takes over the views that are on the shelf, one for each of `nodes`. */
  constructor(
    private readonly shelf: Shelf,
    private readonly maker: Maker,
    private readonly views: ViewFactory,
    nodes: readonly Node[],
  ) {
    this.nodes = nodes;
    this.items = nodes.map((node, index) => ({ node, view: shelf.parts[index], run: undefined }));
  }

  /** Shows these nodes, and with `afresh` makes every view again. */
  update(nodes: readonly Node[], afresh = false): void {
    const { items } = this;
    this.held = undefined;
    this.isOutdated = (afresh || this.isOutdated) && !this.rearrange([], 0);
    if (this.isOutdated) return this.hold(nodes);
    const start = Math.min(countSame(this.nodes, nodes), items.length);
    if (start < items.length && !this.rearrange(nodes, start)) return this.hold(nodes);
    this.nodes = nodes;
    this.buildRest();
  }

  /** Brings the items from `start` on in step with the nodes. Returns false if it must wait, and has changed nothing. */
  private rearrange(nodes: readonly Node[], start: number): boolean {
    const { items } = this;
    let [oldEnd, end] = [items.length, nodes.length];
    for (; start < oldEnd && start < end && this.nodes[oldEnd - 1] === nodes[end - 1]; oldEnd--) end--;
    const arriving = nodes.slice(start, end);
    const leaving = items.slice(start, oldEnd);
    if (leaving.some(({ node, view }) => this.views.focus.mustHold(node, view) && !arriving.includes(node)))
      return false;
    const { staying, moving } = this.takeOut(leaving, arriving, start);
    const tail = items.slice(oldEnd);
    // New nodes at the very end can wait.
    const count =
      tail.length > 0
        ? arriving.length
        : arriving.findLastIndex((node) => staying.has(node) || moving.has(node)) + 1;
    this.nodes = nodes;
    items.length = start;
    for (const node of arriving.slice(0, count)) {
      items.push(staying.get(node) ?? this.insert(node, moving.get(node), items.at(-1)));
    }
    for (const item of tail) items.push(item);
    if (this.runs.size > 0) this.tidyRuns();
    return true;
  }

  private hold(nodes: readonly Node[]): void {
    const { focus, pacer } = this.views;
    this.held = nodes;
    // A later task, since the last `input` event may follow the end of the composition.
    focus.afterComposing(() => pacer.later(() => this.held && !this.isGone() && this.update(this.held)));
  }

  private isGone(): boolean {
    return !!this.items[0]?.view.destroyed;
  }

  /** Adds the views at the end, a run at a time, for as long as this task may take. */
  private buildRest(): void {
    const { items, nodes, views } = this;
    if (this.isGone()) return;
    const from = items.length;
    const isMuch = nodes.length - from > RUN_SIZE;
    // Starts the clock, and a list gets its first run even if that has run out.
    if (isMuch) views.pacer.hasTime();
    while (items.length < nodes.length) {
      const item = this.insert(nodes[items.length], undefined, items.at(-1));
      items.push(item);
      const size = item.run?.shelf.parts.length ?? 0;
      if (!item.run || (size < RUN_SIZE && items.length < nodes.length)) continue;
      this.place(item.run, items.length - size);
      // A new list that is half built is finished, since the rest is not worth an extra frame.
      const canWait = from > 0 ? items.length < nodes.length : items.length * 2 < nodes.length;
      if (isMuch && canWait && !views.pacer.hasTime() && !this.shelf.isHydrating?.())
        return views.pacer.later((this.resume ??= () => this.buildRest()));
    }
  }

  private place(run: Run, start: number): void {
    run.place(this.maker.isNumbered?.() ? start : undefined);
  }

  private shelfOf(run: Run | undefined): Shelf {
    return run ? run.shelf : this.shelf;
  }

  /** Destroys the views that are not needed any more, and detaches those that have to move. */
  private takeOut(
    old: Item[],
    arriving: readonly Node[],
    start: number,
  ): { staying: Map<Node, Item>; moving: Map<Node, Part> } {
    const staying = new Map<Node, Item>();
    const moving = new Map<Node, Part>();
    if (old.length === 0) return { staying, moving };
    const positionOf = new Map(old.map(({ node }, position) => [node, position]));
    const positions = arriving.map((node) => positionOf.get(node) ?? -1);
    const { focus } = this.views;
    const focused = focus.active() ? old.findIndex(({ view }) => focus.isIn(view)) : -1;
    const stays = findStaying(positions, focused < 0 ? -1 : positions.indexOf(focused));
    const needed = new Set(positions);
    if (focused >= 0 && !needed.has(focused))
      focus.landOn(() => (this.items[start] ?? this.items.at(-1))?.view);
    focus.protect();
    for (let position = old.length - 1; position >= 0; position--) {
      const { node, view, run } = old[position];
      if (stays.has(position)) staying.set(node, old[position]);
      else if (!needed.has(position)) this.shelfOf(run).remove(view);
      else {
        this.shelfOf(run).detach(view);
        moving.set(node, view);
      }
    }
    return { staying, moving };
  }

  private insert(node: Node, moved: Part | undefined, previous: Item | undefined): Item {
    let run = previous?.run;
    const { parts } = this.shelfOf(run);
    let index = previous ? parts.lastIndexOf(previous.view) + 1 : 0;
    // In the middle of a run there is no choice but to join it.
    if (run ? parts.length >= RUN_SIZE && index === parts.length : this.nodes.length > RUN_SIZE) {
      run = this.runAt(run ? this.shelf.parts.lastIndexOf(run.part) + 1 : index);
      index = 0;
    }
    const shelf = this.shelfOf(run);
    const view = moved ?? this.maker.create(node, shelf, index);
    if (moved) shelf.insert(moved, index);
    // The run that a view has left is the one that would hear of its signals, until it is refreshed where it is now.
    this.views.finish(node, view);
    return { node, run, view };
  }

  /** The run at a place on the shelf if it has room, or else a new one there. */
  private runAt(index: number): Run {
    const view = this.shelf.parts[index];
    for (const run of view ? this.runs : []) {
      if (run.part === view && run.shelf.parts.length < RUN_SIZE / 2) return run;
    }
    const run = this.shelf.createRun(index);
    this.runs.add(run);
    return run;
  }

  /** Removes the empty runs, splits those that have grown too long, and tells the rest where they are. */
  private tidyRuns(): void {
    for (const run of this.runs) {
      if (run.shelf.parts.length > 0) continue;
      this.runs.delete(run);
      this.shelf.remove(run.part);
    }
    for (let start = 0; start < this.items.length;) {
      const { run } = this.items[start];
      if (run && run.shelf.parts.length > RUN_SIZE * 8) this.split(run, start);
      const size = run ? run.shelf.parts.length : 1;
      if (run) this.place(run, start);
      start += size;
    }
  }

  private split(run: Run, start: number): void {
    const { shelf } = run;
    const tail = this.items.slice(start + RUN_SIZE, start + shelf.parts.length);
    this.views.focus.protect();
    for (const { view } of tail.toReversed()) shelf.detach(view);
    tail.forEach(({ node, view }, i) => {
      const at = start + RUN_SIZE + i;
      this.items[at] = this.insert(node, view, this.items[at - 1]);
    });
  }
}
