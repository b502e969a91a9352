import {
  compile,
  compileDeep,
  type Evaluator,
  isFunctionCall,
  isOptional,
  isRecord,
  type PropSpec,
  toText,
} from 'ngx-a2ui/protocol/internal';
import type { Slot } from '../store/slot';

/** An event for the agent, whose `context` and `userMessage` come from `evaluate`, or without a `name` a local call. */
export interface CompiledAction {
  readonly name: string | undefined;
  readonly evaluate: Evaluator;
  readonly hasContext: boolean;
}

/** An event's context, also when it is the list of keys and values that v0.8 had. */
function contextOf(context: unknown): Record<string, unknown> | undefined {
  if (context == null || isRecord(context)) return context ?? {};
  if (!Array.isArray(context) || !context.every((entry) => typeof entry?.key === 'string')) return undefined;
  return Object.fromEntries(context.map(({ key, value }) => [key, value]));
}

export function compileAction(
  slot: Slot,
  prop: string,
  spec: PropSpec,
  action: unknown,
): CompiledAction | undefined {
  const { limits } = slot.surface.settings;
  // Models also give the event, its name or the call without the object around it.
  const { event = action, functionCall = action } = isRecord(action)
    ? action
    : ({} as Record<string, unknown>);
  const { name, context, userMessage } = isRecord(event)
    ? event
    : ({ name: event } as Record<string, unknown>);
  if (typeof name === 'string') {
    const values = contextOf(context);
    if (!values) slot.report('VALIDATION_FAILED', `the "context" of "${prop}" must be an object.`, [prop]);
    // Bindings inside an object are resolved too, or they would reach the agent in place of the answers.
    const parts = Object.entries(values ?? {}).map(
      ([key, value]) => [key, compileDeep(value, limits)] as const,
    );
    const said = compile(userMessage, limits);
    const evaluate: Evaluator = (scope) => ({
      context: Object.fromEntries(parts.map(([key, part]) => [key, part(scope)])),
      userMessage: toText(said(scope)) || undefined,
    });
    return { name, evaluate, hasContext: parts.length > 0 };
  }
  if (isFunctionCall(functionCall)) {
    return { name: undefined, evaluate: compile(functionCall, limits), hasContext: false };
  }
  if (action != null || !isOptional(spec)) {
    slot.report('VALIDATION_FAILED', `"${prop}" needs an "event" with a "name", or a "functionCall".`, [
      prop,
    ]);
  }
  return undefined;
}
