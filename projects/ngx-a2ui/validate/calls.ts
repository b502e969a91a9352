import {
  basicFunctions,
  describeError,
  indexFunction,
  isOptional,
  isPathRef,
  isRecord,
  isSafeLink,
  parseTemplate,
  quote,
  writeV1Value,
  type A2uiFunction,
  type ReturnTypeName,
} from 'ngx-a2ui/protocol/internal';
import { findCatalog } from './catalogs';
import { RETURN_TYPES, TEXT, V1_0 } from './dialect';
import type { Place } from './place';
import { checkFields, checkPattern, keysOf, type Fields, type Walk } from './props';
import { exceeds, listNames, show, suggest } from './wording';

const RESERVED_KEY = /^@(?!@)/;

/** Free-form values are evaluated too: calls, also in an array, and in 1.0 whatever a literal object holds. */
export function checkFreeValue(value: unknown, place: Place, walk: Walk): void {
  const { dialect } = walk;
  const inside = place.origin.beyondSchema ? place : place.with({ beyondSchema: true });
  if (Array.isArray(value)) value.forEach((item, index) => checkFreeValue(item, inside.at(index), walk));
  if (!isRecord(value)) return;
  if (typeof value[dialect.call] === 'string') return checkCall(value, 'any', place, walk);
  if (!dialect.hasObjectLiterals) return;
  if (value[dialect.path] !== undefined) return checkFields({ [dialect.path]: TEXT }, value, place, walk);
  for (const key of keysOf(value)) {
    if (!RESERVED_KEY.test(key)) checkFreeValue(value[key], inside.at(key), walk);
    else place.at(key).malformed(`is a reserved key; in a literal object, write ${quote(`@${key}`)}`);
  }
}

/** Checks a call whose result has to be of the type `needed`. */
export function checkCall(call: Fields, needed: ReturnTypeName, place: Place, walk: Walk): void {
  if (walk.depth >= walk.limits.depth)
    return place.unworkable(exceeds('depth', walk.limits, 'nest fewer calls'));
  const { dialect } = walk;
  checkFields({ [dialect.call]: TEXT, ...dialect.callFields }, call, place, walk);
  const { args, returnType } = call;
  const target = findFunction(call, place, walk);
  if (!target) return;
  const { name, allowedCallers = 'rendererOnly' } = target;
  const stated = RETURN_TYPES.includes(returnType as string) && dialect !== V1_0 ? returnType : undefined;
  const returns = target.returns === 'any' ? (stated ?? needed) : target.returns;
  const suits =
    needed === 'any' || returns === needed || (needed === 'boolean' && returns === 'validationResult');
  if (stated && stated !== returns) {
    place.at('returnType').malformed(`must be "${returns}" for ${quote(name)}, not ${show(stated)}`);
  } else if (!suits) {
    const fault = `needs the type "${needed}", but ${quote(name)} returns "${returns}"; use another function or a binding`;
    // The schemas see only the type that the call states.
    if (stated) place.malformed(fault);
    else place.unworkable(fault);
  } else if (allowedCallers === (walk.byAgent ? 'rendererOnly' : 'agentOnly')) {
    const cure = walk.byAgent
      ? 'only a component may call; bind a prop to it'
      : 'only the agent may call; send a callRendererFunction';
    place.unworkable(`calls ${quote(name)}, which ${cure}`);
  } else if (target.requiresUserActivation && !walk.pressed) {
    place.unworkable(
      `calls ${quote(name)}, which runs only from a press; move it to an action's "functionCall"`,
    );
  }
  if (!walk.trial) checkArguments(target, args, place, { ...walk, depth: walk.depth + 1 });
}

/** The function that a call names. If there is none, that is reported. */
function findFunction(call: Fields, place: Place, walk: Walk): A2uiFunction | undefined {
  const { dialect } = walk;
  const name = call[dialect.call];
  if (typeof name !== 'string') return undefined;
  const catalogId = dialect === V1_0 ? call['catalogId'] : undefined;
  if (dialect === V1_0 && name === indexFunction.name) {
    if (catalogId !== undefined) place.at('catalogId').malformed('is not allowed; "@index" is in no catalog');
    walk.indexes.push(place);
    return indexFunction;
  }
  const { functions } = findCatalog(walk.catalogs, catalogId, place.at('catalogId')) ?? walk.catalog ?? {};
  const target = functions?.get(name);
  if (target) return target;
  const cure = suggest(name, [...(functions?.keys() ?? [])]);
  return void place.at(dialect.call).malformed(`names the unknown function ${quote(name)}; ${cure}`);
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
  const isBasic = basicFunctions.some((basic) => basic.call === target.call);
  for (const [key, { kind }] of Object.entries(specs)) {
    if (walk.dialect !== V1_0) {
      if (kind === 'any' && args[key] === null)
        place.at(key).malformed('cannot be null; give a value or a binding');
    } else if (isBasic && (kind === 'any' || kind === 'value') && isPathRef(args[key])) {
      place.at(key).unworkable('is a literal object in 1.0; write "@path" for a binding');
    }
  }
  if (needsOneOf?.every((key) => args[key] === undefined)) {
    place.malformed(`is incomplete for ${quote(name)}; add at least one of ${listNames(needsOneOf)}`);
  }
  if (isBasic) checkBasicArguments(name, args, place, walk);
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
  for (const part of parts) checkFreeValue(walk.dialect === V1_0 ? writeV1Value(part) : part, inside, walk);
}
