import { type A2uiFunction, byName, matchName, readCatalogId } from 'ngx-a2ui/protocol/internal';
import type { A2uiCatalog } from './catalog';
import type { A2uiComponent } from './define';

/** A catalog, ready for look-ups by name. */
export class CatalogIndex {
  readonly functions: ReadonlyMap<string, A2uiFunction>;
  private readonly components: ReadonlyMap<string, A2uiComponent>;

  constructor(readonly source: A2uiCatalog) {
    this.components = byName(source.components);
    this.functions = byName(source.functions);
  }

  /** A component type, whatever its case: `Checkbox` is `CheckBox`. */
  component(name: string): A2uiComponent | undefined {
    return (
      this.components.get(name) ?? this.components.get(matchName(name, [...this.components.keys()]) ?? name)
    );
  }
}

/** The catalog that an id names, or else one that extends it. */
export function findCatalog(catalogs: readonly A2uiCatalog[], id: string): A2uiCatalog | undefined {
  const exact = catalogs.find((catalog) => catalog.id === id);
  if (exact) return exact;
  const known = readCatalogId(id);
  return (
    catalogs.find((catalog) => catalog.id === known) ??
    catalogs.find((catalog) => catalog.bases.includes(known))
  );
}
