// A catalog's entries in a notation like TypeScript's, which models read well and which is far shorter than a schema.
import {
  isOptional,
  V1,
  type A2uiFunction,
  type A2uiVersion,
  type ComponentSchema,
  type PropSpec,
  type PropSpecs,
} from 'ngx-a2ui/protocol/internal';

function typeOf(spec: PropSpec): string {
  const bindable = spec.literal ? '' : '~';
  switch (spec.kind) {
    case 'string':
      return `${bindable}string${spec.formats ? `<${spec.formats.join('|')}>` : ''}`;
    case 'number':
      return `${bindable}${spec.integer ? 'integer' : 'number'}${spec.minimum === undefined ? '' : `>=${spec.minimum}`}`;
    case 'boolean':
    case 'value':
    case 'any':
      return bindable + spec.kind;
    case 'stringList':
      return `${bindable}string[]`;
    case 'enum':
      return spec.values.map((value) => JSON.stringify(value)).join('|');
    case 'list':
      return `[${typeOf(spec.item)}, ...${spec.minItems ? ` at least ${spec.minItems}` : ''}]`;
    case 'object':
      return `{${fieldsOf(spec.props)}${spec.open ? ', ...' : ''}}`;
    case 'oneOf':
      return [...spec.options.map(typeOf), 'Binding'].join('|');
    case 'child':
      return 'Id';
    case 'children':
      return 'Children';
    case 'action':
      return 'Action';
    case 'checks':
      return 'Checks';
  }
}

export function fieldsOf(specs: PropSpecs): string {
  const fields = Object.entries(specs).map(([name, spec]) => {
    const fallback = spec.default === undefined ? '' : ` = ${JSON.stringify(spec.default)}`;
    const notes = [spec.model && 'two-way', spec.description].filter(Boolean).join('; ');
    return `${name}${isOptional(spec) ? '?' : ''}: ${typeOf(spec)}${fallback}${notes && ` /* ${notes} */`}`;
  });
  return fields.join(', ');
}

export function componentSignature(type: ComponentSchema): string {
  const { name, description, props, allowedParents, allowedChildren } = type;
  const notes = [
    description,
    allowedParents && `Its parent is one of [${allowedParents.join(', ')}].`,
    allowedChildren && `Its children are of [${allowedChildren.join(', ')}].`,
  ];
  return [`- ${name} {${fieldsOf(props)}}`, ...notes.filter(Boolean)].join(' ');
}

export function isOpenToAgent({
  allowedCallers = 'rendererOnly',
  requiresUserActivation,
}: A2uiFunction): boolean {
  return allowedCallers !== 'rendererOnly' && !requiresUserActivation;
}

export function functionSignature(target: A2uiFunction, version: A2uiVersion): string {
  const { name, description, args, returns, needsOneOf, requiresUserActivation } = target;
  const notes = [
    description,
    needsOneOf && `Needs ${needsOneOf.join(' or ')}.`,
    requiresUserActivation && 'Only in an Action.',
    target.remote && 'You run it.',
    version === V1 &&
      isOpenToAgent(target) &&
      (target.allowedCallers === 'agentOnly' ? 'Only you may call it.' : 'You may call it too.'),
  ];
  return [`- ${name}(${fieldsOf(args)}): ${returns}.`, ...notes.filter(Boolean)].join(' ');
}
