import {
  type A2uiLimits,
  isPathRef,
  compile,
  type Evaluator,
  isFunctionCall,
  isOptional,
  isRecord,
  type PropSpec,
} from 'ngx-a2ui/protocol/internal';
import type { Slot } from '../store/slot';

/** An event for the agent, whose context `evaluate` gives, or without a `name` a local call. */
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

function compileRecord(record: Record<string, unknown>, limits: A2uiLimits): Evaluator {
  const parts = Object.entries(record).map(([key, value]) => [key, compileValue(value, limits)] as const);
  return (scope) => Object.fromEntries(parts.map(([key, part]) => [key, part(scope)]));
}

/** Also resolves the bindings inside an object, which would otherwise reach the agent in place of the answers. */
function compileValue(value: unknown, limits: A2uiLimits): Evaluator {
  if (Array.isArray(value)) {
    const items = value.map((item) => compileValue(item, limits));
    return (scope) => items.map((item) => item(scope));
  }
  return isRecord(value) && !isPathRef(value) && !isFunctionCall(value)
    ? compileRecord(value, limits)
    : compile(value, limits);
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
  const { name, context } = isRecord(event) ? event : { name: event, context: undefined };
  if (typeof name === 'string') {
    const values = contextOf(context);
    if (!values) slot.report('VALIDATION_FAILED', `the "context" of "${prop}" must be an object.`, [prop]);
    return {
      name,
      evaluate: compileRecord(values ?? {}, limits),
      hasContext: Object.keys(values ?? {}).length > 0,
    };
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
