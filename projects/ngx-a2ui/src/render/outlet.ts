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
import { type Part, Shelf } from './shelf';
import type { ViewFactory } from './view-factory';
import { RUN_SIZE, ViewList } from './view-list';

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
  // Plain inputs, since every container in every row has an outlet and a signal input is several objects.
  /** A child, or a list of them. */
  @Input({ required: true }) set a2uiOutlet(children: A2uiChild | readonly A2uiChild[] | null | undefined) {
    this.wanted = (Array.isArray(children) ? children : children ? [children] : NONE) as readonly Node[];
  }
  /** Wraps each child, which it gets as its implicit context and renders with another outlet. */
  @Input() a2uiOutletItem: TemplateRef<{ $implicit: A2uiChild }> | null | undefined;
  /** The role that `a2uiOutletItem` gives each child. One that is a plain `div` then gets it with no wrapper. */
  @Input() a2uiOutletRole: string | null | undefined;
  /** Says that the outlet is all that a native element holds, so that leaves such as Text need no view. */
  @Input() a2uiOutletAlone: '' | undefined;

  private readonly container = inject(ViewContainerRef);
  private wanted = NONE;
  private shown = NONE;
  private shownItem: TemplateRef<unknown> | null | undefined;
  private shownRole: string | null | undefined;
  private shelf: Shelf | undefined;
  private list: ViewList | undefined;

  // Not ngOnChanges, which would keep a record of changes for each outlet.
  ngDoCheck(): void {
    if (this.shownItem !== this.a2uiOutletItem || this.shownRole !== this.a2uiOutletRole) {
      [this.shownItem, this.shownRole] = [this.a2uiOutletItem, this.a2uiOutletRole];
      this.show(NONE);
    }
    this.show(this.wanted);
  }

  ngOnDestroy(): void {
    this.shelf?.release();
  }

  private show(nodes: readonly Node[]): void {
    const before = this.shown;
    if (nodes === before) return;
    this.shown = nodes;
    const views = (nodes[0] ?? before[0])?.tree.host?.views;
    if (!views) return;
    const shelf = (this.shelf ??= new Shelf(this.container, this.a2uiOutletAlone !== undefined));
    if (!this.list && before.length === 0 && nodes.length <= RUN_SIZE) {
      for (let i = 0; i < nodes.length; i++) this.create(views, nodes[i], shelf, i);
      return;
    }
    this.list ??= new ViewList(shelf, this.create.bind(this, views), views, before);
    if (!this.list.update(nodes)) this.shown = before;
  }

  private create(views: ViewFactory, node: Node, shelf: Shelf, index: number): Part {
    const item = this.a2uiOutletItem;
    if (!item) return views.create(node, shelf, index);
    const bare = this.a2uiOutletRole && views.createWithRole(node, shelf, index, this.a2uiOutletRole);
    return (
      bare ||
      shelf.adopt(
        shelf.container.createEmbeddedView(item, { $implicit: node }, shelf.viewIndex(index)),
        index,
      )
    );
  }
}
