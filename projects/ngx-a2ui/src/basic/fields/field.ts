import { signal } from '@angular/core';
import type { PropSpecs } from 'ngx-a2ui/protocol';
import { pulse } from '../../data/cell';
import { BasicWidget, setAttribute } from '../widget';
import { describeControl, showValue } from './control';
import type { Messages } from './errors';

/** A widget around one native input. */
export abstract class FieldWidget<Schema extends { props: PropSpecs }> extends BasicWidget<Schema> {
  protected abstract readonly messages: Messages;
  protected composing = false;
  /** After an edit the model may hold what it held before, and so wake nothing. */
  private readonly edits = signal(0);

  /** Writes what the user has entered to the model. */
  protected abstract edit(event: Event): void;

  /** Hears the events that `listen` names, and those that every field has. */
  handleEvent(event: Event): void {
    if (event.type === 'focusout') return this.leave(event as FocusEvent);
    if (event.type.startsWith('composition')) this.composing = event.type === 'compositionstart';
    else this.edit(event);
    pulse(this.edits);
  }

  protected leave(event: FocusEvent): void {
    this.node.leave(event);
  }

  protected listen(input: HTMLInputElement, ...types: string[]): void {
    for (const type of types) input.addEventListener(type, this);
    this.element.addEventListener('focusout', this);
  }

  protected drawInput(input: HTMLInputElement, label: string, value: string | boolean): void {
    const { node } = this;
    const disabled = node.disabled();
    this.edits();
    describeControl(input, node, label);
    setAttribute(input, 'aria-required', node.required());
    if (input.disabled !== disabled) input.disabled = disabled;
    if (!this.composing) showValue(input, value, node.onServer);
    this.messages.draw();
  }
}
