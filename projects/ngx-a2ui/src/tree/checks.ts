import {
  type ComponentDefinition,
  type ComponentSchema,
  compile,
  type Evaluator,
  isEmpty,
  isFunctionCall,
  isPathRef,
  isRecord,
  toBoolean,
  toList,
  toText,
  toWallTime,
} from 'ngx-a2ui/protocol/internal';
import type { Cell } from '../data/cell';
import type { A2uiNotice } from '../render/node-api';
import type { Slot } from '../store/slot';
import { compileParts, traceParts } from './conjunction';
import type { Node } from './node';

/** As in HTML, these say what a value must look like, not that there must be one. */
const FORMAT_CHECKS = ['email', 'regex', 'numeric'];
const VALUE_CHECKS = [...FORMAT_CHECKS, 'required', 'length'];
/** Stands for the value of a field that is not bound to the data model. */
export const OWN_VALUE = '\0';
/** The key of the view state that `setBadInput` writes. */
export const BAD_INPUT = '@bad';

export interface Check {
  readonly condition: Evaluator;
  /** The same condition in pieces, if it is a long `and`. */
  readonly parts: readonly Evaluator[] | undefined;
  readonly message: Evaluator;
  /** The condition is a binding, and a result from the data has a message of its own that comes first. */
  readonly isBound: boolean;
  readonly passesWhenEmpty: boolean;
  readonly demandsValue: boolean;
}

/** A check that has not passed. While it waits for something to load, it has no message. */
export interface Failure {
  readonly message: string | undefined;
  /** What the condition read. */
  readonly cells: readonly Cell[];
  readonly fromServer?: boolean;
}

export interface Verdict {
  readonly failures: readonly Failure[];
  readonly notices: readonly A2uiNotice[];
}

export const PASSED: Verdict = { failures: [], notices: [] };

function demands(condition: unknown, path: string): boolean {
  const isOwn = (value: unknown): boolean => isPathRef(value) && value.path === path;
  if (!isFunctionCall(condition)) return isOwn(condition);
  const { call, args } = condition;
  if (call === 'and') return toList(args?.['values']).some((inner) => demands(inner, path));
  return isOwn(args?.['value']) && (call === 'required' || (call === 'length' && Number(args?.['min']) > 0));
}

/** A rule's condition. The spec's prose also writes a rule as the call itself, and models leave out its subject. */
function conditionOf(rule: Record<string, unknown>, subject: unknown): unknown {
  const condition = rule['condition'] ?? (isFunctionCall(rule) ? rule : undefined);
  if (!isFunctionCall(condition) || !subject || !VALUE_CHECKS.includes(condition.call)) return condition;
  if (isRecord(condition.args) && 'value' in condition.args) return condition;
  return { ...condition, args: { value: subject, ...condition.args } };
}

export function compileChecks(
  slot: Slot,
  type: ComponentSchema,
  definition: ComponentDefinition,
  checksProp: string | undefined,
  valueProp: string | undefined,
): Check[] {
  const { limits } = slot.surface.settings;
  const bound = valueProp && definition[valueProp];
  const own = isPathRef(bound) ? bound : { path: OWN_VALUE };
  const rules = [
    ...toList(definition['@checks'] ?? (checksProp && definition[checksProp])),
    ...(type.impliedChecks?.(definition, own) ?? []),
  ];
  return rules.flatMap((rule, index) => {
    const condition = isRecord(rule) ? conditionOf(rule, valueProp && own) : undefined;
    if (!isRecord(rule) || condition == null) {
      slot.report('VALIDATION_FAILED', 'a check needs a "condition".', [
        '@checks' in definition ? '@checks' : (checksProp ?? ''),
        index,
      ]);
      return [];
    }
    return {
      condition: compile(condition, limits),
      parts: compileParts(condition, limits),
      message: compile(rule['message'], limits),
      isBound: isPathRef(condition),
      passesWhenEmpty: !!valueProp && isFunctionCall(condition) && FORMAT_CHECKS.includes(condition.call),
      demandsValue: demands(condition, own.path),
    };
  });
}

/** A condition bound to text or a list asks whether there is any. `"false"` is false. */
function holds(result: unknown): boolean {
  if (typeof result === 'string') return result !== '' && result.toLowerCase() !== 'false';
  if (isRecord(result) && !('valid' in result)) return true;
  return Array.isArray(result) ? result.length > 0 : toBoolean(result);
}

/** Says so if a date or time is outside the limits of its input. */
function describeBrokenLimit(node: Node): string | undefined {
  const broken = node.type?.brokenLimit?.((name) => node.prop(name), node.timeZone);
  if (!broken) return undefined;
  const limit = new Intl.DateTimeFormat(node.locale, {
    timeZone: 'UTC',
    dateStyle: broken.mode === 'time' ? undefined : 'medium',
    timeStyle: broken.mode === 'date' ? undefined : 'short',
  }).format(toWallTime(broken.limit, 'UTC')?.clock);
  return node.labels[broken.side === 'min' ? 'tooEarly' : 'tooLate'](limit);
}

/** Adds what a check has to say, if it does not pass. */
function runCheck(node: Node, check: Check, index: number, failures: Failure[], notices: A2uiNotice[]): void {
  const { value, cells, waiting, asked, unknownFunction } = check.parts
    ? traceParts(node, index)
    : node.trace(check.condition);
  // No input could satisfy a function that the catalog lacks. It is reported, and the form stays usable.
  // A check that is with the agent passes meanwhile, as in the official core: the agent has the last word anyway.
  if (unknownFunction || asked || (!waiting && holds(value))) return;
  const { severity, message: given } = isRecord(value) ? value : ({} as Record<string, unknown>);
  const [ofResult, ofRule] = [toText(given), toText(check.message(node))];
  const message = (check.isBound ? ofResult || ofRule : ofRule || ofResult) || node.labels.invalid;
  if (severity === 'warning' || severity === 'info') notices.push({ severity, message });
  else failures.push({ message: waiting ? undefined : message, cells });
}

/** The one verdict that messages, buttons and form validity share. */
export function judge(node: Node): Verdict {
  const blueprint = node.blueprint();
  const notices: A2uiNotice[] = [];
  const refusals = node.surface.state.serverErrorsAt(node.fieldCell());
  const failures: Failure[] = refusals.map((message) => ({ message, cells: [], fromServer: true }));
  const isBlank = !!blueprint?.valueProp && isEmpty(node.fieldValue());
  // Its checks would only see an empty value, and ask for what the user believes to have given.
  if (isBlank && node.state(BAD_INPUT, false)())
    return { failures: [...failures, { message: node.labels.invalid, cells: [] }], notices };
  blueprint?.checks.forEach((check, index) => {
    if (!(isBlank && check.passesWhenEmpty)) runCheck(node, check, index, failures, notices);
  });
  // An agent's own check may say the same in its own words.
  const outside = failures.length === 0 && describeBrokenLimit(node);
  if (outside) failures.push({ message: outside, cells: [] });
  // The same object each time, so that typing in a valid field wakes nothing that reads the verdict.
  return failures.length + notices.length > 0 ? { failures, notices } : PASSED;
}

/** A server's messages show at once, and those of checks once the field has been left or a press refused. */
export function findShownErrors(node: Node): string[] {
  return messagesOf(node.failures().filter(({ fromServer }) => fromServer || node.touched()));
}

export function messagesOf(failures: readonly Failure[]): string[] {
  return [...new Set(failures.flatMap(({ message }) => message ?? []))];
}
