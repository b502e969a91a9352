import type { BrokenLimit } from './date-range';
import type { A2uiFunction } from './function';
import type { CheckRule, ComponentDefinition } from './messages';
import { prop, type PropSpecs } from './prop';

/** A component type without its view: all that a backend needs to validate it or describe it to a model. */
export interface ComponentSchema<P extends PropSpecs = PropSpecs> {
  readonly name: string;
  readonly description: string;
  readonly props: P;
  /** For validation: the only types that may hold it, with `Surface` for the root. */
  readonly allowedParents?: readonly string[];
  /** For validation: the only types that it may hold. */
  readonly allowedChildren?: readonly string[];
  /** Rewrites a definition that models often get wrong, where the meaning is clear. It must not change its argument. */
  normalize?(definition: ComponentDefinition): ComponentDefinition;
  /** Checks that follow from other props, such as a pattern. `value` is a binding to what the input holds. */
  impliedChecks?(definition: ComponentDefinition, value: unknown): readonly Partial<CheckRule>[];
  /** The limit that a date or time input's value has passed, which fails it. `read` gives a prop's value. */
  brokenLimit?(read: (prop: string) => unknown, timeZone: string | undefined): BrokenLimit | undefined;
  /** The input holds a secret, which a snapshot leaves out. */
  isSecret?(definition: ComponentDefinition): boolean;
  /** The action submits the form: it is refused while a value that it sends is invalid, and Enter fires it. */
  isPrimary?(definition: ComponentDefinition): boolean;
}

/** A catalog without its views. */
export interface CatalogSchema {
  readonly id: string;
  readonly components: readonly ComponentSchema[];
  readonly functions: readonly A2uiFunction[];
}

/** The props that every component has. */
export const COMMON_PROPS = /* @__PURE__ */ (() => ({
  weight: prop.number({
    literal: true,
    optional: true,
    description: 'Share of the space in a Row or Column, like flex-grow.',
  }),
  accessibility: prop.object(
    { label: prop.string({ optional: true }), description: prop.string({ optional: true }) },
    { optional: true, open: true, description: 'Name and description for assistive technology.' },
  ),
}))();

/** A catalog's entries by name. A later one replaces an earlier one. */
export function byName<T extends { readonly name: string }>(entries: readonly T[]): ReadonlyMap<string, T> {
  return new Map(entries.map((entry) => [entry.name, entry]));
}
