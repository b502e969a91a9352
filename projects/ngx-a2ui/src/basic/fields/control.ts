import { isPlatformServer } from '@angular/common';
import {
  Directive,
  type DoCheck,
  effect,
  ElementRef,
  inject,
  Input,
  input,
  PLATFORM_ID,
} from '@angular/core';
import { A2uiNode } from '../../render/node-api';
import { describerOf, setAttribute } from '../widget';

/** Fails a field whose native input holds text that it cannot read, and so reports as empty. */
export function noteBadInput(node: A2uiNode, { target }: Event): void {
  node.setBadInput((target as Partial<HTMLInputElement>).validity?.badInput ?? false);
}

export function labelClasses(node: A2uiNode): string {
  return node.required() ? 'a2ui-label a2ui-required' : 'a2ui-label';
}

/** Ties a native input to its node: its id, name, state and errors. `label` is the visible one. */
export function describeControl(element: Element, node: A2uiNode, label: string): void {
  setAttribute(element, 'id', node.domId);
  setAttribute(element, 'aria-label', node.ariaLabel() ?? (!label && node.labels.field));
  setAttribute(element, 'aria-description', node.ariaDescription());
  setAttribute(element, 'aria-invalid', node.errors().length > 0);
  setAttribute(element, 'aria-describedby', describerOf(node));
}

/** Sets a native input's `value` for a string, and `checked` for a boolean, unless it has that already. */
export function showValue(element: HTMLInputElement, value: string | boolean, onServer: boolean): void {
  // On a server the value would go into the HTML, and from there into caches.
  if (onServer && element.type === 'password') return;
  if (typeof value === 'boolean') {
    if (element.checked !== value) element.checked = value;
    return;
  }
  const before = element.value;
  if (before === value) return;
  // A write sends the caret to the end, which is only right if it was there.
  const [start, end] = before ? [element.selectionStart, element.selectionEnd] : [];
  element.value = value;
  if (start != null && start < before.length && element.matches(':focus'))
    element.setSelectionRange(start, end ?? start);
}

/** `describeControl` for a component. It takes the visible label. */
@Directive({ selector: '[a2uiControl]' })
export class A2uiControl {
  readonly a2uiControl = input.required<string>();

  constructor() {
    const [element, node] = [inject<ElementRef<Element>>(ElementRef).nativeElement, inject(A2uiNode)];
    effect(() => describeControl(element, node, this.a2uiControl()));
  }
}

/**
 * Keeps a native input equal to the model: its `value` for a string, and `checked` for a boolean.
 * It compares with the DOM on every refresh, since a binding misses an edit that is answered with the old value.
 */
@Directive({
  selector: '[a2uiValue]',
  host: { '(compositionstart)': 'composing = true', '(compositionend)': 'composing = false' },
})
export class A2uiValue implements DoCheck {
  private readonly element = inject<ElementRef<HTMLInputElement>>(ElementRef).nativeElement;
  private readonly onServer = isPlatformServer(inject(PLATFORM_ID));
  protected composing = false;
  @Input({ required: true }) a2uiValue!: string | boolean;

  ngDoCheck(): void {
    if (!this.composing) showValue(this.element, this.a2uiValue, this.onServer);
  }
}
