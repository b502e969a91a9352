import type { basicComponents } from 'ngx-a2ui/protocol';
import { BasicWidget, describerOf, setAttribute } from '../widget';

const CLASSES = {
  default: 'a2ui-button',
  primary: 'a2ui-button a2ui-primary',
  borderless: 'a2ui-button a2ui-borderless',
};

/** A refused button stays focusable, so that a press can say why. */
export class A2uiButton extends BasicWidget<typeof basicComponents.Button> {
  private refused: boolean | undefined;
  private describer: string | null | undefined;

  draw(): void {
    const { element, node } = this;
    const classes = CLASSES[this.props.variant()];
    const describer = describerOf(node);
    const invalid = node.invalid();
    const locked = node.disabled() || node.busy();
    this.setClasses(locked ? `${classes} a2ui-locked` : classes);
    if (this.refused === undefined) element.id = node.domId;
    if (this.refused !== (invalid || locked))
      setAttribute(element, 'aria-disabled', (this.refused = invalid || locked));
    if (this.describer !== describer) setAttribute(element, 'aria-describedby', (this.describer = describer));
  }
}
