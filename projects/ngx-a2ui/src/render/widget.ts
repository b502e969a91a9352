import type { Node } from '../tree/node';
import { press } from '../tree/press';
import type { A2uiWidget } from './node-api';
import type { Batch } from './painter';
import type { Part } from './part';
import { ElementShelf } from './shelf';
import { createProps } from './template-context';
import type { ViewFactory } from './view-factory';
import { ViewList } from './view-list';

const NONE: readonly never[] = [];

/** An element that its type's class draws by hand, with the children inside it. It needs no Angular view. */
export class Widget implements Part {
  destroyed = false;
  private drawer: A2uiWidget | undefined;
  /** Only the first widget of a batch has it. */
  private batch: Batch | undefined;
  private wanted: readonly Node[] = NONE;
  private shown: readonly Node[] = NONE;
  private parts: readonly Part[] = NONE;
  private list: ViewList | undefined;

  constructor(
    readonly element: HTMLElement,
    readonly node: Node,
    private readonly views: ViewFactory,
    /** False in a shell, which has an outlet for that. */
    private readonly showsChildren: boolean,
  ) {}

  get rootNodes(): HTMLElement[] {
    return [this.element];
  }

  /** Draws it, and keeps it drawn in a batch of its own. */
  start(): void {
    if (this.node.type) this.batch = this.views.painter.watch(this);
  }

  /** Hears a button's click. */
  handleEvent(): void {
    press(this.node);
  }

  /** Returns whether its children have to be arranged. Tracked. */
  draw(batch: Batch): boolean {
    const { node } = this;
    const { type } = node;
    if (this.destroyed || !type?.widget) return false;
    try {
      (this.drawer ??= new type.widget(this.element, createProps(node, type) as never, node)).draw();
    } catch (error) {
      node.reportThrown(error);
    }
    if (this.showsChildren) this.wanted = node.content();
    return this.wanted !== this.shown && !this.fill(batch);
  }

  /** If it `mayBeGone`, an outlet above may be about to remove it, and then no component may start inside it. */
  arrange(mayBeGone: boolean): void {
    const { views, wanted, shown } = this;
    if (this.destroyed || wanted === shown || (mayBeGone && !this.node.tree.holds(this.node))) return;
    if (!this.list) {
      const shelf = new ElementShelf(this.element, views.dock, [...this.parts]);
      this.parts = shelf.parts;
      this.list = new ViewList(shelf, views, views, shown);
    }
    this.shown = wanted;
    this.list.update(wanted);
  }

  detectChanges(): void {
    this.batch?.update(false);
  }

  /** Stops drawing it. The element is for the caller to remove. */
  destroy(): void {
    this.destroyed = true;
    this.batch?.stop();
    for (const part of this.parts) this.views.dock.release(part);
    this.parts = NONE;
    this.list = undefined;
  }

  /** The short way to its first children, if they are few and plain enough to join its batch. */
  private fill(batch: Batch): boolean {
    const { views, wanted } = this;
    if (this.list || this.shown.length > 0 || !batch.hasRoomFor(wanted.length)) return false;
    // A field has a batch to itself, so that a key draws nothing else.
    for (const child of wanted) if (!views.isBare(child) || child.planned.isField) return false;
    this.shown = wanted;
    this.parts = wanted.map((child) => {
      const widget = views.createWidget(child);
      this.element.appendChild(widget.element);
      batch.add(widget);
      return widget;
    });
    return true;
  }
}
