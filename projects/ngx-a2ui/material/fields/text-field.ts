import { ChangeDetectionStrategy, Component, inject, input, model } from '@angular/core';
import { MatError, MatFormField, MatInput, MatLabel } from '@angular/material/input';
import { A2uiNode, A2uiValue } from 'ngx-a2ui';
import { A2uiMatControl, floats, nameOf } from './control';
import { A2uiMatNotices } from './notices';

/** A form field for text. With `form=""`, an unreadable number cannot stop the submit of a host's form. */
@Component({
  selector: 'a2ui-mat-text-field',
  // A2uiValue goes before MatInput, which floats the label by the text that it finds.
  imports: [A2uiValue, A2uiMatControl, A2uiMatNotices, MatError, MatFormField, MatInput, MatLabel],
  changeDetection: ChangeDetectionStrategy.OnPush,
  // With a tabindex, a click on the field's padding does not count as leaving it.
  host: { class: 'a2ui-field a2ui-mat-field', tabindex: '-1' },
  template: `
    @if (label() && !floats(label())) {
      <label class="a2ui-mat-label" [for]="node.domId" [class.a2ui-mat-required]="node.required()">{{
        label()
      }}</label>
    }
    <mat-form-field subscriptSizing="dynamic">
      @if (floats(label())) {
        <mat-label [class.a2ui-mat-required]="node.required()">{{ label() }}</mat-label>
      }
      @if (variant() === 'longText') {
        <textarea
          #area
          matInput
          rows="3"
          [id]="node.domId"
          [a2uiMatControl]="node.errors()"
          [a2uiValue]="value()"
          [placeholder]="placeholder()"
          [disabled]="node.disabled()"
          [attr.aria-label]="nameOf(node, label())"
          (input)="value.set(area.value)"
        ></textarea>
      } @else {
        <input
          #line
          matInput
          form=""
          [id]="node.domId"
          [type]="variant() === 'number' ? 'number' : variant() === 'obscured' ? 'password' : 'text'"
          [a2uiMatControl]="node.errors()"
          [a2uiValue]="value()"
          [placeholder]="placeholder()"
          [disabled]="node.disabled()"
          [attr.step]="variant() === 'number' ? 'any' : null"
          [attr.aria-label]="nameOf(node, label())"
          (input)="node.setBadInput(line.validity.badInput); value.set(line.value)"
          (blur)="node.setBadInput(line.validity.badInput)"
        />
      }
      <mat-error [id]="node.domId + '-errors'">
        @for (message of node.errors(); track $index) {
          <div [attr.aria-live]="node.announces() ? null : 'off'">{{ message }}</div>
        }
      </mat-error>
    </mat-form-field>
    <a2ui-mat-notices [node]="node" />
  `,
})
export class A2uiMatTextField {
  readonly label = input('');
  readonly value = model('');
  readonly placeholder = input('');
  readonly variant = input<'longText' | 'number' | 'shortText' | 'obscured'>('shortText');

  protected readonly node = inject(A2uiNode);
  protected readonly floats = floats;
  protected readonly nameOf = nameOf;
}
