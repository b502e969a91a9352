import { ChangeDetectionStrategy, Component, inject, input, model } from '@angular/core';
import { A2uiNode } from '../../render/node-api';
import { A2uiChoiceState } from './choice-state';
import { A2uiControl, A2uiValue, labelClasses } from './control';
import { A2uiErrors } from './errors';
import { A2uiOptions } from './options';

/** Radio buttons or check boxes, as a list or as chips, with an optional search box. */
@Component({
  selector: 'a2ui-choice-picker',
  imports: [A2uiControl, A2uiErrors, A2uiOptions, A2uiValue],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'a2ui-field' },
  template: `
    @let id = node.domId;
    <div [id]="id + '-label'" [className]="labelClasses(node)">
      <ng-container>{{ label() }}</ng-container>
      <!-- ARIA has no required state for a group of check boxes. -->
      @if (state.multiple() && node.required()) {
        <span class="a2ui-unseen">, {{ node.labels.required }}</span>
      }
    </div>
    @if (filterable()) {
      <input
        #search
        class="a2ui-input"
        type="search"
        autocomplete="off"
        [placeholder]="node.labels.filter"
        [attr.aria-label]="node.labels.filter"
        [attr.aria-describedby]="id + '-label'"
        [attr.aria-controls]="id"
        [a2uiValue]="state.query()"
        [disabled]="node.disabled()"
        (input)="state.query.set(search.value)"
      />
    }
    <div
      [className]="
        'a2ui-options' +
        (displayStyle() === 'chips' ? ' a2ui-chips' : '') +
        (state.many() ? ' a2ui-many' : '')
      "
      [a2uiOptions]="state"
      [a2uiControl]="label()"
      [attr.role]="state.multiple() ? 'group' : 'radiogroup'"
      [attr.aria-labelledby]="label() && !node.ariaLabel() ? id + '-label' : null"
      [attr.aria-required]="(!state.multiple() && node.required()) || null"
    ></div>
    @if (filterable()) {
      <div class="a2ui-hint" role="status">
        {{ state.query() && !state.shown().length ? node.labels.noMatches : '' }}
      </div>
    }
    <a2ui-errors />
  `,
})
export class A2uiChoicePicker {
  readonly label = input('');
  readonly variant = input<'multipleSelection' | 'mutuallyExclusive'>('mutuallyExclusive');
  readonly options = input<{ label: string; value: string }[]>([]);
  readonly value = model<string[]>([]);
  readonly displayStyle = input<'checkbox' | 'chips'>('checkbox');
  readonly filterable = input(false);

  protected readonly node = inject(A2uiNode);
  protected readonly labelClasses = labelClasses;
  protected readonly state = new A2uiChoiceState(this);
}
