import type { basicComponents } from 'ngx-a2ui/protocol';
import { childOf, setAttribute, setText } from '../widget';
import { Messages } from './errors';
import { FieldWidget } from './field';

/** A box to tick. */
export class A2uiCheckBox extends FieldWidget<typeof basicComponents.CheckBox> {
  private readonly option = childOf(this.element, ['label']);
  private readonly box = this.createBox();
  private readonly label = childOf(this.option, ['span'], this.box);
  protected readonly messages = new Messages(childOf(this.element, ['a2ui-errors'], this.option), this.node);

  draw(): void {
    const label = this.props.label();
    setAttribute(this.label, 'class', this.node.required() && 'a2ui-required');
    setText(this.label, label);
    this.drawInput(this.box, label, this.props.value());
  }

  protected edit(): void {
    this.props.value.set(this.box.checked);
  }

  private createBox(): HTMLInputElement {
    const box = childOf<HTMLInputElement>(this.option, ['input']);
    this.setClasses('a2ui-check-box');
    this.option.className = 'a2ui-option';
    box.className = 'a2ui-focusable';
    box.type = 'checkbox';
    this.listen(box, 'change');
    return box;
  }
}
