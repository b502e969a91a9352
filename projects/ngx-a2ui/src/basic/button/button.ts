import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { basicComponents } from 'ngx-a2ui/protocol';
import { A2uiComponentTemplate } from '../../catalog/component-template';
import { A2uiOutlet } from '../../render/outlet';

/** Holds the template of Button. A refused button stays focusable, so that a press can say why. */
@Component({
  selector: 'a2ui-button',
  imports: [A2uiComponentTemplate, A2uiOutlet],
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styleUrl: './button.css',
  template: `
    <ng-template [a2uiComponent]="schema" let-props let-node="node">
      @let errors = node.errors();
      @let locked = node.disabled() || node.busy();
      @let notices = node.notices();
      <button
        type="button"
        [id]="node.domId"
        [className]="locked ? classes[props.variant()] + ' a2ui-locked' : classes[props.variant()]"
        [attr.aria-disabled]="node.invalid() || locked || null"
        [attr.aria-describedby]="errors.length || notices.length ? node.domId + '-errors' : null"
        (click)="props.action()"
      >
        <ng-container a2uiOutletAlone [a2uiOutlet]="props.child()" />
      </button>
      @if (errors.length) {
        <div
          class="a2ui-button-errors"
          [attr.role]="node.announces() ? 'alert' : null"
          [id]="node.domId + '-errors'"
        >
          {{ node.errors().join('\\n') }}
        </div>
      } @else if (notices.length) {
        <div
          class="a2ui-button-errors"
          [attr.role]="node.announces() ? 'status' : null"
          [id]="node.domId + '-errors'"
        >
          @for (notice of node.notices(); track $index) {
            <div class="a2ui-notice" [attr.data-severity]="notice.severity">{{ notice.message }}</div>
          }
        </div>
      }
    </ng-template>
  `,
})
export class A2uiButton {
  protected readonly schema = basicComponents.Button;
  protected readonly classes = {
    default: 'a2ui-button',
    primary: 'a2ui-button a2ui-primary',
    borderless: 'a2ui-button a2ui-borderless',
  };
}
