import { Directive, effect, ElementRef, inject, input } from '@angular/core';
import { A2uiNode } from '../../render/node-api';
import { childOf, setAttribute, setText } from '../widget';
import type { A2uiChoiceState } from './choice-state';
import { showValue } from './control';

interface Option {
  readonly element: HTMLElement;
  readonly box: HTMLInputElement;
  readonly text: HTMLElement;
}

/** Draws a ChoicePicker's options by hand. There can be thousands, and a view for each would slow every tick and search. */
@Directive({ selector: '[a2uiOptions]' })
export class A2uiOptions {
  readonly a2uiOptions = input.required<A2uiChoiceState>();

  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly node = inject(A2uiNode);
  /** By value. Those that a search has left out are kept for the next one. */
  private readonly options = new Map<string, Option>();

  constructor() {
    this.element.addEventListener('change', (event) => this.choose(event), true);
    effect(() => this.drawOptions());
    effect(() => this.drawChoice());
  }

  private choose({ target }: Event): void {
    this.a2uiOptions().choose((target as HTMLInputElement).value);
    // The model may hold what it held before, and so wake nothing.
    this.drawChoice();
  }

  private drawOptions(): void {
    const { element, options } = this;
    const state = this.a2uiOptions();
    const [type, disabled] = [state.multiple() ? 'checkbox' : 'radio', this.node.disabled()];
    if (options.size === 0)
      for (const served of Array.from(element.children)) this.adopt(served as HTMLElement);
    const shown = new Set(state.shown().map(({ value }) => value));
    for (const [value, option] of options) {
      if (!shown.has(value)) option.element.remove();
      if (!state.has(value)) options.delete(value);
    }
    let next = element.firstChild;
    for (const { label, value } of state.shown()) {
      const { element: option, box, text } = options.get(value) ?? this.create(value);
      setAttribute(box, 'type', type);
      setAttribute(box, 'disabled', disabled);
      setText(text, label || value);
      // Moving an option would take its focus, so the ones that are in its way move instead.
      if (option === next || (option.parentNode && box.matches(':focus'))) next = option.nextSibling;
      else element.insertBefore(option, next);
    }
  }

  private drawChoice(): void {
    const state = this.a2uiOptions();
    const chosen = state.chosen();
    for (const { value } of state.shown()) {
      const box = this.options.get(value)?.box;
      if (box) showValue(box, chosen.has(value), this.node.onServer);
    }
  }

  private create(value: string): Option {
    const element = this.element.ownerDocument.createElement('label');
    const box = childOf(element, ['input']);
    element.className = 'a2ui-option';
    box.className = 'a2ui-focusable';
    box.setAttribute('value', value);
    return this.adopt(element);
  }

  private adopt(element: HTMLElement): Option {
    const box = childOf<HTMLInputElement>(element, ['input']);
    const option = { element, box, text: childOf(element, ['span'], box) };
    box.name = this.node.domId;
    this.options.set(box.getAttribute('value') ?? '', option);
    return option;
  }
}
