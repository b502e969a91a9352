import { isPlatformServer } from '@angular/common';
import { Directive, ElementRef, inject, Input, PLATFORM_ID, type DoCheck } from '@angular/core';
import type { A2uiNode } from '../../render/node-api';

/** Fails a field whose native input holds text that it cannot read, and so reports as empty. */
export function noteBadInput(node: A2uiNode, { target }: Event): void {
  node.setBadInput((target as Partial<HTMLInputElement>).validity?.badInput ?? false);
}

/** Ties a native input to its node: its id, name, state and errors. */
@Directive({
  selector: '[a2uiControl]',
  host: {
    '[id]': 'node.domId',
    '[attr.aria-label]': 'node.ariaLabel() ?? (label ? null : node.labels.field)',
    '[attr.aria-description]': 'node.ariaDescription()',
    '[attr.aria-invalid]': 'node.errors().length ? true : null',
    '[attr.aria-describedby]':
      'node.errors().length || node.notices().length ? node.domId + "-errors" : null',
  },
})
export class A2uiControl {
  // Plain inputs here and below, since a signal input is several objects and a form can have hundreds of fields.
  @Input({ alias: 'a2uiControl', required: true }) node!: A2uiNode;
  /** The visible label. */
  @Input() label = '';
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
    const { element } = this;
    const value = this.a2uiValue;
    // On a server the value would go into the HTML, and from there into caches.
    if (this.onServer && element.type === 'password') return;
    if (typeof value === 'boolean') {
      if (element.checked !== value) element.checked = value;
    } else if (!this.composing && element.value !== value) {
      const { selectionStart, selectionEnd, value: before } = element;
      element.value = value;
      // A write sends the caret to the end, which is only right if it was there.
      const inside = selectionStart != null && selectionStart < before.length;
      if (inside && element.matches(':focus')) element.setSelectionRange(selectionStart, selectionEnd);
    }
  }
}
