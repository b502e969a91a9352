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
} from 'ngx-a2ui/protocol/internal';
import type { Cell } from '../data/cell';
import type { Slot } from '../store/slot';
import type { Node } from './node';

/** As in HTML, these say what a value must look like, not that there must be one. */
const FORMAT_CHECKS = ['email', 'regex', 'numeric'];
const VALUE_CHECKS = [...FORMAT_CHECKS, 'required', 'length'];
/** Stands for the value of a field that is not bound to the data model. */
export const OWN_VALUE = '\0';

export interface Check {
  readonly condition: Evaluator;
  readonly message: Evaluator;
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

const PASSED: readonly Failure[] = [];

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
  return { call: condition.call, args: { value: subject, ...condition.args } };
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
    ...toList(checksProp && definition[checksProp]),
    ...(type.impliedChecks?.(definition, own) ?? []),
  ];
  return rules.flatMap((rule, index) => {
    const condition = isRecord(rule) ? conditionOf(rule, valueProp && own) : undefined;
    if (!isRecord(rule) || condition == null) {
      slot.report('VALIDATION_FAILED', 'a check needs a "condition".', [checksProp ?? '', index]);
      return [];
    }
    return {
      condition: compile(condition, limits),
      message: compile(rule['message'], limits),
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

/** The one verdict that messages, buttons and form validity share. */
export function findFailures(node: Node): readonly Failure[] {
  const refusals = node.surface.state.serverErrorsAt(node.fieldCell());
  const failures: Failure[] = refusals.map((message) => ({ message, cells: [], fromServer: true }));
  for (const check of node.blueprint()?.checks ?? []) {
    if (check.passesWhenEmpty && isEmpty(node.fieldValue())) continue;
    const { value, cells, waiting, unknownFunction } = node.trace(check.condition);
    // No input could satisfy a function that the catalog lacks. It is reported, and the form stays usable.
    if (unknownFunction || (!waiting && holds(value))) continue;
    failures.push({
      message: waiting ? undefined : toText(check.message(node)) || node.labels.invalid,
      cells,
    });
  }
  // The same array each time, so that typing in a valid field wakes nothing that reads the verdict.
  return failures.length > 0 ? failures : PASSED;
}

/** A server's messages show at once, and those of checks once the field has been left or a press refused. */
export function findShownErrors(node: Node): string[] {
  const shown = node.failures().filter(({ fromServer }) => fromServer || node.touched());
  return [...new Set(shown.flatMap(({ message }) => message ?? []))];
}
