import { computed, inject, type Signal, type WritableSignal } from '@angular/core';
import { A2uiNode } from '../../render/node-api';

interface Option {
  label: string;
  value: string;
}

/** With more options than this, they scroll in a box of their own. */
const MANY = 16;

/** Text without case or accents, for searching. */
const fold = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** What a view of ChoicePicker shows and writes, from its props. Create it in the component's injection context. */
export class A2uiChoiceState {
  constructor(
    private readonly props: {
      variant: Signal<string>;
      options: Signal<readonly Option[]>;
      filterable: Signal<boolean>;
      value: WritableSignal<string[]>;
    },
  ) {}

  /** The text in the search box. */
  readonly query = inject(A2uiNode).state('query', '');
  readonly multiple = computed(() => this.props.variant() === 'multipleSelection');
  /** Whether the options should scroll in a box of their own. */
  readonly many = computed(() => this.props.options().length > MANY);

  /** Two options with one value cannot be told apart, so they are one. */
  private readonly byValue = computed(
    () => new Map(this.props.options().map((option) => [option.value, option])),
  );

  /** The values to show as chosen. */
  readonly chosen = computed(() => {
    const known = this.props.value().filter((value) => this.has(value));
    return new Set(this.multiple() ? known : known.slice(0, 1));
  });

  /** The options that match the search. */
  readonly shown = computed(() => {
    const options = [...this.byValue().values()];
    const query = this.props.filterable() && fold(this.query().trim());
    return query ? options.filter(({ label, value }) => fold(label || value).includes(query)) : options;
  });

  /** Whether an option has this value, whatever the search. */
  has(value: string): boolean {
    return this.byValue().has(value);
  }

  /** Picks an option, or toggles it where several may be chosen. */
  choose(option: string): void {
    this.props.value.update((values) => {
      if (!this.multiple()) return [option];
      return values.includes(option) ? values.filter((value) => value !== option) : [...values, option];
    });
  }
}
