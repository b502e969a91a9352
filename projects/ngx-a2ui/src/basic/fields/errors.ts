import { Directive, ElementRef, inject, Input } from '@angular/core';

/** Shows and announces a field's messages. It is not a component, since every field has one and most stay empty. */
@Directive({ selector: 'a2ui-errors', host: { 'aria-live': 'polite' } })
export class A2uiErrors {
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  @Input({ required: true }) set messages(messages: readonly string[]) {
    const { element } = this;
    const shown = Array.from(element.childNodes, (line) => line.textContent);
    // Writing the same words again would announce them again.
    if (shown.join('\n') === messages.join('\n')) return;
    element.textContent = '';
    for (const message of messages)
      element.appendChild(element.ownerDocument.createElement('div')).textContent = message;
  }
}
