import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { basicComponents } from 'ngx-a2ui/protocol';
import { A2uiComponentTemplate } from '../../catalog/component-template';
import type { A2uiNode, A2uiProps } from '../../render/node-api';
import { A2uiOutlet } from '../../render/outlet';

type FlexProps = A2uiProps<typeof basicComponents.Row.props>;
type ListProps = A2uiProps<typeof basicComponents.List.props>;

/** With more children than this, the browser skips the layout of those out of sight. */
const LONG = 64;
/** A weighted row with this many children is taken for a row of a table. */
const TABLE_CELLS = 4;

/** Holds the templates of Row, Column, List, Card and Divider. */
@Component({
  selector: 'a2ui-layout',
  imports: [A2uiComponentTemplate, A2uiOutlet],
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styleUrl: './layout.css',
  template: `
    <ng-template [a2uiComponent]="schemas.Row" let-props let-node="node">
      <div [className]="rowClass(props, node)">
        <ng-container a2uiOutletAlone [a2uiOutlet]="props.children()" />
      </div>
    </ng-template>

    <ng-template [a2uiComponent]="schemas.Column" let-props let-node="node">
      <div [className]="columnClass(props, node)">
        <ng-container a2uiOutletAlone [a2uiOutlet]="props.children()" />
      </div>
    </ng-template>

    <ng-template [a2uiComponent]="schemas.List" let-props let-node="node">
      <div class="a2ui-list-box" [class.a2ui-scrolls]="props.direction() === 'horizontal'">
        <div
          role="list"
          [className]="listClass(props)"
          [attr.tabindex]="props.direction() === 'horizontal' ? 0 : null"
          [attr.aria-label]="node.ariaLabel()"
          [attr.aria-description]="node.ariaDescription()"
        >
          <ng-container
            a2uiOutletAlone
            [a2uiOutlet]="props.children()"
            [a2uiOutletItem]="item"
            [a2uiOutletRole]="isPlain(props) ? 'listitem' : null"
          />
        </div>
      </div>
    </ng-template>
    <!-- Inside List's template, every item would be refreshed whenever the list is. -->
    <ng-template #item let-child>
      <div class="a2ui-item" role="listitem"><ng-container a2uiOutletAlone [a2uiOutlet]="child" /></div>
    </ng-template>

    <ng-template [a2uiComponent]="schemas.Card" let-props>
      <div class="a2ui-card">
        <ng-container a2uiOutletAlone [a2uiOutlet]="props.child()" />
      </div>
    </ng-template>

    <ng-template [a2uiComponent]="schemas.Divider" let-props>
      <hr class="a2ui-divider" [attr.aria-orientation]="props.axis()" />
    </ng-template>
  `,
})
export class A2uiLayout {
  protected readonly schemas = basicComponents;

  protected rowClass(props: FlexProps, node: A2uiNode): string {
    let flow = 'a2ui-row a2ui-fluid';
    if (node.hasWeightedChild()) {
      flow =
        props.children().length < TABLE_CELLS
          ? 'a2ui-row a2ui-weighted'
          : 'a2ui-row a2ui-weighted a2ui-table-row';
    }
    return flow + placement(props.align(), props.justify());
  }

  protected columnClass(props: FlexProps, node: A2uiNode): string {
    const long = props.children().length > LONG && props.justify() === 'start' && !node.hasWeightedChild();
    return (long ? 'a2ui-column a2ui-long' : 'a2ui-column') + placement(props.align(), props.justify());
  }

  /** Whether the items need no box of their own, for a marker or for scrolling. */
  protected isPlain(props: ListProps): boolean {
    return props.direction() === 'vertical' && (props.listStyle() ?? 'none') === 'none';
  }

  protected listClass(props: ListProps): string {
    let classes = `a2ui-list a2ui-list-${props.listStyle() ?? 'none'}`;
    if (props.direction() === 'horizontal') classes += ' a2ui-horizontal a2ui-focusable';
    else if (props.children().length > LONG) classes += ' a2ui-long';
    return classes + placement(props.align(), 'start');
  }
}

/** The defaults have no class, so the common case builds no string and matches no further rule. */
function placement(align: string, justify: string): string {
  return (
    (align === 'stretch' ? '' : ` a2ui-align-${align}`) +
    (justify === 'start' ? '' : ` a2ui-justify-${justify}`)
  );
}
