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
      <button
        type="button"
        [id]="node.domId"
        [className]="classes[props.variant()]"
        [attr.aria-disabled]="node.invalid() || node.disabled() || node.busy() || null"
        [attr.aria-describedby]="errors.length ? node.domId + '-errors' : null"
        (click)="props.action()"
      >
        <ng-container [a2uiOutlet]="props.child()" />
      </button>
      @if (errors.length) {
        <div class="a2ui-button-errors" role="alert" [id]="node.domId + '-errors'">
          {{ errors.join('\\n') }}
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
