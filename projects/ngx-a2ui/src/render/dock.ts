import type { ErrorHandler, TemplateRef, ViewContainerRef } from '@angular/core';
import type { Part } from './part';
import { createRunView, RUN_SIZE } from './run';

interface Berth {
  readonly container: ViewContainerRef;
  readonly tidy: () => void;
}

/**
 * Where Angular keeps the views that show inside a tag's widgets, whose elements it knows nothing of. As with a
 * portal, a view is refreshed from here while its nodes stand elsewhere.
 */
export class Dock {
  container!: ViewContainerRef;
  private open: Berth | undefined;

  constructor(private readonly errors: ErrorHandler) {}

  /** Makes a view, whose nodes are for the caller to put in place. */
  stamp(template: TemplateRef<unknown>, context: unknown): Part {
    if (!this.open || this.open.container.length >= RUN_SIZE) this.open = this.createBerth();
    const { container, tidy } = this.open;
    // Always last: Angular would put it before the nodes of the next view, which are not there any more.
    const view = container.createEmbeddedView(template, context);
    view.onDestroy(tidy);
    return view;
  }

  /** Destroys a part. A component that throws as it goes must not stop those around it from being drawn. */
  release(part: Pick<Part, 'destroy' | 'destroyed'>): void {
    try {
      if (!part.destroyed) part.destroy();
    } catch (error) {
      this.errors.handleError(error);
    }
  }

  private createBerth(): Berth {
    const { view, element, container } = createRunView(this.container);
    element.remove();
    const tidy = (): void => {
      if (container.length === 0 && container !== this.open?.container) view.destroy();
    };
    return { container, tidy };
  }
}
