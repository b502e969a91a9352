import {
  basicFunctions,
  describeError,
  isFunctionCall,
  isOptional,
  isRecord,
  isSafeLink,
  isUsablePattern,
  parseTemplate,
  prop,
  quote,
  valueAtKey,
  type A2uiFunction,
  type A2uiLimits,
  type PropSpec,
  type PropSpecs,
  type ReturnTypeName,
} from 'ngx-a2ui/protocol/internal';
import { dynamicType, expectation, hasLiteralType } from './expectation';
import { FORMATS } from './formats';
import type { Place } from './place';
import { didYouMean, exceeds, listNames, show, suggest } from './wording';

/** A component's mention of another. */
export interface Reference {
  readonly id: string;
  readonly place: Place;
  /** The path of the list, when the other component is a template. */
  readonly list?: string;
}

/** What a walk over declared props carries along. */
export interface Walk {
  readonly functions: ReadonlyMap<string, A2uiFunction>;
  readonly limits: A2uiLimits;
  /** Collects the children that it meets. */
  readonly references: Reference[];
  /** How many calls enclose the value. */
  readonly depth: number;
  /** The value is part of an action. */
  readonly pressed?: boolean;
  /** The walk only tries an option of a `oneOf`. It skips arguments, or nested options would multiply. */
  readonly trial?: boolean;
}

type Fields = Record<string, unknown>;

/** A required string that cannot be bound. */
export const TEXT = prop.string({ literal: true });
/** Optional JSON that is not looked into. */
export const OPAQUE: PropSpec = { kind: 'any', literal: true, optional: true };

const RETURN_TYPES = ['string', 'number', 'boolean', 'array', 'object', 'any', 'void'];
const BINDING = { path: TEXT };
const CALL = { call: TEXT, args: OPAQUE, returnType: prop.enum(RETURN_TYPES, { optional: true }) };
const TEMPLATE = { componentId: TEXT, path: TEXT };
const CHECK = prop.object({ condition: prop.boolean(), message: TEXT });
const ACTION = { event: OPAQUE, functionCall: OPAQUE };
const EVENT = prop.object({ name: TEXT, context: OPAQUE });
const CHILD = prop.child();
const VALUE = prop.value();

/** The keys that JSON would keep. */
export function keysOf(fields: Fields): string[] {
  return Object.keys(fields).filter((key) => fields[key] !== undefined);
}

/** Checks each key of an object against its declaration. */
export function checkFields(specs: PropSpecs, fields: Fields, place: Place, walk: Walk, open = false): void {
  const absent = Object.keys(specs).filter((key) => valueAtKey(fields, key) === undefined);
  for (const key of keysOf(fields)) {
    if (Object.hasOwn(specs, key)) {
      checkValue(specs[key], fields[key], place.at(key), walk);
    } else if (!open) {
      const cure =
        didYouMean(key, absent) ??
        `remove it, as the keys here are ${listNames(Object.keys(specs)) || 'none'}`;
      place.at(key).malformed(`is not allowed; ${cure}`);
    }
  }
  for (const key of absent) {
    if (!isOptional(specs[key])) place.malformed(`lacks "${key}"; add it as ${expectation(specs[key])}`);
  }
}

/** Checks a value against its declaration. */
export function checkValue(spec: PropSpec, value: unknown, place: Place, walk: Walk): void {
  if (spec.kind === 'oneOf') return checkOneOf(spec, value, place, walk);
  const type = dynamicType(spec);
  if (type && isRecord(value)) {
    if (value['call'] !== undefined) return checkCall(value, type, place, walk);
    if (value['path'] !== undefined) return checkFields(BINDING, value, place, walk);
  }
  if (!hasLiteralType(spec, value) || !isInRange(spec, value)) return mismatch(spec, value, place);
  const checkItems = (item: PropSpec): void => {
    for (const [index, inner] of (value as unknown[]).entries())
      checkValue(item, inner, place.at(index), walk);
  };
  switch (spec.kind) {
    case 'stringList':
      return checkItems(TEXT);
    case 'checks':
      return checkItems(CHECK);
    case 'list':
      if ((value as unknown[]).length < (spec.minItems ?? 0)) {
        place.malformed(`has too few items; give it at least ${spec.minItems}`);
      }
      return spec.item === OPAQUE ? undefined : checkItems(spec.item);
    case 'object':
      return checkFields(spec.props, value as Fields, place, walk, spec.open);
    case 'child':
      return void walk.references.push({ id: value as string, place });
    case 'children':
      return isRecord(value) ? checkChildTemplate(value, place, walk) : checkItems(CHILD);
    case 'action':
      return checkAction(value as Fields, place, { ...walk, pressed: true });
    case 'value':
    case 'any':
      if (!spec.literal) checkEmbeddedCalls(value, place.with({ beyondSchema: true }), walk);
  }
}

/** Reports a pattern that the renderer would not enforce. */
export function checkPattern(pattern: string, place: Place): void {
  if (isUsablePattern(pattern)) return;
  place.unworkable('is not a pattern that can run; write a valid, simpler JavaScript regular expression');
}

function isInRange(spec: PropSpec, value: unknown): boolean {
  if (spec.kind === 'enum') return spec.values.includes(value as string);
  if (spec.kind === 'string')
    return spec.formats?.some((name) => FORMATS[name].test(value as string)) ?? true;
  if (spec.kind !== 'number') return true;
  return (!spec.integer || Number.isInteger(value)) && (value as number) >= (spec.minimum ?? -Infinity);
}

function mismatch(spec: PropSpec, value: unknown, place: Place): void {
  const guess = spec.kind === 'enum' && didYouMean(value, spec.values);
  place.malformed(
    guess ? `cannot be ${show(value)}; ${guess}` : `must be ${expectation(spec)}, not ${show(value)}`,
  );
}

function checkOneOf(spec: PropSpec & { kind: 'oneOf' }, value: unknown, place: Place, walk: Walk): void {
  const options = [...spec.options, prop.object(BINDING)].filter(
    (option) => hasLiteralType(option, value) || (dynamicType(option) && isFunctionCall(value)),
  );
  if (options.length === 0) return mismatch(spec, value, place);
  // The option with the fewest faults is the one that was meant.
  const faults = options.map((option) => {
    let count = 0;
    if (options.length > 1) {
      checkValue(option, value, place.with({ report: () => count++ }), {
        ...walk,
        references: [],
        trial: true,
      });
    }
    return count;
  });
  checkValue(options[faults.indexOf(Math.min(...faults))], value, place, walk);
}

function checkChildTemplate(template: Fields, place: Place, walk: Walk): void {
  checkFields(TEMPLATE, template, place, walk);
  const { componentId: id, path: list } = template;
  if (typeof id === 'string' && typeof list === 'string') {
    walk.references.push({ id, list, place: place.at('componentId') });
  }
}

function checkAction(action: Fields, place: Place, walk: Walk): void {
  const { event, functionCall } = action;
  if ((event === undefined) === (functionCall === undefined)) {
    return place.malformed(`must be either ${expectation(prop.action())}`);
  }
  checkFields(ACTION, action, place, walk);
  if (event === undefined) {
    const at = place.at('functionCall');
    if (isRecord(functionCall)) return checkCall(functionCall, 'any', at, walk);
    return at.malformed(`must be an object with "call" and "args", not ${show(functionCall)}`);
  }
  checkValue(EVENT, event, place.at('event'), walk);
  const context = valueAtKey(event, 'context');
  if (context === undefined) return;
  const at = place.at('event').at('context');
  if (!isRecord(context)) return at.malformed(`must be an object of names and values, not ${show(context)}`);
  for (const key of keysOf(context)) checkValue(VALUE, context[key], at.at(key), walk);
}

/** Free-form values are evaluated too: a call, or calls in an array. */
function checkEmbeddedCalls(value: unknown, place: Place, walk: Walk): void {
  if (Array.isArray(value)) value.forEach((item, index) => checkEmbeddedCalls(item, place.at(index), walk));
  else if (isRecord(value) && isFunctionCall(value)) checkCall(value, 'any', place, walk);
}

function checkCall(call: Fields, needed: ReturnTypeName, place: Place, walk: Walk): void {
  if (walk.depth >= walk.limits.depth)
    return place.unworkable(exceeds('depth', walk.limits, 'nest fewer calls'));
  checkFields(CALL, call, place, walk);
  const { call: name, args, returnType } = call;
  if (typeof name !== 'string') return;
  const target = walk.functions.get(name);
  if (!target) {
    const cure = suggest(name, [...walk.functions.keys()]);
    return place.at('call').malformed(`names the unknown function ${quote(name)}; ${cure}`);
  }
  const stated = RETURN_TYPES.includes(returnType as string) ? returnType : undefined;
  const returns = target.returns === 'any' ? (stated ?? needed) : target.returns;
  if (stated && stated !== returns) {
    place.at('returnType').malformed(`must be "${returns}" for ${quote(name)}, not ${show(stated)}`);
  } else if (needed !== 'any' && returns !== needed) {
    const fault = `needs the type "${needed}", but ${quote(name)} returns "${returns}"; use another function or a binding`;
    // The schemas see only the type that the call states.
    if (stated) place.malformed(fault);
    else place.unworkable(fault);
  } else if (target.requiresUserActivation && !walk.pressed) {
    place.unworkable(
      `calls ${quote(name)}, which runs only from a press; move it to an action's "functionCall"`,
    );
  }
  if (!walk.trial) checkArguments(target, args, place, { ...walk, depth: walk.depth + 1 });
}

function checkArguments(target: A2uiFunction, args: unknown, call: Place, walk: Walk): void {
  const { name, args: specs, needsOneOf } = target;
  const wanted = `an object with the arguments of ${quote(name)} (${listNames(Object.keys(specs)) || 'none'})`;
  if (args === undefined) {
    if (needsOneOf || !Object.values(specs).every(isOptional))
      call.malformed(`lacks "args"; add it as ${wanted}`);
    return;
  }
  const place = call.at('args');
  if (!isRecord(args)) return place.malformed(`must be ${wanted}, not ${show(args)}`);
  checkFields(specs, args, place, walk);
  for (const [key, { kind }] of Object.entries(specs)) {
    if (kind === 'any' && args[key] === null)
      place.at(key).malformed('cannot be null; give a value or a binding');
  }
  if (needsOneOf?.every((key) => args[key] === undefined)) {
    place.malformed(`is incomplete for ${quote(name)}; add at least one of ${listNames(needsOneOf)}`);
  }
  if (basicFunctions.includes(target)) checkBasicArguments(name, args, place, walk);
}

/** Three basic functions take text that has a grammar of its own. */
function checkBasicArguments(name: string, { value, pattern, url }: Fields, place: Place, walk: Walk): void {
  if (name === 'formatString' && typeof value === 'string') checkTextTemplate(value, place.at('value'), walk);
  if (name === 'regex' && typeof pattern === 'string') checkPattern(pattern, place.at('pattern'));
  if (name === 'openUrl' && typeof url === 'string' && !isSafeLink(url)) {
    place.at('url').unworkable('cannot be opened; use an http, https, mailto or tel URL');
  }
}

function checkTextTemplate(source: string, place: Place, walk: Walk): void {
  let parts: unknown[];
  try {
    parts = parseTemplate(source, walk.limits);
  } catch (error) {
    const reason = describeError(error, 'EXPRESSION_ERROR').message.replace(/^./, (first) =>
      first.toLowerCase(),
    );
    const cure = 'write ${/path} or ${name(arg: value)}, and \\${ for a literal ${';
    return place.unworkable(`is not a valid template (${reason.slice(0, -1)}); ${cure}`);
  }
  const title = `${place.origin.title}, in the template at ${place.name()}`;
  const inside = place.with({ title, subject: 'a call', unreachable: true, beyondSchema: true });
  for (const part of parts) checkEmbeddedCalls(part, inside, walk);
}
