import { afterNextRender, DOCUMENT, ElementRef, type Injector } from '@angular/core';
import type { Node } from '../tree/node';
import { elementsOf, type Part } from './part';

const FOCUSABLE = ':is(input, textarea, select, button, a[href], [tabindex]):not(:disabled, [tabindex="-1"])';
/** An element id is the component and row, `_`, a number that differs for each node, and the component's own suffix. */
const ID_PARTS = /^(a2ui-[^_]+_)\d+(.*)$/;

/** Marks an element that has the focus only so that reading and tabbing go on from there. */
const LANDING = 'data-a2ui-landing';

function land(element: Element | undefined): void {
  if (element && !element.matches(FOCUSABLE)) {
    const attributes = [LANDING, 'tabindex'];
    attributes.forEach((name) => element.setAttribute(name, '-1'));
    const unmark = (): void =>
      void setTimeout(() => attributes.forEach((name) => element.removeAttribute(name)));
    element.addEventListener('blur', unmark, { once: true });
  }
  (element as HTMLElement | undefined)?.focus({ preventScroll: true });
}

/** Moves focus for a tag: to a field that needs attention, and back after an update has moved its element. */
export class FocusKeeper {
  /** Views are being moved or replaced, so a loss of focus is not the user leaving a field. */
  private isMoving = false;
  /** Where the focus goes if its control is gone for good. */
  private landing: (() => Part | undefined) | undefined;
  /** An element that is removed ends its composition with no event, so a flag would stay set. */
  private composing: EventTarget | null = null;
  private readonly waiting: (() => void)[] = [];
  private readonly document: Document;
  private readonly host: Element;

  constructor(private readonly injector: Injector) {
    this.document = injector.get(DOCUMENT);
    this.host = injector.get<ElementRef<Element>>(ElementRef).nativeElement;
  }

  /** The focused element, if it is in this tag. */
  active(): HTMLElement | undefined {
    const root = (this.host.getRootNode?.() ?? this.document) as Document;
    const active = root.activeElement as HTMLElement | null | undefined;
    return active && this.host.contains(active) ? active : undefined;
  }

  /** Whether the focused element is in a view. */
  isIn(view: Part): boolean {
    const active = this.active();
    return !!active && elementsOf(view).some((element) => element.contains(active));
  }

  /** Whether a `focusout` means that the user has left the element that heard it. */
  isLeaving({ currentTarget, target, relatedTarget }: FocusEvent): boolean {
    if (this.isMoving || (target as Element).hasAttribute(LANDING)) return false;
    // When the window loses focus, the field stays the active element.
    return (
      !(currentTarget as Element).contains(relatedTarget as Element) && this.document.activeElement !== target
    );
  }

  /** Call as an input method starts composing text in an element of the tag, and with null as it stops. */
  setComposing(composing: EventTarget | null): void {
    this.composing = composing;
    for (const task of this.waiting.splice(0)) task();
  }

  afterComposing(task: () => void): void {
    this.waiting.push(task);
  }

  /**
   * Whether a view has to stay for now, because text is being composed in a field of it that is only moving
   * elsewhere. No other element can take a composition over.
   */
  mustHold(node: Node, view: Part): boolean {
    const active = this.composing && this.active();
    const stem = active && active === this.composing && ID_PARTS.exec(active.id)?.[1];
    if (!stem || !this.isIn(view)) return false;
    return node.tree.fields().some((field) => field.domId.startsWith(stem));
  }

  /** Call before moving or removing views. If that costs the focus, the same control gets it back with its caret. */
  protect(): void {
    const active = this.isMoving ? undefined : (this.active() as HTMLInputElement | undefined);
    if (!active) return;
    const { selectionStart, selectionEnd, selectionDirection, scrollTop, scrollLeft } = active;
    this.isMoving = true;
    const restore = (): void => {
      const { landing } = this;
      this.isMoving = false;
      this.landing = undefined;
      if (!this.isLost()) return;
      const target = (active.isConnected ? active : this.successorOf(active)) as HTMLInputElement | undefined;
      if (!target) return land(elementsOf(landing?.())[0]);
      target.focus({ preventScroll: true });
      if (target.selectionStart == null || selectionStart == null) return;
      target.setSelectionRange(selectionStart, selectionEnd, selectionDirection ?? undefined);
      Object.assign(target, { scrollTop, scrollLeft });
    };
    afterNextRender(restore, { injector: this.injector });
  }

  /** `protect`, if the focus is in this view. */
  protectIn(view: Part): void {
    if (this.isIn(view)) this.protect();
  }

  /** Call with `protect` when the focused view is removed, to name what takes its place: a next step or row. */
  landOn(view: () => Part | undefined): void {
    this.landing = view;
  }

  /** Call as the tag is disabled, which takes the focus from an input. Call the result as it is enabled again. */
  suspend(): () => void {
    const active = this.active();
    const resume = (): void => void (this.isLost() && active?.focus({ preventScroll: true }));
    return () => void (active && afterNextRender(resume, { injector: this.injector }));
  }

  /** Opens whatever hides a field, from the outside in, and focuses it. */
  reveal(field: Node): void {
    const branch: Node[] = [];
    for (let node: Node | undefined = field; node; node = node.parent) branch.unshift(node);
    const step = (from: number): void => {
      const at = branch.findIndex((node, i) => i >= from && node !== field && node.hooks?.reveal);
      if (at >= 0) branch[at].hooks?.reveal?.(branch[at + 1]);
      // What was revealed may be rendered only now, along with the containers inside it.
      if (at >= 0 || from === 0)
        afterNextRender(() => step(at >= 0 ? at + 1 : Infinity), { injector: this.injector });
      else this.focusField(field);
    };
    step(0);
  }

  private isLost(): boolean {
    return this.document.activeElement === this.document.body;
  }

  private focusField(field: Node): void {
    if (field.hooks?.focus) return field.hooks.focus();
    for (const element of elementsOf(field.view)) {
      const target = element.matches(FOCUSABLE) ? element : element.querySelector(FOCUSABLE);
      if (target) return (target as HTMLElement).focus();
    }
  }

  private successorOf(lost: Element): Element | undefined {
    const [, stem, suffix] = ID_PARTS.exec(lost.id) ?? [];
    const candidates = stem ? Array.from(this.host.querySelectorAll(`[id^="${stem}"]`)) : [];
    return candidates.find(({ id }) => ID_PARTS.exec(id)?.[2] === suffix);
  }
}
