import { untracked } from '@angular/core';
import type { basicComponents } from 'ngx-a2ui/protocol';
import { childOf, setAttribute, setText } from '../widget';
import { labelClasses, noteBadInput } from './control';
import { Messages } from './errors';
import { FieldWidget } from './field';

const TYPES = { shortText: 'text', number: 'number', obscured: 'password', longText: null };

/** One line of text, or several. */
export class A2uiTextField extends FieldWidget<typeof basicComponents.TextField> {
  private readonly label = childOf(this.element, ['label']);
  private input = childOf<HTMLInputElement>(this.element, [this.inputTag(), 'input', 'textarea'], this.label);
  protected readonly messages = new Messages(childOf(this.element, ['a2ui-errors'], this.input), this.node);
  private variant: keyof typeof TYPES | undefined;

  draw(): void {
    const { props, node } = this;
    const [label, variant] = [props.label(), props.variant()];
    // No other element can take a composition over. Listeners of the focus that this moves may write to signals.
    if (variant !== this.variant && !this.composing) untracked(() => this.shape(variant));
    setAttribute(this.label, 'class', labelClasses(node));
    setText(this.label, label);
    setAttribute(this.input, 'placeholder', props.placeholder());
    this.drawInput(this.input, label, props.value());
  }

  protected edit(event: Event): void {
    noteBadInput(this.node, event);
    this.props.value.set(this.input.value);
  }

  protected override leave(event: FocusEvent): void {
    noteBadInput(this.node, event);
    super.leave(event);
  }

  private inputTag(): string {
    return this.props.variant() === 'longText' ? 'textarea' : 'input';
  }

  private shape(variant: keyof typeof TYPES): void {
    const [before, type] = [this.input, TYPES[variant]];
    const isReplaced = before.localName !== this.inputTag();
    const hadFocus = isReplaced && before.matches(':focus');
    if (isReplaced) {
      this.input = before.ownerDocument.createElement(this.inputTag()) as HTMLInputElement;
      // A browser may say that the field was left as its input goes.
      this.element.removeEventListener('focusout', this);
      before.replaceWith(this.input);
    }
    const { input } = this;
    this.variant = variant;
    this.setClasses('a2ui-field a2ui-text-field');
    this.label.setAttribute('for', this.node.domId);
    input.className = 'a2ui-input';
    setAttribute(input, 'type', type);
    setAttribute(input, 'step', variant === 'number' && 'any');
    // With `form=""`, an unreadable number cannot stop the submit of a host's form.
    if (type) input.setAttribute('form', '');
    else input.setAttribute('rows', '3');
    this.listen(input, 'input', 'compositionstart', 'compositionend');
    if (!hadFocus) return;
    input.value = before.value;
    input.focus({ preventScroll: true });
    // A number has no caret that a script can read or set.
    if (input.selectionStart !== null && before.selectionStart !== null)
      input.setSelectionRange(before.selectionStart, before.selectionEnd);
  }
}
