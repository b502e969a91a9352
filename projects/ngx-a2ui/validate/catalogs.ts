import {
  byName,
  narrowCatalog,
  quote,
  type A2uiFunction,
  type A2uiVersion,
  type CatalogSchema,
  type ComponentSchema,
} from 'ngx-a2ui/protocol/internal';
import type { Place } from './place';

/** A catalog's entries by name, as one version has them. */
export interface CatalogIndex {
  readonly id: string;
  readonly components: ReadonlyMap<string, ComponentSchema>;
  readonly functions: ReadonlyMap<string, A2uiFunction>;
}

export function indexCatalog(catalog: CatalogSchema, version: A2uiVersion): CatalogIndex {
  const { id, components, functions } = narrowCatalog(catalog, version);
  return {
    id,
    components: byName(components),
    functions: byName(functions),
  };
}

/** The catalog with an id, if that is text. One that is not on offer is reported at `place`. */
export function findCatalog(
  catalogs: readonly CatalogIndex[],
  id: unknown,
  place: Place,
): CatalogIndex | undefined {
  if (typeof id !== 'string') return undefined;
  const found = catalogs.find((catalog) => catalog.id === id);
  if (found) return found;
  const offered = catalogs.map((catalog) => JSON.stringify(catalog.id)).join(' or ');
  return void place.unworkable(`names the unknown catalog ${quote(id)}; use ${offered}`);
}
