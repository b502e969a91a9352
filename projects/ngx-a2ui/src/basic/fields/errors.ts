import { ChangeDetectionStrategy, Component, inject, ViewEncapsulation } from '@angular/core';
import { A2uiNode } from '../../render/node-api';
import { injectShownErrors } from './press';

/** Shows and announces a field's messages. Every field has one, so it also carries the styles that they share. */
@Component({
  selector: 'a2ui-errors',
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styleUrl: './fields.css',
  host: { 'aria-live': 'polite', '[id]': 'node.domId + "-errors"' },
  template: `
    @for (message of messages(); track $index) {
      <div>{{ message }}</div>
    }
  `,
})
export class A2uiErrors {
  protected readonly node = inject(A2uiNode);
  protected readonly messages = injectShownErrors();
}
