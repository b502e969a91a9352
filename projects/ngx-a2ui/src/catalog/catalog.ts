import type { Type } from '@angular/core';
import type { A2uiFunction, CatalogSchema } from 'ngx-a2ui/protocol';
import { byName } from 'ngx-a2ui/protocol/internal';
import type { A2uiComponent } from './define';

/** The components and functions that a surface can use. The agent picks one by its `id`. */
export interface A2uiCatalog extends CatalogSchema {
  readonly components: readonly A2uiComponent[];
  readonly styles?: Type<unknown>;
  /** The ids of the catalogs that it extends. It also serves a surface that asks for one of those. */
  readonly bases: readonly string[];
  /** A copy with entries added, replaced where the name is taken, or dropped. It keeps its id unless given one. */
  extend(changes: CatalogChanges): A2uiCatalog;
}

interface CatalogChanges extends Partial<CatalogParts> {
  /** The names of the components and functions to drop. */
  readonly without?: readonly string[];
}

interface CatalogParts {
  readonly id: string;
  readonly components: readonly A2uiComponent[];
  readonly functions?: readonly A2uiFunction[];
  /** An empty component, put in the `<a2ui-frame>` of each surface to bring styles for all of it, such as tokens. */
  readonly styles?: Type<unknown>;
}

/** Makes a catalog from scratch. To build on the basic one, use `basicCatalog.extend`. */
export function defineCatalog(parts: CatalogParts): A2uiCatalog {
  return createCatalog(parts, []);
}

function createCatalog(
  { id, components, functions = [], styles }: CatalogParts,
  bases: readonly string[],
): A2uiCatalog {
  const extend = (changes: CatalogChanges): A2uiCatalog => {
    const merge = <T extends { name: string }>(own: readonly T[], added: readonly T[] = []): T[] => [
      ...byName([...own.filter(({ name }) => !changes.without?.includes(name)), ...added]).values(),
    ];
    const parts = {
      components: merge(components, changes.components),
      functions: merge(functions, changes.functions),
      styles: changes.styles ?? styles,
    };
    return createCatalog({ id: changes.id ?? id, ...parts }, [...bases, id]);
  };
  return { id, components, functions, styles, bases, extend };
}
