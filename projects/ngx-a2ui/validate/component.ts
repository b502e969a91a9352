import {
  COMMON_PROPS,
  isFunctionCall,
  isRecord,
  quote,
  type A2uiFunction,
  type A2uiLimits,
  type CatalogSchema,
  type ComponentDefinition,
  type ComponentSchema,
} from 'ngx-a2ui/protocol/internal';
import type { Place } from './place';
import { checkFields, checkPattern, TEXT, type Reference } from './props';
import { show, suggest } from './wording';

/** A catalog's entries by name. */
export interface CatalogIndex {
  readonly components: ReadonlyMap<string, ComponentSchema>;
  readonly functions: ReadonlyMap<string, A2uiFunction>;
}

const IDENTITY = { id: TEXT, component: TEXT };

export function indexCatalog({ components, functions }: CatalogSchema): CatalogIndex {
  return {
    components: new Map(components.map((entry) => [entry.name, entry])),
    functions: new Map(functions.map((entry) => [entry.name, entry])),
  };
}

/** Checks an `updateComponents` list, and gives each id's children. With no catalog, props cannot be judged. */
export function checkComponents(
  definitions: readonly unknown[],
  list: Place,
  catalog: CatalogIndex | undefined,
  limits: A2uiLimits,
): Map<string, Reference[]> {
  const defined = new Map<string, Reference[]>();
  for (const [index, definition] of definitions.entries()) {
    if (!isRecord(definition)) {
      list.at(index).malformed(`must be an object with "id" and "component", not ${show(definition)}`);
      continue;
    }
    const { id, component: type } = definition;
    const schema = catalog?.components.get(type as string);
    const name = `${schema?.name ?? 'component'} ${typeof id === 'string' ? quote(id) : `at index ${index}`}`;
    const place = list.at(index).with({ title: `${list.origin.title}, ${name}`, subject: 'the component' });
    const walk = { functions: catalog?.functions ?? new Map(), limits, references: [], depth: 0 };
    if (schema) {
      checkFields({ ...IDENTITY, ...COMMON_PROPS, ...schema.props }, definition, place, walk);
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
    defined.set(id, walk.references);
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
