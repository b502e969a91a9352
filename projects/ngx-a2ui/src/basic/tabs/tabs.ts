import { ChangeDetectionStrategy, Component, inject, input, ViewEncapsulation } from '@angular/core';
import type { A2uiChild } from 'ngx-a2ui/protocol';
import { A2uiNode, type A2uiComponentHooks } from '../../render/node-api';
import { A2uiOutlet } from '../../render/outlet';
import { A2uiTabsState } from './tabs-state';

/** Tabs as in the WAI-ARIA pattern. Every panel stays in the DOM, so its fields keep their state. */
@Component({
  selector: 'a2ui-tabs',
  imports: [A2uiOutlet],
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styleUrl: './tabs.css',
  template: `
    <div
      #list
      class="a2ui-tab-list"
      role="tablist"
      [attr.aria-label]="node.ariaLabel()"
      [attr.aria-description]="node.ariaDescription()"
    >
      @for (tab of tabs(); track $index) {
        <button
          class="a2ui-tab a2ui-focusable"
          type="button"
          role="tab"
          [id]="node.domId + '-tab-' + $index"
          [tabIndex]="$index === state.selected() ? 0 : -1"
          [attr.aria-selected]="$index === state.selected()"
          [attr.aria-controls]="node.domId + '-panel-' + $index"
          [textContent]="tab.title"
          (click)="state.select($index)"
          (keydown)="move($event, $index, list)"
        ></button>
      }
    </div>
    @for (tab of tabs(); track $index) {
      <div
        class="a2ui-tab-panel a2ui-focusable"
        role="tabpanel"
        tabindex="0"
        [id]="node.domId + '-panel-' + $index"
        [hidden]="$index !== state.selected()"
        [attr.aria-labelledby]="node.domId + '-tab-' + $index"
      >
        <ng-container a2uiOutletDirect [a2uiOutlet]="tab.child" />
      </div>
    }
  `,
})
export class A2uiTabs implements A2uiComponentHooks {
  readonly tabs = input<{ title: string; child: A2uiChild | undefined }[]>([]);

  protected readonly node = inject(A2uiNode);
  protected readonly state = new A2uiTabsState(this.tabs);

  reveal(child: A2uiChild): void {
    this.state.reveal(child);
  }

  protected move(event: KeyboardEvent, from: number, list: HTMLElement): void {
    const forward = getComputedStyle(list).direction === 'rtl' ? -1 : 1;
    const target = { ArrowRight: from + forward, ArrowLeft: from - forward, Home: 0, End: -1 }[event.key];
    if (target === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const index = (target + this.tabs().length) % this.tabs().length;
    this.state.select(index);
    (list.children[index] as HTMLElement).focus();
  }
}
