import { computed, effect, type EffectRef, type Injector, signal, untracked } from '@angular/core';
import { pulse } from '../data/cell';
import type { Widget } from './widget';

/** How many batches share an effect. One each would cost about as much as the views that widgets do without. */
const GROUP_SIZE = 32;
/** How many widgets a batch may have. All are drawn again when one of them changes. */
const BATCH_SIZE = 12;

const NONE: readonly Widget[] = [];

/** A widget and the plain ones inside it, such as a row and its cells, which are drawn together. */
export class Batch {
  private readonly widgets: Widget[];
  /**
   * Draws, and gives the widgets whose children have changed. Unlike an effect, a computed signal can be run at once.
   * Its group's effect has to ask whether it has changed, and so runs it again whenever something that it read has.
   */
  private readonly drawn = computed(() => this.draw());

  constructor(
    first: Widget,
    private readonly group: Group,
  ) {
    this.widgets = [first];
    this.drawn();
  }

  hasRoomFor(count: number): boolean {
    return this.widgets.length + count <= BATCH_SIZE;
  }

  /** Takes a widget that is made while the batch is being drawn. */
  add(widget: Widget): void {
    this.widgets.push(widget);
  }

  /** Children are arranged outside the computed signal, since a component among them may write to signals. */
  update(mayBeGone: boolean): void {
    for (const widget of this.drawn()) untracked(() => widget.arrange(mayBeGone));
  }

  stop(): void {
    this.group.remove(this);
  }

  private draw(): readonly Widget[] {
    // No child may be made before the surface has been checked against the limit on nodes.
    untracked(this.widgets[0].node.surface.census);
    let changed = NONE;
    for (const widget of this.widgets) if (widget.draw(this)) changed = [...changed, widget];
    return changed;
  }
}

/** The batches that one effect keeps drawn. */
class Group {
  isOpen = true;
  private readonly batches = new Set<Batch>();
  private readonly members = signal(0);
  private readonly effect: EffectRef;
  /** The effect has yet to see the latest members. Each write to a signal has all new batches checked again. */
  private isDue = true;

  constructor(injector: Injector) {
    const update = (): void => {
      this.isDue = false;
      this.members();
      // This runs before the tag's outlets are refreshed.
      for (const batch of this.batches) batch.update(true);
    };
    this.effect = effect(update, { injector, manualCleanup: true });
  }

  add(widget: Widget): Batch {
    this.wake();
    const batch = new Batch(widget, this);
    this.isOpen = this.batches.add(batch).size < GROUP_SIZE;
    return batch;
  }

  remove(batch: Batch): void {
    this.batches.delete(batch);
    if (this.batches.size > 0) return this.wake();
    this.isOpen = false;
    this.effect.destroy();
  }

  private wake(): void {
    if (!this.isDue) pulse(this.members);
    this.isDue = true;
  }
}

/** Keeps the widgets of one tag drawn. */
export class Painter {
  private group: Group | undefined;

  constructor(private readonly injector: Injector) {}

  /** Draws a widget, now and whenever it changes. */
  watch(widget: Widget): Batch {
    if (!this.group?.isOpen) this.group = new Group(this.injector);
    return this.group.add(widget);
  }
}
