import { Directive, inject, Input, type TemplateRef, ViewContainerRef, type ViewRef } from '@angular/core';
import type { A2uiChild } from 'ngx-a2ui/protocol';
import type { Node } from '../tree/node';
import type { ViewFactory } from './view-factory';
import { SHORT_LIST, ViewList } from './view-list';

const NONE: readonly Node[] = [];

/**
 * Renders the value of a `prop.child()` or `prop.children()`. More than 8 children are grouped in `<a2ui-run>`
 * elements with `display: contents`, so style them without `>`.
 *
 * ```html
 * <ng-container [a2uiOutlet]="children()" />
 * ```
 */
@Directive({ selector: '[a2uiOutlet]' })
export class A2uiOutlet {
  // Plain inputs, since every container in every row has an outlet and a signal input is several objects.
  /** A child, or a list of them. */
  @Input({ required: true }) set a2uiOutlet(children: A2uiChild | readonly A2uiChild[] | null | undefined) {
    this.wanted = (Array.isArray(children) ? children : children ? [children] : NONE) as readonly Node[];
  }
  /** Wraps each child, which it gets as its implicit context and renders with another outlet. */
  @Input() a2uiOutletItem: TemplateRef<{ $implicit: A2uiChild }> | null | undefined;

  private readonly container = inject(ViewContainerRef);
  private wanted = NONE;
  private shown = NONE;
  private shownItem: TemplateRef<unknown> | null | undefined;
  private list: ViewList | undefined;

  // Not ngOnChanges, which would keep a record of changes for each outlet.
  // eslint-disable-next-line @angular-eslint/use-lifecycle-interface -- not part of the public type
  protected ngDoCheck(): void {
    if (this.shownItem !== this.a2uiOutletItem) {
      this.shownItem = this.a2uiOutletItem;
      this.show(NONE);
    }
    this.show(this.wanted);
  }

  private show(nodes: readonly Node[]): void {
    const before = this.shown;
    if (nodes === before) return;
    this.shown = nodes;
    const views = (nodes[0] ?? before[0])?.tree.host?.views;
    if (!views) return;
    if (!this.list && before.length === 0 && nodes.length <= SHORT_LIST) {
      for (let i = 0; i < nodes.length; i++) this.create(views, nodes[i], this.container, i);
      return;
    }
    this.list ??= new ViewList(this.container, this.create.bind(this, views), views, before);
    if (!this.list.update(nodes)) this.shown = before;
  }

  private create(views: ViewFactory, node: Node, container: ViewContainerRef, index: number): ViewRef {
    const item = this.a2uiOutletItem;
    return item
      ? container.createEmbeddedView(item, { $implicit: node }, index)
      : views.create(node, container, index);
  }
}
