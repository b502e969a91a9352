import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatError } from '@angular/material/form-field';
import { A2uiNode } from 'ngx-a2ui';

/** Shows and announces the messages of a control that has no form field. */
@Component({
  selector: 'a2ui-mat-errors',
  imports: [MatError],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'a2ui-mat-errors', 'aria-live': 'polite' },
  template: `
    @if (messages().length) {
      <mat-error [id]="node.domId + '-errors'">
        @for (message of messages(); track $index) {
          <div [attr.aria-live]="node.announces() ? null : 'off'">{{ message }}</div>
        }
      </mat-error>
    }
  `,
})
export class A2uiMatErrors {
  readonly messages = input.required<readonly string[]>();

  protected readonly node = inject(A2uiNode);
}
