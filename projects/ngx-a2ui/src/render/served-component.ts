import type { ViewContainerRef } from '@angular/core';
import { handOver } from './early-edits';
import { dehydratedIn } from './hydration';

/** A component that the server did not render finds its neighbour's element before it, and must not take that. */
const kept = new WeakSet<Element>();

/**
 * Keeps a server's component in its place while its lazy class loads. It belongs to no view yet, so Angular does not
 * move or remove it with its node. In a `@defer` block Angular removes it after one render, and later makes a new one.
 */
export class ServedComponent {
  private isPutBack = false;
  private readonly observer: MutationObserver;

  static find(container: ViewContainerRef): ServedComponent | undefined {
    const element = dehydratedIn(container);
    if (!element || kept.has(element)) return undefined;
    kept.add(element);
    return new ServedComponent(element, container.element.nativeElement);
  }

  private constructor(
    private readonly element: Element,
    anchor: Comment,
  ) {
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

  /** Call once the class has loaded, with its element, or has failed to. */
  release(successor?: Element): void {
    this.observer.disconnect();
    // Otherwise Angular hydrates or removes it.
    if (!this.isPutBack) return;
    if (successor) handOver(this.element, successor);
    this.element.remove();
  }

  /** Call when its node goes first. */
  destroy(): void {
    this.observer.disconnect();
    this.element.remove();
  }
}
