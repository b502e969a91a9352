import type { basicComponents } from 'ngx-a2ui/protocol';
import { BasicWidget, setAttribute } from '../widget';

/** With more children than this, the browser skips the layout of those out of sight. */
export const LONG = 64;
/** A weighted row with this many children is taken for a row of a table. */
const TABLE_CELLS = 4;

/** The defaults have no class, so the common case builds no string and matches no further rule. */
export function placement(align: string, justify: string): string {
  return (
    (align === 'stretch' ? '' : ` a2ui-align-${align}`) +
    (justify === 'start' ? '' : ` a2ui-justify-${justify}`)
  );
}

export class A2uiRow extends BasicWidget<typeof basicComponents.Row> {
  draw(): void {
    const { props } = this;
    const place = placement(props.align(), props.justify());
    if (!this.node.hasWeightedChild()) this.setClasses(`a2ui-row a2ui-fluid${place}`);
    else if (props.children().length < TABLE_CELLS) this.setClasses(`a2ui-row a2ui-weighted${place}`);
    else this.setClasses(`a2ui-row a2ui-weighted a2ui-table-row${place}`);
  }
}

export class A2uiColumn extends BasicWidget<typeof basicComponents.Column> {
  draw(): void {
    const { props } = this;
    const place = placement(props.align(), props.justify());
    const long =
      props.justify() === 'start' && props.children().length > LONG && !this.node.hasWeightedChild();
    this.setClasses((long ? 'a2ui-column a2ui-long' : 'a2ui-column') + place);
  }
}

export class A2uiCard extends BasicWidget<typeof basicComponents.Card> {
  draw(): void {
    this.setClasses('a2ui-card');
  }
}

export class A2uiDivider extends BasicWidget<typeof basicComponents.Divider> {
  draw(): void {
    this.setClasses('a2ui-divider');
    setAttribute(this.element, 'aria-orientation', this.props.axis());
  }
}
