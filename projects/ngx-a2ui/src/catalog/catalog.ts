import type { A2uiFunction, CatalogSchema } from 'ngx-a2ui/protocol';
import type { A2uiComponent } from './define';

/** The components and functions that a surface can use. The agent picks one by its `id`. */
export interface A2uiCatalog extends CatalogSchema {
  readonly components: readonly A2uiComponent[];
  /** A copy with entries added, or replaced where the name is taken. It keeps the id unless given a new one. */
  extend(changes: Partial<CatalogParts>): A2uiCatalog;
}

interface CatalogParts {
  readonly id: string;
  readonly components: readonly A2uiComponent[];
  readonly functions?: readonly A2uiFunction[];
}

export function byName<T extends { readonly name: string }>(entries: readonly T[]): ReadonlyMap<string, T> {
  return new Map(entries.map((entry) => [entry.name, entry]));
}

/** Makes a catalog from scratch. To build on the basic one, use `basicCatalog.extend`. */
export function defineCatalog({ id, components, functions = [] }: CatalogParts): A2uiCatalog {
  return {
    id,
    components,
    functions,
    extend: (changes) =>
      defineCatalog({
        id: changes.id ?? id,
        components: [...byName([...components, ...(changes.components ?? [])]).values()],
        functions: [...byName([...functions, ...(changes.functions ?? [])]).values()],
      }),
  };
}
