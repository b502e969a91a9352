import { Directive, ElementRef, inject, Input } from '@angular/core';
import type { A2uiNode, A2uiNotice } from '../../render/node-api';

/** Shows and announces a field's errors or notices. Not a component: every field has one, and most stay empty. */
@Directive({ selector: 'a2ui-errors', host: { 'aria-live': 'polite' } })
export class A2uiErrors {
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private shown = '';
  private owner!: A2uiNode;

  /** Bind it before `messages`. */
  @Input({ required: true }) set node(node: A2uiNode) {
    this.owner = node;
    this.element.id = `${node.domId}-errors`;
  }

  @Input({ required: true }) set messages(messages: readonly (string | A2uiNotice)[]) {
    const { element } = this;
    // Writing the same words again would announce them again.
    const key = messages.length > 0 ? JSON.stringify(messages) : '';
    if (key === this.shown && (key || !element.firstChild)) return;
    this.shown = key;
    if (key) element.setAttribute('aria-live', this.owner.announces() ? 'polite' : 'off');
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
