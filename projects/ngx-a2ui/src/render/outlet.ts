import {
  Directive,
  type DoCheck,
  inject,
  Input,
  type OnDestroy,
  type TemplateRef,
  ViewContainerRef,
} from '@angular/core';
import type { A2uiChild } from 'ngx-a2ui/protocol';
import type { Node } from '../tree/node';
import { elementsOf, type Part } from './part';
import { RUN_SIZE } from './run';
import { ElementShelf, type Shelf } from './shelf';
import type { ViewFactory } from './view-factory';
import { ViewList } from './view-list';

const NONE: readonly Node[] = [];

/**
 * Renders the value of a `prop.child()` or `prop.children()`. More than 16 children are grouped in `<a2ui-run>`
 * elements with `display: contents`, so style them without `>`.
 *
 * ```html
 * <ng-container [a2uiOutlet]="children()" />
 * ```
 */
@Directive({ selector: '[a2uiOutlet]' })
export class A2uiOutlet implements DoCheck, OnDestroy {
  // Plain inputs, since every item of a list may have an outlet and a signal input is several objects.
  /** A child, or a list of them. */
  @Input({ required: true }) set a2uiOutlet(children: A2uiChild | readonly A2uiChild[] | null | undefined) {
    this.wanted = (Array.isArray(children) ? children : children ? [children] : NONE) as readonly Node[];
  }
  /** Wraps each child, which it gets as its implicit context and renders with another outlet. */
  @Input() a2uiOutletItem: TemplateRef<{ $implicit: A2uiChild }> | null | undefined;
  /** The role that `a2uiOutletItem` gives each child, if that is all it does. The renderer may then do without the template. */
  @Input() a2uiOutletRole: string | null | undefined;
  /** Says that the outlet stands directly in a native element, so that widgets such as Text need no view. */
  @Input() a2uiOutletDirect: '' | undefined;

  private readonly container = inject(ViewContainerRef);
  private wanted = NONE;
  private shown = NONE;
  private shownItem: TemplateRef<unknown> | null | undefined;
  private shownRole: string | null | undefined;
  private shelf: Shelf | undefined;
  private list: ViewList | undefined;

  // Not ngOnChanges, which would keep a record of changes for each outlet.
  ngDoCheck(): void {
    const isRewrapped = this.shownItem !== this.a2uiOutletItem || this.shownRole !== this.a2uiOutletRole;
    this.shownItem = this.a2uiOutletItem;
    this.shownRole = this.a2uiOutletRole;
    if (isRewrapped || this.wanted !== this.shown) this.show(this.wanted, isRewrapped);
  }

  ngOnDestroy(): void {
    if (this.shelf instanceof ElementShelf) this.shelf.destroy();
  }

  private show(nodes: readonly Node[], afresh: boolean): void {
    const before = this.shown;
    this.shown = nodes;
    const views = (nodes[0] ?? before[0])?.tree.host?.views;
    if (!views) return;
    const shelf = (this.shelf ??= views.shelfFor(this.container, this.a2uiOutletDirect !== undefined));
    if (!this.list && before.length === 0 && nodes.length <= RUN_SIZE) {
      return nodes.forEach((node, index) => {
        const part = this.create(views, node, shelf, index);
        // The views in the outlet's own container are the next that Angular refreshes.
        if (shelf instanceof ElementShelf) views.finish(node, part);
      });
    }
    if (!this.list) {
      const isNumbered = (): boolean => !!this.a2uiOutletItem && !this.a2uiOutletRole;
      this.list = new ViewList(shelf, { create: this.create.bind(this, views), isNumbered }, views, before);
    }
    this.list.update(nodes, afresh);
  }

  private create(views: ViewFactory, node: Node, shelf: Shelf, index: number): Part {
    const { a2uiOutletItem: item, a2uiOutletRole: role } = this;
    if (!item) return views.create(node, shelf, index);
    if (role && views.isGeneric(node)) {
      const part = views.create(node, shelf, index);
      elementsOf(part)[0]?.setAttribute('role', role);
      return part;
    }
    if (!role || !(shelf instanceof ElementShelf)) return shelf.stamp(item, { $implicit: node }, index);
    const wrapper = shelf.nest('div', index);
    wrapper.element.setAttribute('role', role);
    views.create(node, wrapper, 0);
    return wrapper;
  }
}
