import { ChangeDetectionStrategy, Component, computed, inject, input, model } from '@angular/core';
import { A2uiNode } from '../../render/node-api';
import { A2uiControl, A2uiValue } from './control';
import { A2uiErrors } from './errors';

interface Option {
  label: string;
  value: string;
}

/** With more options than this, they scroll in a box of their own. */
const MANY = 16;

/** Text without case or accents, for searching. */
const fold = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Radio buttons or check boxes, as a list or as chips, with an optional search box. */
@Component({
  selector: 'a2ui-choice-picker',
  imports: [A2uiControl, A2uiErrors, A2uiValue],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'a2ui-field' },
  template: `
    @let id = node.domId;
    <div class="a2ui-label" [id]="id + '-label'" [class.a2ui-required]="node.required()">
      <ng-container>{{ label() }}</ng-container>
      <!-- ARIA has no required state for a group of check boxes. -->
      @if (multiple() && node.required()) {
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
        [a2uiValue]="query()"
        [disabled]="node.disabled()"
        (input)="query.set(search.value)"
        (keydown.enter)="$event.preventDefault()"
      />
    }
    <div
      class="a2ui-options"
      [class.a2ui-chips]="displayStyle() === 'chips'"
      [class.a2ui-many]="many()"
      [a2uiControl]="label()"
      [attr.role]="multiple() ? 'group' : 'radiogroup'"
      [attr.aria-labelledby]="label() && !node.ariaLabel() ? id + '-label' : null"
      [attr.aria-required]="(!multiple() && node.required()) || null"
    >
      @for (option of shown(); track option.value) {
        <label class="a2ui-option">
          <input
            class="a2ui-focusable"
            [type]="multiple() ? 'checkbox' : 'radio'"
            [name]="id"
            [value]="option.value"
            [a2uiValue]="chosen().has(option.value)"
            [disabled]="node.disabled()"
            (change)="choose(option.value)"
          />
          <span>{{ option.label || option.value }}</span>
        </label>
      }
    </div>
    @if (filterable()) {
      <div class="a2ui-hint" role="status">{{ query() && !shown().length ? node.labels.noMatches : '' }}</div>
    }
    <a2ui-errors />
  `,
})
export class A2uiChoicePicker {
  readonly label = input('');
  readonly variant = input<'multipleSelection' | 'mutuallyExclusive'>('mutuallyExclusive');
  readonly options = input<Option[]>([]);
  readonly value = model<string[]>([]);
  readonly displayStyle = input<'checkbox' | 'chips'>('checkbox');
  readonly filterable = input(false);

  protected readonly node = inject(A2uiNode);
  protected readonly query = this.node.state('query', '');
  protected readonly multiple = computed(() => this.variant() === 'multipleSelection');
  protected readonly many = computed(() => this.options().length > MANY);

  /** Two options with one value cannot be told apart, so they are one. */
  private readonly byValue = computed(() => new Map(this.options().map((option) => [option.value, option])));

  protected readonly chosen = computed(() => {
    const known = this.value().filter((value) => this.byValue().has(value));
    return new Set(this.multiple() ? known : known.slice(0, 1));
  });

  protected readonly shown = computed(() => {
    const options = [...this.byValue().values()];
    const query = this.filterable() && fold(this.query().trim());
    return query ? options.filter(({ label, value }) => fold(label || value).includes(query)) : options;
  });

  protected choose(option: string): void {
    this.value.update((values) => {
      if (!this.multiple()) return [option];
      return values.includes(option) ? values.filter((value) => value !== option) : [...values, option];
    });
  }
}
