import { ChangeDetectionStrategy, Component } from '@angular/core';
import { basicComponents } from 'ngx-a2ui/protocol';
import { A2uiComponentTemplate } from '../../catalog/component-template';
import type { A2uiProps } from '../../render/node-api';
import { A2uiOutlet } from '../../render/outlet';
import { LONG, placement } from './layout';

type ListProps = A2uiProps<typeof basicComponents.List.props>;

/** Holds the template of List. */
@Component({
  selector: 'a2ui-list',
  imports: [A2uiComponentTemplate, A2uiOutlet],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <ng-template [a2uiComponent]="schema" let-props let-node="node">
      <div [className]="props.direction() === 'horizontal' ? 'a2ui-list-box a2ui-scrolls' : 'a2ui-list-box'">
        <div
          role="list"
          [className]="classesOf(props)"
          [attr.tabindex]="props.direction() === 'horizontal' ? 0 : null"
          [attr.aria-label]="node.ariaLabel()"
          [attr.aria-description]="node.ariaDescription()"
        >
          <ng-container
            a2uiOutletDirect
            [a2uiOutlet]="props.children()"
            [a2uiOutletItem]="item"
            [a2uiOutletRole]="isPlain(props) ? 'listitem' : null"
          />
        </div>
      </div>
    </ng-template>
    <!-- Inside List's template, every item would be refreshed whenever the list is. -->
    <ng-template #item let-child>
      <div class="a2ui-item" role="listitem"><ng-container a2uiOutletDirect [a2uiOutlet]="child" /></div>
    </ng-template>
  `,
})
export class A2uiList {
  protected readonly schema = basicComponents.List;

  /** Whether the items need no box of their own, for a marker or for scrolling. */
  protected isPlain(props: ListProps): boolean {
    return props.direction() === 'vertical' && (props.listStyle() ?? 'none') === 'none';
  }

  protected classesOf(props: ListProps): string {
    let classes = `a2ui-list a2ui-list-${props.listStyle() ?? 'none'}`;
    if (props.direction() === 'horizontal') classes += ' a2ui-horizontal a2ui-focusable';
    else if (props.children().length > LONG) classes += ' a2ui-long';
    return classes + placement(props.align(), 'start');
  }
}
