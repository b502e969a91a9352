import type { EmbeddedViewRef, ViewContainerRef, ViewRef } from '@angular/core';
import { Leaf } from './leaf';

/** What stands for one child in the DOM. */
export type Part = ViewRef | Leaf;

/** The top nodes of a part in the order of the document, which `rootNodes` does not have. */
function nodesOf(part: Part): Node[] {
  const all: Node[] = (part as EmbeddedViewRef<unknown>).rootNodes;
  if (all.length < 2) return all;
  return all.sort((a, b) => (a.compareDocumentPosition(b) & a.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
}

/** A view container that can also hold leaves between its views. */
export class Shelf {
  readonly parts: Part[] = [];
  /** False where Angular must know every element: it may move the container's content, or has that to hydrate. */
  readonly takesLeaves: boolean;
  private readonly anchor: Comment;

  /** `isAlone` says that the container is all that its parent element holds. */
  constructor(
    readonly container: ViewContainerRef,
    isAlone: boolean,
  ) {
    this.anchor = container.element.nativeElement;
    this.takesLeaves = isAlone && !this.anchor.previousSibling;
  }

  /** Where in the container a view must go to come at `index` among the parts. */
  viewIndex(index: number): number {
    const { parts, container } = this;
    if (index === parts.length) return container.length;
    return parts.length === container.length
      ? index
      : parts.slice(0, index).filter((part) => !(part instanceof Leaf)).length;
  }

  /** Takes a new leaf, or a view that has just been made at `viewIndex(index)`. */
  adopt<T extends Part>(part: T, index: number): T {
    const { parts, anchor } = this;
    const isLast = index === parts.length;
    // Angular puts a view just before the next view, and so behind any leaves between them.
    if (part instanceof Leaf || parts[index] instanceof Leaf) {
      const before = isLast ? anchor : this.firstNodeFrom(index);
      if (part instanceof Leaf) anchor.parentNode?.insertBefore(part.element, before);
      else for (const node of nodesOf(part)) anchor.parentNode?.insertBefore(node, before);
    }
    if (isLast) parts.push(part);
    else parts.splice(index, 0, part);
    return part;
  }

  /** Puts back a part that was detached, from this shelf or another. */
  insert(part: Part, index: number): Part {
    if (!(part instanceof Leaf)) this.container.insert(part, this.viewIndex(index));
    return this.adopt(part, index);
  }

  detach(part: Part): void {
    this.parts.splice(this.parts.lastIndexOf(part), 1);
    if (part instanceof Leaf) part.element.remove();
    else this.container.detach(this.container.indexOf(part));
  }

  remove(part: Part): void {
    this.detach(part);
    part.destroy();
  }

  /** Call as the container is destroyed, which Angular tells only its views. */
  release(): void {
    for (const part of this.parts) if (part instanceof Leaf) part.destroy();
  }

  private firstNodeFrom(index: number): Node {
    for (let i = index; i < this.parts.length; i++) {
      const [first] = nodesOf(this.parts[i]);
      if (first) return first;
    }
    return this.anchor;
  }
}
