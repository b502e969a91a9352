import { isRecord, type PropSpec, type ReturnTypeName } from 'ngx-a2ui/protocol/internal';
import { CONDITION, type Dialect } from './dialect';
import { FORMATS } from './formats';
import { listNames } from './wording';

/** What a call must return to stand in for a literal, or undefined where only a literal will do. */
export function dynamicType(spec: PropSpec): ReturnTypeName | undefined {
  if (spec.literal) return undefined;
  if (spec.kind === 'string' || spec.kind === 'number' || spec.kind === 'boolean') return spec.kind;
  if (spec.kind === 'stringList') return 'array';
  return spec.kind === 'value' ? 'any' : undefined;
}

/** Whether a value has the JSON type of the prop's literals, whatever it holds. */
export function hasLiteralType(spec: PropSpec, value: unknown, dialect: Dialect): boolean {
  switch (spec.kind) {
    case 'string':
    case 'enum':
    case 'child':
      return typeof value === 'string';
    case 'number':
      return Number.isFinite(value);
    case 'boolean':
      return typeof value === 'boolean';
    case 'stringList':
    case 'list':
    case 'checks':
      return Array.isArray(value);
    case 'object':
    case 'action':
      return isRecord(value);
    case 'children':
      return Array.isArray(value) || isRecord(value);
    case 'value':
      if (isRecord(value)) return dialect.hasObjectLiterals;
      return ['string', 'boolean'].includes(typeof value) || Number.isFinite(value) || Array.isArray(value);
    case 'oneOf':
      return spec.options.some((option) => hasLiteralType(option, value, dialect));
    case 'any':
      return true;
  }
}

function literalWording(spec: PropSpec, dialect: Dialect): string {
  switch (spec.kind) {
    case 'string':
      return spec.formats?.map((format) => FORMATS[format].wording).join(' or ') ?? 'a string';
    case 'number':
      return `${spec.integer ? 'an integer' : 'a number'}${spec.minimum === undefined ? '' : ` of at least ${spec.minimum}`}`;
    case 'boolean':
      return 'a boolean';
    case 'stringList':
      return 'an array of strings';
    case 'value':
      return `a string, a number, a boolean, an array${dialect.hasObjectLiterals ? ', an object' : ''}`;
    case 'any':
      return 'a value';
    case 'enum':
      return `one of ${listNames(spec.values)}`;
    case 'list':
      return spec.item.kind === 'any'
        ? 'an array'
        : `an array in which each item is ${expectation(spec.item, dialect)}`;
    case 'object':
      if (spec.open && Object.keys(spec.props).length === 0) return 'an object';
      return `an object with ${listNames(Object.keys(spec.props)) || 'no keys'}`;
    case 'oneOf':
      return `${spec.options.map((option) => literalWording(option, dialect)).join(', or ')}, or a {"${dialect.path}"} binding`;
    case 'child':
      return 'the id of a component that is defined separately';
    case 'children':
      return 'an array of component ids or a {"componentId", "path"} template';
    case 'action':
      return `{"event": {"name": …}} or {"functionCall": {"${dialect.call}": …}}`;
    case 'checks':
      return 'an array of {"condition", "message"} rules';
  }
}

/** What a prop takes, in words. */
export function expectation(spec: PropSpec, dialect: Dialect): string {
  const dynamic = `a {"${dialect.path}"} binding or a {"${dialect.call}"}`;
  if (spec === CONDITION) return dynamic;
  return `${literalWording(spec, dialect)}${dynamicType(spec) ? `, ${dynamic}` : ''}`;
}
