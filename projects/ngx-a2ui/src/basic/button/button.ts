import type { basicComponents } from 'ngx-a2ui/protocol';
import { BasicWidget, describerOf, setAttribute } from '../widget';

const CLASSES = {
  default: 'a2ui-button',
  primary: 'a2ui-button a2ui-primary',
  borderless: 'a2ui-button a2ui-borderless',
};

/** A refused button stays focusable, so that a press can say why. */
export class A2uiButton extends BasicWidget<typeof basicComponents.Button> {
  draw(): void {
    const { element, node } = this;
    const classes = CLASSES[this.props.variant()];
    const describer = describerOf(node);
    const invalid = node.invalid();
    const locked = node.disabled() || node.busy();
    this.setClasses(locked ? `${classes} a2ui-locked` : classes);
    setAttribute(element, 'id', node.domId);
    setAttribute(element, 'aria-disabled', invalid || locked);
    setAttribute(element, 'aria-describedby', describer);
  }
}
