import { ChangeDetectionStrategy, Component, inject, input, model } from '@angular/core';
import { A2uiNode } from '../../render/node-api';
import { A2uiControl, A2uiValue } from './control';
import { A2uiErrors } from './errors';

/** A text input of one or several lines. */
@Component({
  selector: 'a2ui-text-field',
  imports: [A2uiControl, A2uiErrors, A2uiValue],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'a2ui-field' },
  template: `
    <label class="a2ui-label" [for]="node.domId" [class.a2ui-required]="node.required()">{{ label() }}</label>
    @if (variant() === 'longText') {
      <textarea
        #area
        class="a2ui-input"
        rows="3"
        [a2uiControl]="label()"
        [a2uiValue]="value()"
        [disabled]="node.disabled()"
        [attr.aria-required]="node.required() || null"
        (input)="value.set(area.value)"
      ></textarea>
    } @else {
      <input
        #line
        class="a2ui-input"
        [type]="types[variant()]"
        [attr.step]="variant() === 'number' ? 'any' : null"
        [a2uiControl]="label()"
        [a2uiValue]="value()"
        [disabled]="node.disabled()"
        [attr.aria-required]="node.required() || null"
        (input)="value.set(line.value)"
      />
    }
    <a2ui-errors />
  `,
})
export class A2uiTextField {
  readonly label = input('');
  readonly value = model('');
  readonly variant = input<'longText' | 'number' | 'shortText' | 'obscured'>('shortText');

  protected readonly node = inject(A2uiNode);
  protected readonly types: Record<string, string> = {
    shortText: 'text',
    number: 'number',
    obscured: 'password',
  };
}
