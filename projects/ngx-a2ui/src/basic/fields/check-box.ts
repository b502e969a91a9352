import type { basicComponents } from 'ngx-a2ui/protocol';
import { childAt, setAttribute, setText } from '../widget';
import { Messages } from './errors';
import { FieldWidget } from './field';

/** A box to tick. */
export class A2uiCheckBox extends FieldWidget<typeof basicComponents.CheckBox> {
  private readonly option = childAt(this.element, 0, 'label');
  private readonly box = this.createBox();
  private readonly label = childAt(this.option, 1, 'span');
  protected readonly messages = new Messages(childAt(this.element, 1, 'a2ui-errors'), this.node);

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
    const box = childAt<HTMLInputElement>(this.option, 0, 'input');
    this.setClasses('a2ui-check-box');
    this.option.className = 'a2ui-option';
    box.className = 'a2ui-focusable';
    box.type = 'checkbox';
    this.listen(box, 'change');
    return box;
  }
}
