import type { TemplateRef, ViewContainerRef, ViewRef } from '@angular/core';
import type { Dock } from './dock';
import { dehydratedIn } from './hydration';
import { nodesOf, type Part } from './part';
import { createRunView, Run } from './run';

/** Holds the parts of one list of children, in order. */
export interface Shelf {
  readonly parts: readonly Part[];
  /** Makes a view at `index`. */
  stamp(template: TemplateRef<unknown>, context: unknown, index: number): Part;
  /** Makes an empty run at `index`, whose own shelf is of the same kind. */
  createRun(index: number): Run;
  /** Puts in a part that was detached, from this shelf or one of its runs. */
  insert(part: Part, index: number): void;
  /** Takes out a part that is about to be inserted again. */
  detach(part: Part): void;
  remove(part: Part): void;
  /** Whether runs from the server are yet to be claimed. In a `@defer` block, Angular removes them after one render. */
  isHydrating?(): boolean;
}

/** A shelf whose parts are all views, which Angular puts in place. Only then can it hydrate them or move them itself. */
export class ViewShelf implements Shelf {
  readonly parts: Part[] = [];

  constructor(
    private readonly container: ViewContainerRef,
    private readonly dock: Dock,
  ) {}

  stamp(template: TemplateRef<unknown>, context: unknown, index: number): Part {
    const view = this.container.createEmbeddedView(template, context, index);
    this.parts.splice(index, 0, view);
    return view;
  }

  createRun(index: number): Run {
    const { view, element, container } = createRunView(this.container, index);
    this.parts.splice(index, 0, view);
    return new Run(view, element, new ViewShelf(container, this.dock));
  }

  insert(part: Part, index: number): void {
    this.container.insert(part as Part & ViewRef, index);
    this.parts.splice(index, 0, part);
  }

  detach(part: Part): void {
    const index = this.parts.lastIndexOf(part);
    this.parts.splice(index, 1);
    this.container.detach(index);
  }

  remove(part: Part): void {
    this.detach(part);
    this.dock.release(part);
  }

  isHydrating(): boolean {
    return !!dehydratedIn(this.container);
  }
}

/** A shelf that puts its parts into an element itself, and so can hold widgets. Its views belong to the dock. */
export class ElementShelf implements Shelf, Part {
  destroyed = false;

  constructor(
    readonly element: HTMLElement,
    private readonly dock: Dock,
    /** The parts that the element holds already. */
    readonly parts: Part[] = [],
    /** The node before which the parts end. */
    private readonly end: Node | null = null,
  ) {}

  get rootNodes(): Node[] {
    return [this.element];
  }

  stamp(template: TemplateRef<unknown>, context: unknown, index: number): Part {
    const view = this.dock.stamp(template, context);
    this.insert(view, index);
    return view;
  }

  createRun(index: number): Run {
    const shelf = this.nest('a2ui-run', index);
    return new Run(shelf, shelf.element, shelf);
  }

  /** Makes an element at `index`, which is a shelf in turn. */
  nest(tag: string, index: number): ElementShelf {
    const shelf = new ElementShelf(this.element.ownerDocument.createElement(tag), this.dock);
    this.insert(shelf, index);
    return shelf;
  }

  insert(part: Part, index: number): void {
    const { parts } = this;
    let before: Node | undefined;
    for (let i = index; i < parts.length && !before; i++) before = nodesOf(parts[i])[0];
    for (const node of nodesOf(part)) this.element.insertBefore(node, before ?? this.end);
    if (index === parts.length) parts.push(part);
    else parts.splice(index, 0, part);
  }

  detach(part: Part): void {
    this.parts.splice(this.parts.lastIndexOf(part), 1);
  }

  remove(part: Part): void {
    this.detach(part);
    part.element?.remove();
    this.dock.release(part);
  }

  detectChanges(): void {
    for (const part of this.parts) part.detectChanges();
  }

  /** Call as the element goes, since Angular does not know what it holds. */
  destroy(): void {
    this.destroyed = true;
    for (const part of this.parts) this.dock.release(part);
  }
}
