import { Directive, effect, ElementRef, inject } from '@angular/core';
import { A2uiNode } from '../../render/node-api';

/** Shows and announces a field's errors or notices, in an `<a2ui-errors>`. */
export class Messages {
  private shown: string | undefined;

  constructor(
    private readonly element: Element,
    private readonly node: A2uiNode,
  ) {
    element.id = `${node.domId}-errors`;
    element.setAttribute('aria-live', 'polite');
    if (!element.firstChild) this.shown = '';
  }

  draw(): void {
    const { element, node } = this;
    const errors = node.errors();
    const messages = errors.length > 0 ? errors : node.notices();
    // Writing the same words again would announce them again.
    const key = messages.length > 0 ? JSON.stringify(messages) : '';
    if (key === this.shown) return;
    this.shown = key;
    if (key) element.setAttribute('aria-live', node.announces() ? 'polite' : 'off');
    element.textContent = '';
    for (const message of messages) {
      const line = element.appendChild(element.ownerDocument.createElement('div'));
      line.textContent = typeof message === 'string' ? message : message.message;
      if (typeof message === 'string') continue;
      line.className = 'a2ui-notice';
      line.setAttribute('data-severity', message.severity);
    }
  }
}

/** `Messages` for a component. */
@Directive({ selector: 'a2ui-errors' })
export class A2uiErrors {
  constructor() {
    const messages = new Messages(inject<ElementRef<Element>>(ElementRef).nativeElement, inject(A2uiNode));
    effect(() => messages.draw());
  }
}
