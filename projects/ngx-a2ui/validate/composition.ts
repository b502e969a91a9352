import { quote, SURFACE_TYPE } from 'ngx-a2ui/protocol/internal';
import type { Component } from './component';
import { listNames } from './wording';

type Components = ReadonlyMap<string, Component>;

/** Reports each component that stands where its own type, or its parent's, does not allow it. */
export function checkComposition(components: Components): void {
  const only = (names: readonly string[]): string => (names.length ? `only ${listNames(names)}` : 'nothing');
  const root = components.get('root');
  const above = root?.schema?.allowedParents;
  if (above && !above.includes(SURFACE_TYPE)) {
    root.place.unworkable(`cannot be the root; ${only(above)} may hold it`);
  }
  for (const { schema: parent, references } of components.values()) {
    for (const { id, place } of references) {
      const child = components.get(id)?.schema;
      if (!parent || !child) continue;
      const found = `refers to the ${child.name} ${quote(id)}`;
      if (parent.allowedChildren?.includes(child.name) === false) {
        place.unworkable(`${found}, but ${parent.name} may hold ${only(parent.allowedChildren)}`);
      } else if (child.allowedParents?.includes(parent.name) === false) {
        place.unworkable(`${found}, which ${only(child.allowedParents)} may hold`);
      }
    }
  }
}

/** Reports each `@index` that the root leads to with no template on the way. */
export function checkIndexes(components: Components): void {
  const outside = new Set(['root']);
  for (const id of outside) {
    const { references = [], indexes = [] } = components.get(id) ?? {};
    for (const reference of references) if (reference.list === undefined) outside.add(reference.id);
    for (const place of indexes) {
      place.unworkable('calls "@index" outside a template; use it in a component that repeats over a list');
    }
  }
}
