import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatTabLink, MatTabNav, MatTabNavPanel } from '@angular/material/tabs';
import { type A2uiChild, type A2uiComponentHooks, A2uiNode, A2uiOutlet, A2uiTabsState } from 'ngx-a2ui';

/** Material's tab bar. Unlike in a `mat-tab-group`, every panel is in the DOM and can take the focus at once. */
@Component({
  selector: 'a2ui-mat-tabs',
  imports: [A2uiOutlet, MatTabLink, MatTabNav, MatTabNavPanel],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <div
      mat-tab-nav-bar
      [tabPanel]="panel"
      [attr.aria-label]="node.ariaLabel()"
      [attr.aria-description]="node.ariaDescription()"
    >
      @for (tab of tabs(); track $index) {
        <!-- eslint-disable-next-line @angular-eslint/template/click-events-have-key-events, @angular-eslint/template/interactive-supports-focus -- Material makes it a tab, with its keys. -->
        <div
          mat-tab-link
          [id]="node.domId + '-tab-' + $index"
          [active]="$index === state.selected()"
          (click)="state.select($index)"
        >
          {{ tab.title }}
        </div>
      }
    </div>
    <mat-tab-nav-panel #panel class="a2ui-focusable" tabindex="0" [id]="node.domId + '-panel'">
      @for (tab of tabs(); track $index) {
        <div [hidden]="$index !== state.selected()"><ng-container [a2uiOutlet]="tab.child" /></div>
      }
    </mat-tab-nav-panel>
  `,
})
export class A2uiMatTabs implements A2uiComponentHooks {
  readonly tabs = input<{ title: string; child: A2uiChild | undefined }[]>([]);

  protected readonly node = inject(A2uiNode);
  protected readonly state = new A2uiTabsState(this.tabs);

  reveal(child: A2uiChild): void {
    this.state.reveal(child);
  }
}
