import { ChangeDetectionStrategy, Component, inject, input, model, ViewEncapsulation } from '@angular/core';
import { A2uiNode } from '../../render/node-api';
import { A2uiControl, A2uiValue } from './control';
import { A2uiErrors } from './errors';

/** A box to tick. */
@Component({
  selector: 'a2ui-check-box',
  imports: [A2uiControl, A2uiErrors, A2uiValue],
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styleUrl: './fields.css',
  template: `
    <label class="a2ui-option">
      <input
        #box
        class="a2ui-focusable"
        type="checkbox"
        [a2uiControl]="node"
        [label]="label()"
        [a2uiValue]="value()"
        [disabled]="node.disabled()"
        [attr.aria-required]="node.required() || null"
        (change)="value.set(box.checked)"
      />
      <span [class.a2ui-required]="node.required()">{{ label() }}</span>
    </label>
    <a2ui-errors [node]="node" [messages]="node.errors().length ? node.errors() : node.notices()" />
  `,
})
export class A2uiCheckBox {
  readonly label = input('');
  readonly value = model(false);

  protected readonly node = inject(A2uiNode);
}
