import { ChangeDetectionStrategy, Component, computed, inject, input, model } from '@angular/core';
import { MatCheckbox } from '@angular/material/checkbox';
import { MatChipListbox, MatChipOption } from '@angular/material/chips';
import { MatFormField, MatInput, MatLabel } from '@angular/material/input';
import { MatRadioButton, MatRadioGroup } from '@angular/material/radio';
import { A2uiChoiceState, A2uiNode, A2uiValue } from 'ngx-a2ui';
import { A2uiMatChosen, A2uiMatControl, nameOf } from './control';
import { A2uiMatErrors } from './errors';
import { A2uiMatNotices } from './notices';

/** Material radio buttons, check boxes or chips, with an optional search box. */
@Component({
  selector: 'a2ui-mat-choice-picker',
  imports: [
    A2uiValue,
    A2uiMatChosen,
    A2uiMatControl,
    A2uiMatErrors,
    A2uiMatNotices,
    MatCheckbox,
    MatChipListbox,
    MatChipOption,
    MatFormField,
    MatInput,
    MatLabel,
    MatRadioButton,
    MatRadioGroup,
  ],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'a2ui-field a2ui-mat-field', tabindex: '-1' },
  template: `
    @let id = node.domId;
    @let name = nameOf(node, label());
    @let labelId = name ? null : id + '-label';
    @let chips = displayStyle() === 'chips';
    <div class="a2ui-mat-label" [id]="id + '-label'" [class.a2ui-mat-required]="node.required()">
      <ng-container>{{ label() }}</ng-container>
      <!-- ARIA has no required state for a group of check boxes. -->
      @if (!chips && state.multiple() && node.required()) {
        <span class="a2ui-mat-unseen">, {{ node.labels.required }}</span>
      }
    </div>
    @if (filterable()) {
      <mat-form-field class="a2ui-mat-search" subscriptSizing="dynamic">
        <mat-label>{{ node.labels.filter }}</mat-label>
        <input
          #search
          matInput
          type="search"
          autocomplete="off"
          [id]="id + '-search'"
          [a2uiValue]="state.query()"
          [disabled]="node.disabled()"
          [aria-describedby]="id + '-label'"
          [attr.aria-controls]="id"
          (input)="state.query.set(search.value)"
        />
      </mat-form-field>
    }
    <div class="a2ui-mat-options" [class.a2ui-mat-many]="state.many()">
      @if (chips) {
        <mat-chip-listbox
          [id]="id"
          [a2uiMatControl]="node.errors()"
          [hidden]="!state.shown().length"
          [multiple]="state.multiple()"
          [disabled]="node.disabled()"
          [attr.aria-label]="name"
          [attr.aria-labelledby]="labelId"
        >
          @for (option of state.shown(); track option.value) {
            <mat-chip-option
              [a2uiMatChosen]="state.chosen().has(option.value)"
              (selectionChange)="$event.isUserInput && state.choose(option.value)"
            >
              {{ option.label || option.value }}
            </mat-chip-option>
          }
        </mat-chip-listbox>
      } @else if (state.multiple()) {
        <div
          role="group"
          [id]="id"
          [a2uiMatControl]="node.errors()"
          [attr.aria-label]="name"
          [attr.aria-labelledby]="labelId"
        >
          @for (option of state.shown(); track option.value) {
            <mat-checkbox
              [id]="id + '-' + $index"
              [value]="option.value"
              [a2uiMatChosen]="state.chosen().has(option.value)"
              [disabled]="node.disabled()"
              (change)="state.choose(option.value)"
            >
              {{ option.label || option.value }}
            </mat-checkbox>
          }
        </div>
      } @else {
        <mat-radio-group
          [id]="id"
          [name]="id"
          [value]="shownChoice()"
          [a2uiMatControl]="node.errors()"
          [disabled]="node.disabled()"
          [attr.aria-label]="name"
          [attr.aria-labelledby]="labelId"
        >
          @for (option of state.shown(); track option.value) {
            <mat-radio-button
              [id]="id + '-' + $index"
              [value]="option.value"
              [a2uiMatChosen]="state.chosen().has(option.value)"
              (change)="state.choose(option.value)"
            >
              {{ option.label || option.value }}
            </mat-radio-button>
          }
        </mat-radio-group>
      }
    </div>
    @if (filterable()) {
      <div class="a2ui-mat-hint" role="status">
        {{ state.query() && !state.shown().length ? node.labels.noMatches : '' }}
      </div>
    }
    <a2ui-mat-errors [messages]="node.errors()" />
    <a2ui-mat-notices [node]="node" />
  `,
})
export class A2uiMatChoicePicker {
  readonly label = input('');
  readonly variant = input<'multipleSelection' | 'mutuallyExclusive'>('mutuallyExclusive');
  readonly options = input<{ label: string; value: string }[]>([]);
  readonly value = model<string[]>([]);
  readonly displayStyle = input<'checkbox' | 'chips'>('checkbox');
  readonly filterable = input(false);

  protected readonly node = inject(A2uiNode);
  protected readonly state = new A2uiChoiceState(this);
  protected readonly nameOf = nameOf;
  /** Radio buttons ask their group which of them Tab stops at, before they hear of a change themselves. */
  protected readonly shownChoice = computed(
    () => this.state.shown().find(({ value }) => this.state.chosen().has(value))?.value ?? null,
  );
}
