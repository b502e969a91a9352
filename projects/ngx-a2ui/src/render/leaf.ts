import {
  Directive,
  effect,
  type EffectRef,
  ElementRef,
  inject,
  type Injector,
  Input,
  type OnDestroy,
  signal,
} from '@angular/core';
import { describeError } from 'ngx-a2ui/protocol/internal';
import { pulse } from '../data/cell';
import type { Node } from '../tree/node';
import type { A2uiLeaf } from './node-api';
import { createProps } from './template-context';

/** How many leaves share an effect. One each would cost as much as the view that a leaf does without. */
const BATCH_SIZE = 32;

/** Leaves that are drawn together, whenever a signal that one of them has read changes. */
class Batch {
  readonly leaves: Leaf[] = [];
  readonly added = signal(0);
  readonly effect: EffectRef;
  isOpen = true;

  constructor(injector: Injector) {
    const draw = (): void => {
      this.added();
      for (const leaf of this.leaves) leaf.draw();
    };
    this.effect = effect(draw, { injector, manualCleanup: true });
  }
}

/** Keeps the leaves of one tag drawn. */
export class Painter {
  private batch: Batch | undefined;

  constructor(private readonly injector: Injector) {}

  add(leaf: Leaf): Batch {
    const batch = this.batch?.isOpen ? this.batch : (this.batch = new Batch(this.injector));
    batch.isOpen = batch.leaves.push(leaf) < BATCH_SIZE;
    pulse(batch.added);
    return batch;
  }
}

/** One element that stands among views, without being one. With no `painter` it never changes. */
export class Leaf {
  destroyed = false;
  private readonly batch: Batch | undefined;
  private drawer: A2uiLeaf | undefined;

  constructor(
    readonly element: HTMLElement,
    private readonly node: Node,
    painter?: Painter,
  ) {
    this.batch = painter?.add(this);
    // The effect comes only with the tag's change detection, and a container may look at its content before that.
    if (painter) this.draw();
  }

  get rootNodes(): HTMLElement[] {
    return [this.element];
  }

  draw(): void {
    const { node } = this;
    try {
      if (node.type?.leaf)
        (this.drawer ??= new node.type.leaf(
          this.element,
          createProps(node, node.type) as never,
          node,
        )).draw();
    } catch (error) {
      node.report('RENDER_ERROR', `it threw: ${describeError(error, 'RENDER_ERROR').message}`);
    }
  }

  /** Stops drawing it. The element is for the caller to remove. */
  destroy(): void {
    const { batch } = this;
    if (this.destroyed) return;
    this.destroyed = true;
    if (!batch) return;
    batch.leaves.splice(batch.leaves.indexOf(this), 1);
    if (batch.leaves.length > 0) return;
    batch.isOpen = false;
    batch.effect.destroy();
  }
}

/** Draws a leaf into the element of a view, where a bare element cannot stand: on a server, say. */
@Directive({ selector: '[a2uiLeaf]' })
export class LeafHost implements OnDestroy {
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private leaf: Leaf | undefined;

  @Input() set a2uiLeaf(node: Node) {
    this.leaf = new Leaf(this.element, node, node.tree.host?.views.painter);
  }

  ngOnDestroy(): void {
    this.leaf?.destroy();
  }
}
