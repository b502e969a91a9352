// A catalog as a `catalog.json` and as an entry of `inlineCatalogs`. In v0.9 those differ; in 1.0 they are the same.
import {
  COMMON_PROPS,
  formatPointer,
  V1,
  type A2uiFunction,
  type A2uiVersion,
  type CatalogSchema,
  type ComponentSchema,
  type ReturnTypeName,
  type Versioned,
} from 'ngx-a2ui/protocol/internal';
import { indexCatalog } from './catalogs';
import { COLOUR, THEME } from './dialect';
import { fieldsSchema, type CommonTypes, type JsonSchema } from './prop-schema';

/** A catalog as the capabilities of v0.9 describe it. */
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

function commonType(name: string, version: A2uiVersion): JsonSchema {
  const folder = version === V1 ? 'v1_0' : 'v0_9';
  return { $ref: `https://a2ui.org/specification/${folder}/common_types.json#/$defs/${name}` };
}

function commonTypes(version: A2uiVersion): CommonTypes {
  return {
    dynamic: (type) => commonType(DYNAMIC_TYPES[type] ?? 'DynamicValue', version),
    binding: commonType('DataBinding', version),
    child: commonType(version === V1 ? 'Child' : 'ComponentId', version),
    children: commonType('ChildList', version),
    action: commonType('Action', version),
    check: commonType('CheckRule', version),
  };
}

function themeProperties(): Record<string, JsonSchema> {
  const { properties } = fieldsSchema(THEME, commonTypes('v0.9'));
  return { ...properties, primaryColor: { ...properties['primaryColor'], pattern: COLOUR.source } };
}

/** It refers to nothing else in its catalog, so that it can also stand in an inline one, which has no `$defs`. */
function componentSchema(type: ComponentSchema, version: A2uiVersion): JsonSchema {
  const { name, description, allowedParents, allowedChildren } = type;
  const { '@checks': checks, ...props } = type.props;
  const { properties, required } = fieldsSchema(
    { weight: COMMON_PROPS.weight, ...props },
    commonTypes(version),
  );
  const own = {
    type: 'object',
    properties: { component: { const: name }, ...properties },
    required: ['component', ...required],
  };
  if (version !== V1) {
    const allOf = [commonType('ComponentCommon', version), own];
    return { type: 'object', description, allOf, unevaluatedProperties: false };
  }
  // In 1.0 the message's schema adds the common keys and refuses all others.
  return {
    ...(checks ? { type: 'object', allOf: [commonType('Checkable', version), own] } : own),
    description,
    ...(allowedParents && { allowedParents: [...new Set(allowedParents)] }),
    ...(allowedChildren && { allowedChildren: [...new Set(allowedChildren)] }),
  };
}

function parametersSchema(
  { args, needsOneOf }: A2uiFunction,
  version: A2uiVersion,
): JsonSchema & { required: string[] } {
  return {
    ...fieldsSchema(args, commonTypes(version)),
    ...(needsOneOf && { anyOf: needsOneOf.map((name) => ({ required: [name] })) }),
    additionalProperties: false,
  };
}

function callSchema(target: A2uiFunction, version: A2uiVersion): JsonSchema {
  const { name, description, returns, needsOneOf, allowedCallers, requiresUserActivation } = target;
  const args = parametersSchema(target, version);
  const key = version === V1 ? '@call' : 'call';
  const properties = { [key]: { const: name }, args };
  const common = {
    type: 'object',
    description,
    required: needsOneOf || args.required.length > 0 ? [key, 'args'] : [key],
  };
  if (version !== V1) {
    const returnType = returns === 'any' ? {} : { const: returns };
    return { ...common, properties: { ...properties, returnType }, unevaluatedProperties: false };
  }
  // The agent can never call a function that needs a press.
  const callers = requiresUserActivation ? { requiresUserActivation } : allowedCallers && { allowedCallers };
  return { ...common, properties, returnType: returns, ...callers };
}

function describeEach<T>(
  entries: ReadonlyMap<string, T>,
  describe: (entry: T, version: A2uiVersion) => JsonSchema,
  version: A2uiVersion,
): Record<string, JsonSchema> {
  return Object.fromEntries([...entries].map(([name, entry]) => [name, describe(entry, version)]));
}

function oneOfSection(section: string, entries: ReadonlyMap<string, unknown>): JsonSchema {
  const oneOf = [...entries.keys()].map((name) => ({
    $ref: `#${encodeURI(formatPointer([section, name]))}`,
  }));
  // An empty `oneOf` is not a valid schema.
  return oneOf.length > 0 ? { oneOf } : { not: {} };
}

/** A catalog's JSON Schema: the `catalog.json` that the protocol's own schemas refer to. */
export function toCatalogJsonSchema(
  catalog: CatalogSchema,
  { version = 'v0.9' }: Versioned = {},
): JsonSchema {
  const { id, components, functions } = indexCatalog(catalog, version);
  return {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    $id: id,
    ...(version === V1 && { protocolVersion: V1 }),
    catalogId: id,
    components: describeEach(components, componentSchema, version),
    functions: describeEach(functions, callSchema, version),
    $defs: {
      ...(version !== V1 && {
        theme: { type: 'object', properties: themeProperties(), additionalProperties: true },
      }),
      anyComponent: oneOfSection('components', components),
      anyFunction: oneOfSection('functions', functions),
    },
  };
}

/**
 * Describes a catalog to an agent that does not know it. `metadata()` offers each description in its own version.
 *
 * ```ts
 * provideA2ui({ catalogs: [shop], inlineCatalogs: [toInlineCatalog(shop), toInlineCatalog(shop, { version: '1.0' })] });
 * ```
 */
export function toInlineCatalog(
  catalog: CatalogSchema,
  options?: { version?: 'v0.9' | 'v0.9.1' },
): A2uiInlineCatalog;
/** Describes a catalog in any version. For 1.0 that is its JSON Schema. */
export function toInlineCatalog(catalog: CatalogSchema, options: Versioned): A2uiInlineCatalog | JsonSchema;
export function toInlineCatalog(
  catalog: CatalogSchema,
  { version = 'v0.9' }: Versioned = {},
): A2uiInlineCatalog | JsonSchema {
  if (version === V1) return toCatalogJsonSchema(catalog, { version });
  const { id, components, functions } = indexCatalog(catalog, version);
  return {
    catalogId: id,
    components: describeEach(components, componentSchema, version),
    functions: [...functions.values()].map((target) => ({
      name: target.name,
      description: target.description,
      parameters: parametersSchema(target, version),
      returnType: target.returns,
    })),
    theme: themeProperties(),
  };
}
