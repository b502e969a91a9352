import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { basicComponents } from 'ngx-a2ui/protocol';
import { A2uiComponentTemplate } from '../../catalog/component-template';
import { A2uiControl, A2uiValue } from './control';
import { A2uiErrors } from './errors';

/** Holds the template of TextField, the one input that forms and lists have by the hundred. */
@Component({
  selector: 'a2ui-text-field',
  imports: [A2uiComponentTemplate, A2uiControl, A2uiErrors, A2uiValue],
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styleUrl: './fields.css',
  template: `
    <ng-template [a2uiComponent]="schema" let-props let-node="node">
      @let label = props.label();
      @let variant = props.variant();
      @let required = node.required();
      <div class="a2ui-field a2ui-text-field" (focusout)="node.leave($event)">
        <label [attr.class]="required ? 'a2ui-label a2ui-required' : 'a2ui-label'" [for]="node.domId">{{
          label
        }}</label>
        @if (variant === 'longText') {
          <textarea
            #area
            class="a2ui-input"
            rows="3"
            [a2uiControl]="node"
            [label]="label"
            [a2uiValue]="props.value()"
            [disabled]="node.disabled()"
            [attr.aria-required]="required || null"
            (input)="props.value.set(area.value)"
          ></textarea>
        } @else {
          <input
            #line
            class="a2ui-input"
            [type]="types[variant]"
            [attr.step]="variant === 'number' ? 'any' : null"
            [a2uiControl]="node"
            [label]="label"
            [a2uiValue]="props.value()"
            [disabled]="node.disabled()"
            [attr.aria-required]="required || null"
            (input)="props.value.set(line.value)"
          />
        }
        <a2ui-errors [id]="node.domId + '-errors'" [messages]="node.errors()" />
      </div>
    </ng-template>
  `,
})
export class A2uiTextField {
  protected readonly schema = basicComponents.TextField;
  protected readonly types = { shortText: 'text', number: 'number', obscured: 'password' };
}
