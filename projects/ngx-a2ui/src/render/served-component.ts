import type { ViewContainerRef } from '@angular/core';
import { handOver, hasEdits } from './early-edits';
import { dehydratedIn } from './hydration';

/**
 * Keeps a server's component in its place while its lazy class loads. It belongs to no view yet, so Angular does not
 * move or remove it with its node. In a `@defer` block Angular removes it after one render, and later makes a new one.
 */
export class ServedComponent {
  private isPutBack = false;
  private readonly observer: MutationObserver;
  private finish!: () => void;
  private readonly finished = new Promise<void>((resolve) => (this.finish = resolve));

  /** `kept` has those of the tag, until they are released. */
  static find(container: ViewContainerRef, kept: Map<Element, ServedComponent>): ServedComponent | undefined {
    const element = dehydratedIn(container);
    // A component that the server did not render finds its neighbour's element before it.
    if (!element || kept.has(element)) return undefined;
    return new ServedComponent(element, container.element.nativeElement, kept);
  }

  private constructor(
    private readonly element: Element,
    anchor: Comment,
    private readonly kept: Map<Element, ServedComponent>,
  ) {
    kept.set(element, this);
    const page = element.ownerDocument;
    const findFocus = (): HTMLElement | null => element.querySelector(':focus');
    let focused = findFocus();
    // An observer is called before the next key or paint.
    this.observer = new MutationObserver(() => {
      if (anchor.previousElementSibling === element) return;
      if (element.parentNode) focused = findFocus();
      else this.isPutBack = true;
      anchor.before(element);
      if (page.activeElement === page.body) focused?.focus({ preventScroll: true });
    });
    this.observer.observe(anchor.parentNode as Node, { childList: true });
  }

  /** If the user has entered something in it, resolves once the model has had the chance to hear of that. */
  awaitEdits(): Promise<void> | undefined {
    return hasEdits(this.element) ? this.finished : undefined;
  }

  /** Call once the class has loaded, with its element, or has failed to. */
  release(successor?: Element): void {
    this.observer.disconnect();
    this.kept.delete(this.element);
    this.finish();
    // Otherwise Angular hydrates or removes it.
    if (!this.isPutBack) return;
    if (successor) handOver(this.element, successor);
    this.element.remove();
  }

  /** Call when its node goes first. */
  destroy(): void {
    this.release();
    this.element.remove();
  }
}
