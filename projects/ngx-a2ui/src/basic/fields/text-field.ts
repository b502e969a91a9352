import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';
import { basicComponents } from 'ngx-a2ui/protocol';
import { A2uiComponentTemplate } from '../../catalog/component-template';
import { A2uiControl, A2uiValue, noteBadInput } from './control';
import { A2uiErrors } from './errors';

/**
 * Holds the template of TextField, the one input that forms and lists have by the hundred.
 * With `form=""`, an unreadable number cannot stop the submit of a host's form.
 */
@Component({
  selector: 'a2ui-text-field',
  imports: [A2uiComponentTemplate, A2uiControl, A2uiErrors, A2uiValue],
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styleUrl: './fields.css',
  template: `
    <ng-template [a2uiComponent]="schema" let-props let-node="node">
      <div class="a2ui-field a2ui-text-field" (focusout)="noteBadInput(node, $event); node.leave($event)">
        @let label = props.label();
        @let variant = props.variant();
        @let required = node.required();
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
            [attr.placeholder]="props.placeholder() || null"
            [disabled]="node.disabled()"
            [attr.aria-required]="required || null"
            (input)="props.value.set(area.value)"
          ></textarea>
        } @else {
          <input
            #line
            class="a2ui-input"
            form=""
            [type]="types[variant]"
            [attr.step]="variant === 'number' ? 'any' : null"
            [a2uiControl]="node"
            [label]="label"
            [a2uiValue]="props.value()"
            [attr.placeholder]="props.placeholder() || null"
            [disabled]="node.disabled()"
            [attr.aria-required]="required || null"
            (input)="noteBadInput(node, $event); props.value.set(line.value)"
          />
        }
        <a2ui-errors [node]="node" [messages]="node.errors().length ? node.errors() : node.notices()" />
      </div>
    </ng-template>
  `,
})
export class A2uiTextField {
  protected readonly schema = basicComponents.TextField;
  protected readonly noteBadInput = noteBadInput;
  protected readonly types = { shortText: 'text', number: 'number', obscured: 'password' };
}
