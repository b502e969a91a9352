// A catalog in the two formats of v0.9: a `catalog.json`, and an entry of `inlineCatalogs`.
import {
  COMMON_PROPS,
  formatPointer,
  type A2uiFunction,
  type CatalogSchema,
  type ComponentSchema,
  type ReturnTypeName,
} from 'ngx-a2ui/protocol/internal';
import { indexCatalog } from './component';
import { fieldsSchema, type CommonTypes, type JsonSchema } from './prop-schema';

/** A catalog as the client capabilities describe it. */
export interface A2uiInlineCatalog {
  catalogId: string;
  components: Record<string, JsonSchema>;
  functions: { name: string; description: string; parameters: JsonSchema; returnType: ReturnTypeName }[];
  theme: Record<string, JsonSchema>;
}

const DYNAMIC_TYPES: Partial<Record<ReturnTypeName, string>> = {
  string: 'DynamicString',
  number: 'DynamicNumber',
  boolean: 'DynamicBoolean',
  array: 'DynamicStringList',
};

function commonType(name: string): JsonSchema {
  return { $ref: `https://a2ui.org/specification/v0_9/common_types.json#/$defs/${name}` };
}

function commonTypes(): CommonTypes {
  return {
    dynamic: (type) => commonType(DYNAMIC_TYPES[type] ?? 'DynamicValue'),
    binding: commonType('DataBinding'),
    child: commonType('ComponentId'),
    children: commonType('ChildList'),
    action: commonType('Action'),
    check: commonType('CheckRule'),
  };
}

function themeProperties(): Record<string, JsonSchema> {
  return {
    primaryColor: { type: 'string', pattern: '^#[0-9a-fA-F]{6}$', description: "The agent's colour." },
    iconUrl: { type: 'string', format: 'uri', description: "The agent's icon." },
    agentDisplayName: { type: 'string', description: "The agent's name." },
  };
}

/** It refers to nothing else in its catalog, so that it can also stand in an inline one, which has no `$defs`. */
function componentSchema({ name, description, props }: ComponentSchema): JsonSchema {
  const { properties, required } = fieldsSchema({ weight: COMMON_PROPS.weight, ...props }, commonTypes());
  const own = {
    type: 'object',
    properties: { component: { const: name }, ...properties },
    required: ['component', ...required],
  };
  return {
    type: 'object',
    description,
    allOf: [commonType('ComponentCommon'), own],
    unevaluatedProperties: false,
  };
}

function parametersSchema({ args, needsOneOf }: A2uiFunction): JsonSchema & { required: string[] } {
  return {
    ...fieldsSchema(args, commonTypes()),
    ...(needsOneOf && { anyOf: needsOneOf.map((name) => ({ required: [name] })) }),
    additionalProperties: false,
  };
}

function callSchema(target: A2uiFunction): JsonSchema {
  const { name, description, returns, needsOneOf } = target;
  const args = parametersSchema(target);
  return {
    type: 'object',
    description,
    properties: { call: { const: name }, args, returnType: returns === 'any' ? {} : { const: returns } },
    required: needsOneOf || args.required.length > 0 ? ['call', 'args'] : ['call'],
    unevaluatedProperties: false,
  };
}

function describeEach<T>(
  entries: ReadonlyMap<string, T>,
  describe: (entry: T) => JsonSchema,
): Record<string, JsonSchema> {
  return Object.fromEntries([...entries].map(([name, entry]) => [name, describe(entry)]));
}

function oneOfSection(section: string, entries: ReadonlyMap<string, unknown>): JsonSchema {
  const oneOf = [...entries.keys()].map((name) => ({
    $ref: `#${encodeURI(formatPointer([section, name]))}`,
  }));
  // An empty `oneOf` is not a valid schema.
  return oneOf.length > 0 ? { oneOf } : { not: {} };
}

/** A catalog's JSON Schema: the `catalog.json` that the protocol's own schemas refer to. */
export function toCatalogJsonSchema(catalog: CatalogSchema): JsonSchema {
  const { components, functions } = indexCatalog(catalog);
  return {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    $id: catalog.id,
    catalogId: catalog.id,
    components: describeEach(components, componentSchema),
    functions: describeEach(functions, callSchema),
    $defs: {
      theme: { type: 'object', properties: themeProperties(), additionalProperties: true },
      anyComponent: oneOfSection('components', components),
      anyFunction: oneOfSection('functions', functions),
    },
  };
}

/**
 * Describes a catalog to an agent that does not know it.
 *
 * ```ts
 * provideA2ui({ catalogs: [shop], inlineCatalogs: [toInlineCatalog(shop)] });
 * ```
 */
export function toInlineCatalog(catalog: CatalogSchema): A2uiInlineCatalog {
  const { components, functions } = indexCatalog(catalog);
  return {
    catalogId: catalog.id,
    components: describeEach(components, componentSchema),
    functions: [...functions.values()].map((target) => ({
      name: target.name,
      description: target.description,
      parameters: parametersSchema(target),
      returnType: target.returns,
    })),
    theme: themeProperties(),
  };
}
