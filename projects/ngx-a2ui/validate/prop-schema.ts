import { isOptional, type PropSpec, type PropSpecs, type ReturnTypeName } from 'ngx-a2ui/protocol/internal';
import { dynamicType } from './expectation';

/** A JSON Schema, draft 2020-12. */
export type JsonSchema = Record<string, unknown>;

/** The types that a version of the protocol defines once, for every catalog to refer to. */
export interface CommonTypes {
  /** A literal of this type, a binding, or a call that returns it. */
  dynamic(type: ReturnTypeName): JsonSchema;
  readonly binding: JsonSchema;
  readonly child: JsonSchema;
  readonly children: JsonSchema;
  readonly action: JsonSchema;
  readonly check: JsonSchema;
}

/** The schema of one prop, with its description and default. */
function propSchema(spec: PropSpec, common: CommonTypes): JsonSchema {
  const type = dynamicType(spec);
  const rules = literalRules(spec);
  return {
    ...(type ? common.dynamic(type) : literalSchema(spec, common)),
    ...(type && rules ? { if: { type }, then: rules } : rules),
    ...(spec.description && { description: spec.description }),
    ...(spec.default !== undefined && { default: spec.default }),
  };
}

/** The schema of an object with these props. It leaves the question of other keys to the caller. */
export function fieldsSchema(
  specs: PropSpecs,
  common: CommonTypes,
): { type: 'object'; properties: Record<string, JsonSchema>; required: string[] } {
  const names = Object.keys(specs);
  return {
    type: 'object',
    properties: Object.fromEntries(names.map((name) => [name, propSchema(specs[name], common)])),
    required: names.filter((name) => !isOptional(specs[name])),
  };
}

/** What a literal must meet beyond its type. A binding or a call is exempt. */
function literalRules(spec: PropSpec): JsonSchema | undefined {
  if (spec.kind === 'string') return spec.formats && { anyOf: spec.formats.map((format) => ({ format })) };
  if (spec.kind !== 'number' || (!spec.integer && spec.minimum === undefined)) return undefined;
  return {
    type: spec.integer ? 'integer' : 'number',
    ...(spec.minimum !== undefined && { minimum: spec.minimum }),
  };
}

function literalSchema(spec: PropSpec, common: CommonTypes): JsonSchema {
  switch (spec.kind) {
    case 'string':
    case 'number':
    case 'boolean':
      return { type: spec.kind };
    case 'stringList':
      return { type: 'array', items: { type: 'string' } };
    case 'value':
      return { type: ['string', 'number', 'boolean', 'array'] };
    case 'any':
      return {};
    case 'enum':
      return { type: 'string', enum: [...spec.values] };
    case 'list':
      return {
        type: 'array',
        items: propSchema(spec.item, common),
        ...(spec.minItems && { minItems: spec.minItems }),
      };
    case 'object':
      return { ...fieldsSchema(spec.props, common), additionalProperties: spec.open ?? false };
    case 'oneOf':
      // Not `oneOf`, since options may overlap: two dynamic ones both take a binding.
      return { anyOf: [...spec.options.map((option) => propSchema(option, common)), { ...common.binding }] };
    case 'checks':
      return { type: 'array', items: { ...common.check } };
    case 'child':
    case 'children':
    case 'action':
      return common[spec.kind];
  }
}
