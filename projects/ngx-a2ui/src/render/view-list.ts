import type { ComponentRef, ViewContainerRef, ViewRef } from '@angular/core';
import type { Node } from '../tree/node';
import { elementsOf, type FocusKeeper } from './focus';
import { Run } from './run';
import { findStaying } from './staying';

/** A list of up to this many children needs no runs. */
export const SHORT_LIST = 8;
const RUN_SIZE = 32;

export type CreateView = (node: Node, container: ViewContainerRef, index: number) => ViewRef;

interface Item {
  readonly node: Node;
  readonly view: ViewRef;
  run: ComponentRef<Run> | undefined;
}

/**
 * Keeps the views in a container in step with a list of nodes, grouping long lists into runs. A view that can
 * stay is never moved, since moving an element loses its focus, scroll position and playback.
 */
export class ViewList {
  private items: Item[];
  private readonly runs = new Set<ComponentRef<Run>>();

  /** Takes over the views that are in the container, one for each of `nodes`. */
  constructor(
    private readonly container: ViewContainerRef,
    private readonly create: CreateView,
    private readonly focus: FocusKeeper,
    nodes: readonly Node[],
  ) {
    this.items = nodes.map((node, index) => ({
      node,
      view: container.get(index) as ViewRef,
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
    if (leaving.some(({ node, view }) => this.focus.mustHold(node, view) && !arriving.includes(node)))
      return false;
    const { staying, moving } = this.takeOut(leaving, arriving);
    const items = old.slice(0, start);
    for (const node of arriving) {
      items.push(
        staying.get(node) ?? this.insert(node, moving.get(node), items.at(-1), nodes.length > SHORT_LIST),
      );
    }
    this.items = items.concat(old.slice(oldEnd));
    this.tidyRuns();
    return true;
  }

  private containerOf(run: ComponentRef<Run> | undefined): ViewContainerRef {
    return run ? run.instance.children() : this.container;
  }

  /** Destroys the views that are not needed any more, and detaches those that have to move. */
  private takeOut(
    old: Item[],
    arriving: readonly Node[],
  ): { staying: Map<Node, Item>; moving: Map<Node, ViewRef> } {
    const staying = new Map<Node, Item>();
    const moving = new Map<Node, ViewRef>();
    if (old.length === 0) return { staying, moving };
    const positionOf = new Map(old.map(({ node }, position) => [node, position]));
    const positions = arriving.map((node) => positionOf.get(node) ?? -1);
    const active = this.focus.active();
    const hasFocus = (position: number): boolean =>
      position >= 0 && elementsOf(old[position].view).some((element) => element.contains(active ?? null));
    const stays = findStaying(positions, active ? positions.findIndex(hasFocus) : -1);
    const needed = new Set(positions);
    this.focus.protect();
    for (let position = old.length - 1; position >= 0; position--) {
      const { node, view, run } = old[position];
      const container = this.containerOf(run);
      if (stays.has(position)) staying.set(node, old[position]);
      else if (needed.has(position)) moving.set(node, container.detach(container.indexOf(view)) as ViewRef);
      else container.remove(container.indexOf(view));
    }
    return { staying, moving };
  }

  private insert(node: Node, moved: ViewRef | undefined, previous: Item | undefined, long: boolean): Item {
    let run = previous?.run;
    let index = previous ? this.containerOf(run).indexOf(previous.view) + 1 : 0;
    const { length } = this.containerOf(run);
    // In the middle of a run there is no choice but to join it.
    if (run ? length >= RUN_SIZE && index === length : long) {
      run = this.runAt(run ? this.container.indexOf(run.hostView) + 1 : index);
      index = 0;
    }
    const container = this.containerOf(run);
    run?.instance.refresh();
    return { node, run, view: moved ? container.insert(moved, index) : this.create(node, container, index) };
  }

  /** The run at a place in the container if it has room, or else a new one there. */
  private runAt(index: number): ComponentRef<Run> {
    const view = this.container.get(index);
    for (const run of view ? this.runs : []) {
      if (run.hostView === view && run.instance.children().length < RUN_SIZE / 2) return run;
    }
    const run = this.container.createComponent(Run, { index });
    this.runs.add(run);
    return run;
  }

  /** Removes the empty runs, splits those that have grown too long, and tells the rest where they are. */
  private tidyRuns(): void {
    for (const run of this.runs) {
      if (run.instance.children().length > 0) continue;
      this.runs.delete(run);
      run.destroy();
    }
    for (let start = 0; start < this.items.length;) {
      const { run } = this.items[start];
      if (run && run.instance.children().length > RUN_SIZE * 4) this.split(run, start);
      const size = run ? run.instance.children().length : 1;
      run?.instance.size.set(size);
      run?.instance.start.set(start);
      start += size;
    }
  }

  private split(run: ComponentRef<Run>, start: number): void {
    const container = run.instance.children();
    const tail = this.items.slice(start + RUN_SIZE, start + container.length);
    this.focus.protect();
    while (container.length > RUN_SIZE) container.detach();
    tail.forEach(({ node, view }, i) => {
      const at = start + RUN_SIZE + i;
      this.items[at] = this.insert(node, view, this.items[at - 1], true);
    });
  }
}
