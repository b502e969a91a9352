import {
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

export function compileAction(
  slot: Slot,
  prop: string,
  spec: PropSpec,
  action: unknown,
): CompiledAction | undefined {
  const { limits } = slot.surface.settings;
  const { event, functionCall } = isRecord(action) ? action : ({} as Record<string, unknown>);
  if (isRecord(event) && typeof event['name'] === 'string') {
    const context = isRecord(event['context']) ? Object.entries(event['context']) : [];
    const parts = context.map(([key, value]) => [key, compile(value, limits)] as const);
    return {
      name: event['name'],
      evaluate: (scope) => Object.fromEntries(parts.map(([key, part]) => [key, part(scope)])),
      hasContext: parts.length > 0,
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
