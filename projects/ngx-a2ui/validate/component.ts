import {
  isFunctionCall,
  isRecord,
  quote,
  type ComponentDefinition,
  type ComponentSchema,
} from 'ngx-a2ui/protocol/internal';
import { findCatalog } from './catalogs';
import { TEXT } from './dialect';
import type { Place } from './place';
import { checkFields, checkPattern, startWalk, type Reference, type Scope } from './props';
import { show, suggest } from './wording';

/** What the checks of a whole surface need to know of one component. */
export interface Component {
  readonly schema: ComponentSchema | undefined;
  readonly place: Place;
  readonly references: readonly Reference[];
  /** Where it calls `@index`. */
  readonly indexes: readonly Place[];
}

const IDENTITY = { id: TEXT, component: TEXT };

/** Checks a list of components, and gives them by id. With no catalog, props cannot be judged. */
export function checkComponents(
  definitions: readonly unknown[],
  list: Place,
  scope: Scope,
): Map<string, Component> {
  const { common } = scope.dialect;
  const defined = new Map<string, Component>();
  for (const [index, definition] of definitions.entries()) {
    if (!isRecord(definition)) {
      list.at(index).malformed(`must be an object with "id" and "component", not ${show(definition)}`);
      continue;
    }
    const { id, component: type } = definition;
    const ownId = '@catalogId' in common ? definition['@catalogId'] : undefined;
    const catalog = findCatalog(scope.catalogs, ownId, list.at(index).at('@catalogId')) ?? scope.catalog;
    const schema = catalog?.components.get(type as string);
    const name = `${schema?.name ?? 'component'} ${typeof id === 'string' ? quote(id) : `at index ${index}`}`;
    const place = list.at(index).with({ title: `${list.origin.title}, ${name}`, subject: 'the component' });
    const walk = startWalk(scope);
    if (schema) {
      checkFields({ ...IDENTITY, ...common, ...schema.props }, definition, place, walk);
      checkImpliedPatterns(schema, definition as ComponentDefinition, place);
    } else {
      checkFields(IDENTITY, definition, place, walk, true);
      if (catalog && typeof type === 'string') {
        const cure = suggest(type, [...catalog.components.keys()]);
        place.at('component').malformed(`names the unknown type ${quote(type)}; ${cure}`);
      }
    }
    if (typeof id !== 'string') continue;
    if (defined.has(id))
      place.at('id').unworkable('is used twice in this message; give each component its own id');
    defined.set(id, { schema, place, references: walk.references, indexes: walk.indexes });
  }
  return defined;
}

/** Finds the props that become a `regex` check, such as `validationRegexp`. */
function checkImpliedPatterns(schema: ComponentSchema, definition: ComponentDefinition, place: Place): void {
  for (const { condition } of schema.impliedChecks?.(definition, '') ?? []) {
    const pattern = isFunctionCall(condition) && condition.call === 'regex' && condition.args?.['pattern'];
    if (typeof pattern !== 'string') continue;
    const key = Object.keys(schema.props).findLast((name) => definition[name] === pattern);
    checkPattern(pattern, key ? place.at(key) : place);
  }
}
