import {
  isOptional,
  isRecord,
  isUsablePattern,
  prop,
  valueAtKey,
  type A2uiLimits,
  type PropSpec,
  type PropSpecs,
} from 'ngx-a2ui/protocol/internal';
import { checkCall, checkFreeValue } from './calls';
import type { CatalogIndex } from './catalogs';
import { CONDITION, EXTENSIONS, OPAQUE, TEXT, type Dialect } from './dialect';
import { dynamicType, expectation, hasLiteralType } from './expectation';
import { FORMATS } from './formats';
import type { Place } from './place';
import { didYouMean, listNames, show } from './wording';

/** A component's mention of another. */
export interface Reference {
  readonly id: string;
  readonly place: Place;
  /** The path of the list, when the other component is a template. */
  readonly list?: string;
}

/** What a message is judged against. */
export interface Scope {
  readonly dialect: Dialect;
  readonly limits: A2uiLimits;
  /** The catalogs on offer. */
  readonly catalogs: readonly CatalogIndex[];
  /** The surface's, unless the agent named one that is not on offer. */
  readonly catalog: CatalogIndex | undefined;
}

/** What a walk over declared props carries along. */
export interface Walk extends Scope {
  /** Collects the children that it meets. */
  readonly references: Reference[];
  /** Collects the calls to `@index` that it meets. */
  readonly indexes: Place[];
  /** The value is part of a `callRendererFunction`. */
  readonly byAgent?: boolean;
  /** How many calls enclose the value. */
  readonly depth: number;
  /** The value is part of an action. */
  readonly pressed?: boolean;
  /** The walk only tries an option of a `oneOf`. It skips arguments, or nested options would multiply. */
  readonly trial?: boolean;
}

export type Fields = Record<string, unknown>;

const IDENTIFIER = /^[\p{XID_Start}_]\p{XID_Continue}*$/u;
const TEMPLATE = { componentId: TEXT, path: TEXT };
const ACTION = { event: OPAQUE, functionCall: OPAQUE };
const CHILD = prop.child();
const VALUE = prop.value();

export function startWalk(scope: Scope): Walk {
  return { ...scope, references: [], indexes: [], depth: 0 };
}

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
    if (!isOptional(specs[key]))
      place.malformed(`lacks "${key}"; add it as ${expectation(specs[key], walk.dialect)}`);
  }
}

/** Checks a value against its declaration. */
function checkValue(spec: PropSpec, value: unknown, place: Place, walk: Walk): void {
  if (spec.kind === 'oneOf') return checkOneOf(spec, value, place, walk);
  const { dialect } = walk;
  const type = dynamicType(spec);
  if (type && isRecord(value)) {
    if (value[dialect.call] !== undefined) return checkCall(value, type, place, walk);
    if (value[dialect.path] !== undefined) return checkFields({ [dialect.path]: TEXT }, value, place, walk);
  }
  if (spec === CONDITION || !hasLiteralType(spec, value, dialect) || !isInRange(spec, value))
    return mismatch(spec, value, place, dialect);
  const checkItems = (item: PropSpec): void => {
    for (const [index, inner] of (value as unknown[]).entries())
      checkValue(item, inner, place.at(index), walk);
  };
  switch (spec.kind) {
    case 'stringList':
      return checkItems(TEXT);
    case 'checks':
      return checkItems(dialect.check);
    case 'list':
      if ((value as unknown[]).length < (spec.minItems ?? 0)) {
        place.malformed(`has too few items; give it at least ${spec.minItems}`);
      }
      return spec.item === OPAQUE ? undefined : checkItems(spec.item);
    case 'object':
      if (spec === EXTENSIONS) return checkExtensions(value as Fields, place);
      return checkFields(spec.props, value as Fields, place, walk, spec.open);
    case 'child':
      return void walk.references.push({ id: value as string, place });
    case 'children':
      return isRecord(value) ? checkChildTemplate(value, place, walk) : checkItems(CHILD);
    case 'action':
      return checkAction(value as Fields, place, { ...walk, pressed: true });
    case 'value':
    case 'any':
      // Of all that a free value holds, the schemas see only the keys of a literal object that is a `value`.
      if (!spec.literal)
        checkFreeValue(value, spec.kind === 'any' ? place.with({ beyondSchema: true }) : place, walk);
  }
}

/** Reports a pattern that the renderer would not enforce. */
export function checkPattern(pattern: string, place: Place): void {
  if (isUsablePattern(pattern)) return;
  place.unworkable('is not a pattern that can run; write a valid, simpler JavaScript regular expression');
}

function checkExtensions(extensions: Fields, place: Place): void {
  for (const key of keysOf(extensions)) {
    if (!IDENTIFIER.test(key)) place.at(key).malformed('is not an identifier; use letters, digits and "_"');
  }
}

function isInRange(spec: PropSpec, value: unknown): boolean {
  if (spec.kind === 'enum') return spec.values.includes(value as string);
  if (spec.kind === 'string')
    return spec.formats?.some((name) => FORMATS[name].test(value as string)) ?? true;
  if (spec.kind !== 'number') return true;
  return (!spec.integer || Number.isInteger(value)) && (value as number) >= (spec.minimum ?? -Infinity);
}

function mismatch(spec: PropSpec, value: unknown, place: Place, dialect: Dialect): void {
  const guess = spec.kind === 'enum' && didYouMean(value, spec.values);
  place.malformed(
    guess
      ? `cannot be ${show(value)}; ${guess}`
      : `must be ${expectation(spec, dialect)}, not ${show(value)}`,
  );
}

function checkOneOf(spec: PropSpec & { kind: 'oneOf' }, value: unknown, place: Place, walk: Walk): void {
  const { dialect } = walk;
  const isCall = typeof valueAtKey(value, dialect.call) === 'string';
  const options = [...spec.options, prop.object({ [dialect.path]: TEXT })].filter(
    (option) => hasLiteralType(option, value, dialect) || (dynamicType(option) && isCall),
  );
  if (options.length === 0) return mismatch(spec, value, place, dialect);
  // The option with the fewest faults is the one that was meant.
  const faults = options.map((option) => {
    let count = 0;
    if (options.length > 1) {
      checkValue(option, value, place.with({ report: () => count++ }), {
        ...walk,
        references: [],
        indexes: [],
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
    return place.malformed(`must be either ${expectation(prop.action(), walk.dialect)}`);
  }
  checkFields(ACTION, action, place, walk);
  if (event === undefined) {
    const at = place.at('functionCall');
    if (isRecord(functionCall)) return checkCall(functionCall, 'any', at, walk);
    return at.malformed(
      `must be an object with "${walk.dialect.call}" and "args", not ${show(functionCall)}`,
    );
  }
  checkValue(walk.dialect.event, event, place.at('event'), walk);
  const context = valueAtKey(event, 'context');
  if (context === undefined) return;
  const at = place.at('event').at('context');
  if (!isRecord(context)) return at.malformed(`must be an object of names and values, not ${show(context)}`);
  for (const key of keysOf(context)) checkValue(VALUE, context[key], at.at(key), walk);
}
