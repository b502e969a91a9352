import { computed } from '@angular/core';
import type { A2uiActionMessage } from 'ngx-a2ui/protocol';
import type { ClickHold } from '../render/click-hold';
import type { ViewFactory } from '../render/view-factory';
import type { Surface } from '../store/surface';
import type { Blueprint } from './blueprint';
import { type ChildRef, createChildRef } from './child-ref';
import { Node } from './node';

/** What the nodes need from the tag that shows them. */
export interface TreeHost {
  readonly views: ViewFactory;
  readonly clicks: ClickHold;
  disabled(): boolean;
  /** Whether the press under way is the second half of a double click. */
  isRepeatedClick(node: Node, primary: boolean): boolean;
  /** If a field from the server holds input that the model is yet to get, a promise to wait for. */
  awaitEdits(): Promise<void> | undefined;
  /** Brings a field into view and focuses it. */
  reveal(field: Node): void;
  send(surface: Surface, action: A2uiActionMessage): void;
  /** An element id for a node. */
  createId(node: Node): string;
}

/**
 * A surface's components with their templates expanded, built as far as it is read. Each tag has its own, and
 * the surface has one without a host, so that validity does not depend on what is on screen.
 */
export class Tree {
  private readonly rootRef;
  private readonly top: Node;

  /** Every field, in document order. */
  readonly fields = computed(() => this.collect((blueprint) => blueprint?.valueProp !== undefined));

  constructor(
    readonly surface: Surface,
    readonly host?: TreeHost,
  ) {
    const root = surface.definitions.slot('root');
    this.rootRef = createChildRef(surface, 'root', [root]);
    this.top = new Node(this, undefined, { slot: root, type: undefined }, surface.model.root);
  }

  /** The root, once it has arrived. */
  root(): Node | undefined {
    if (!this.surface.catalog()) return undefined;
    this.surface.census();
    const [root] = this.top.childrenOf(this.rootRef);
    return root?.type && root;
  }

  /** Whether a node is still part of the surface, even if the views above it have yet to hear of a change. */
  holds(node: Node): boolean {
    const { parent } = node;
    if (!parent?.parent) return !this.surface.removed() && node === this.root();
    const isChild = (ref: ChildRef): boolean => parent.childrenOf(ref)[node.position] === node;
    return this.holds(parent) && !!parent.blueprint()?.refs.some(isChild);
  }

  /** The nodes whose blueprint matches, in document order. A placeholder has none. */
  collect(matches: (blueprint: Blueprint | undefined) => boolean): Node[] {
    const found: Node[] = [];
    // The rows of a template that holds no match are not even built.
    const templates = new Map<ChildRef, boolean>();
    const mayMatch = (ref: ChildRef): boolean => {
      if (!templates.has(ref)) {
        const slots = [...this.surface.definitions.reachable(ref.slots)];
        templates.set(
          ref,
          slots.some((slot) => matches(slot.blueprint())),
        );
      }
      return !!templates.get(ref);
    };
    const visit = (node: Node): void => {
      const blueprint = node.blueprint();
      if (matches(blueprint)) found.push(node);
      for (const ref of blueprint?.refs ?? [])
        if (!ref.path || mayMatch(ref)) node.childrenOf(ref).forEach(visit);
    };
    const root = this.root();
    if (root) visit(root);
    return found;
  }
}
