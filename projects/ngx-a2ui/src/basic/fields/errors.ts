import { ChangeDetectionStrategy, Component, inject, ViewEncapsulation } from '@angular/core';
import { A2uiNode } from '../../render/node-api';
import { Press } from './press';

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
  // Pressing a button blurs the field. A message shown at once would push the button from under the pointer.
  protected readonly messages = inject(Press).hold(() => this.node.errors());
}
