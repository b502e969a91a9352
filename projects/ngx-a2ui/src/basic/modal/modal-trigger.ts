import { afterNextRender, DestroyRef, Directive, ElementRef, inject, output, signal } from '@angular/core';
import { A2uiNode } from '../../render/node-api';

const CONTROL = 'button, input, textarea, select, a[href], [tabindex]';

export function nameDialog(dialog: Element, trigger: Element, node: A2uiNode): string {
  const title = dialog.querySelector('h1, h2, h3, h4, h5') ?? trigger;
  return title.textContent?.trim() || node.labels.dialog;
}

/**
 * Wraps a Modal's trigger and emits when it is pressed. Around a trigger that is no control, it acts as the button.
 *
 * ```html
 * <div (a2uiModalTrigger)="open()"><ng-container [a2uiOutlet]="trigger()" /></div>
 * ```
 */
@Directive({
  selector: '[a2uiModalTrigger]',
  exportAs: 'a2uiModalTrigger',
  host: {
    class: 'a2ui-trigger',
    '[attr.role]': 'passive() ? "button" : null',
    '[attr.tabindex]': 'passive() ? 0 : null',
    '[attr.aria-haspopup]': 'passive() ? "dialog" : null',
    '(click)': 'press($event)',
    '(keydown.enter)': 'pressKey($event)',
    '(keydown.space)': 'pressKey($event)',
  },
})
export class A2uiModalTrigger {
  readonly a2uiModalTrigger = output();

  protected readonly passive = signal(false);
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly node = inject(A2uiNode);

  constructor() {
    const destroyRef = inject(DestroyRef);
    afterNextRender(() => {
      // The trigger can arrive or change later, in a view that this one does not hear of.
      const observer = new MutationObserver(() => this.inspect());
      observer.observe(this.element, { childList: true, subtree: true });
      destroyRef.onDestroy(() => observer.disconnect());
      this.inspect();
    });
  }

  /** The element to focus when the dialog closes. */
  control(): HTMLElement {
    return this.element.querySelector<HTMLElement>(CONTROL) ?? this.element;
  }

  /** A name for the dialog: its first heading, or else the trigger's text. */
  nameOf(dialog: Element): string {
    return nameDialog(dialog, this.element, this.node);
  }

  protected press({ target }: Event): void {
    if (!(target as Element).closest('[aria-disabled=true]')) this.a2uiModalTrigger.emit();
  }

  protected pressKey(event: Event): void {
    if (!this.passive()) return;
    event.preventDefault();
    this.a2uiModalTrigger.emit();
  }

  private inspect(): void {
    const control = this.control();
    this.passive.set(control === this.element);
    if (control.matches('button')) control.setAttribute('aria-haspopup', 'dialog');
  }
}
