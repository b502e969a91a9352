import { ChangeDetectionStrategy, Component, inject, input, model } from '@angular/core';
import { A2uiNode } from '../../render/node-api';
import { A2uiControl, A2uiValue, labelClasses, noteBadInput } from './control';
import { A2uiDateTimeState } from './date-time-state';
import { A2uiErrors } from './errors';

/**
 * A date, a time or both. With `form=""`, its limits cannot stop the submit of a host's form.
 * Filling in part of an empty date fires no `input` event, so the keys are watched too.
 */
@Component({
  selector: 'a2ui-date-time-input',
  imports: [A2uiControl, A2uiErrors, A2uiValue],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'a2ui-field' },
  template: `
    <label [for]="node.domId" [className]="labelClasses(node)">{{ label() }}</label>
    <input
      #box
      form=""
      [className]="state.text() ? 'a2ui-input' : 'a2ui-input a2ui-blank'"
      [type]="state.mode()"
      [attr.min]="state.min()"
      [attr.max]="state.max()"
      [a2uiControl]="label()"
      [a2uiValue]="state.text()"
      [disabled]="node.disabled()"
      [attr.aria-required]="node.required() || null"
      (input)="noteBadInput(node, $event); state.edit(box.value)"
      (keydown)="noteBadInput(node, $event)"
      (keyup)="noteBadInput(node, $event)"
      (blur)="noteBadInput(node, $event)"
    />
    <a2ui-errors />
  `,
})
export class A2uiDateTimeInput {
  readonly label = input('');
  readonly value = model('');
  readonly enableDate = input(false);
  readonly enableTime = input(false);
  readonly min = input('');
  readonly max = input('');

  protected readonly node = inject(A2uiNode);
  protected readonly noteBadInput = noteBadInput;
  protected readonly labelClasses = labelClasses;
  protected readonly state = new A2uiDateTimeState(this);
}
