import type { ComponentRef } from '@angular/core';
import type { Node } from '../tree/node';
import { elementsOf } from './focus';
import { Run } from './run';
import type { Part, Shelf } from './shelf';
import { findStaying } from './staying';
import type { ViewFactory } from './view-factory';

/** How many children a run has. A list of up to this many needs none. */
export const RUN_SIZE = 16;

type CreateView = (node: Node, shelf: Shelf, index: number) => Part;

interface Item {
  readonly node: Node;
  readonly view: Part;
  run: ComponentRef<Run> | undefined;
}

/**
 * Keeps the views in a container in step with a list of nodes, grouping long lists into runs. A view that can
 * stay is never moved, since moving an element loses its focus, scroll position and playback.
 */
export class ViewList {
  private items: Item[];
  /** The nodes to show. `items` may so far have only the first of them. */
  private nodes: readonly Node[] = [];
  private readonly runs = new Set<ComponentRef<Run>>();

  /** Takes over the views that are in the container, one for each of `nodes`. */
  constructor(
    private readonly shelf: Shelf,
    private readonly create: CreateView,
    private readonly views: ViewFactory,
    nodes: readonly Node[],
  ) {
    this.items = nodes.map((node, index) => ({
      node,
      view: shelf.parts[index],
      run: undefined,
    }));
  }

  /** Returns false if it must wait, and has changed nothing. */
  update(nodes: readonly Node[]): boolean {
    const old = this.items;
    let [start, oldEnd, end] = [0, old.length, nodes.length];
    while (start < oldEnd && start < end && old[start].node === nodes[start]) start++;
    while (start < oldEnd && start < end && old[oldEnd - 1].node === nodes[end - 1])
      [oldEnd, end] = [oldEnd - 1, end - 1];

    const arriving = nodes.slice(start, end);
    const leaving = old.slice(start, oldEnd);
    if (leaving.some(({ node, view }) => this.views.focus.mustHold(node, view) && !arriving.includes(node)))
      return false;
    const { staying, moving } = this.takeOut(leaving, arriving, start);
    const items = old.slice(0, start);
    // New nodes at the very end can wait.
    const count =
      oldEnd < old.length
        ? arriving.length
        : arriving.findLastIndex((node) => staying.has(node) || moving.has(node)) + 1;
    this.nodes = nodes;
    for (const node of arriving.slice(0, count)) {
      items.push(staying.get(node) ?? this.insert(node, moving.get(node), items.at(-1)));
    }
    this.items = items.concat(old.slice(oldEnd));
    if (count > 0 || leaving.length > 0) this.tidyRuns();
    this.buildRest();
    return true;
  }

  /** Adds the views at the end, a run at a time, for as long as this task may take. */
  private readonly buildRest = (): void => {
    const { items, nodes, views } = this;
    if (items[0]?.view.destroyed) return;
    const from = items.length;
    const isMuch = nodes.length - from > RUN_SIZE;
    // Starts the clock, and a list gets its first run even if that has run out.
    views.pacer.hasTime();
    while (items.length < nodes.length) {
      const item = this.insert(nodes[items.length], undefined, items.at(-1));
      items.push(item);
      const size = item.run?.instance.shelf.parts.length ?? 0;
      if (!item.run || (size < RUN_SIZE && items.length < nodes.length)) continue;
      item.run.instance.place(items.length - size, size);
      // Most of the work is in the first refresh, so that has to happen here to be timed.
      if (isMuch) item.run.hostView.detectChanges();
      // A new list that is half built is finished, since the rest is not worth an extra frame.
      const canWait = from > 0 ? items.length < nodes.length : items.length * 2 < nodes.length;
      if (isMuch && canWait && !views.pacer.hasTime()) return views.pacer.later(this.buildRest);
    }
  };

  private shelfOf(run: ComponentRef<Run> | undefined): Shelf {
    return run ? run.instance.shelf : this.shelf;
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
    const active = this.views.focus.active();
    const hasFocus = ({ view }: Item): boolean =>
      elementsOf(view).some((element) => element.contains(active ?? null));
    const focused = active ? old.findIndex(hasFocus) : -1;
    const stays = findStaying(positions, focused < 0 ? -1 : positions.indexOf(focused));
    const needed = new Set(positions);
    if (focused >= 0 && !needed.has(focused))
      this.views.focus.landOn(() => (this.items[start] ?? this.items.at(-1))?.view);
    this.views.focus.protect();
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
      run = this.runAt(run ? this.shelf.parts.lastIndexOf(run.hostView) + 1 : index);
      index = 0;
    }
    const shelf = this.shelfOf(run);
    run?.instance.refresh();
    return { node, run, view: moved ? shelf.insert(moved, index) : this.create(node, shelf, index) };
  }

  /** The run at a place in the container if it has room, or else a new one there. */
  private runAt(index: number): ComponentRef<Run> {
    const view = this.shelf.parts[index];
    for (const run of view ? this.runs : []) {
      if (run.hostView === view && run.instance.shelf.parts.length < RUN_SIZE / 2) return run;
    }
    const run = this.shelf.container.createComponent(Run, { index: this.shelf.viewIndex(index) });
    this.shelf.adopt(run.hostView, index);
    this.runs.add(run);
    return run;
  }

  /** Removes the empty runs, splits those that have grown too long, and tells the rest where they are. */
  private tidyRuns(): void {
    for (const run of this.runs) {
      if (run.instance.shelf.parts.length > 0) continue;
      this.runs.delete(run);
      this.shelf.remove(run.hostView);
    }
    for (let start = 0; start < this.items.length;) {
      const { run } = this.items[start];
      if (run && run.instance.shelf.parts.length > RUN_SIZE * 8) this.split(run, start);
      const size = run ? run.instance.shelf.parts.length : 1;
      run?.instance.place(start, size);
      start += size;
    }
  }

  private split(run: ComponentRef<Run>, start: number): void {
    const { shelf } = run.instance;
    const tail = this.items.slice(start + RUN_SIZE, start + shelf.parts.length);
    this.views.focus.protect();
    for (const { view } of tail.toReversed()) shelf.detach(view);
    tail.forEach(({ node, view }, i) => {
      const at = start + RUN_SIZE + i;
      this.items[at] = this.insert(node, view, this.items[at - 1]);
    });
  }
}
