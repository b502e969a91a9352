import {
  type A2uiFunction,
  compile,
  describeError,
  type FunctionCall,
  type FunctionContext,
  isFunctionCall,
  isOptional,
  quote,
  readV1Value,
  responseMessage,
  V1,
  valueAt,
} from 'ngx-a2ui/protocol/internal';
import { copyJson } from '../data/json';
import type { Origin } from './agents';
import type { Store } from '../store/store';
import type { Surface } from '../store/surface';

/** A call that may not be made, as opposed to a function that fails. */
class InvalidCall extends Error {}

/** Runs the agent's call as far as it is synchronous. The result may be a promise. */
function run(store: Store, call: FunctionCall, surface: Surface | undefined, signal: AbortSignal): unknown {
  const { settings } = store;
  // The evaluator has calls of its own, which would hand over the surface's data with no function open to the agent.
  if (!settings.catalog(call.catalogId ?? '')?.functions.has(call.call))
    throw new InvalidCall(`The catalog has no function ${quote(call.call)}.`);
  const failures: unknown[] = [];
  const strictly = (target: A2uiFunction): A2uiFunction => ({
    ...target,
    call(args, context) {
      const bad = Object.keys(target.args).find(
        (name) => args[name] === undefined && !isOptional(target.args[name]),
      );
      if (bad)
        failures.push(new InvalidCall(`The argument "${bad}" of ${quote(target.name)} has no valid value.`));
      try {
        // A function may have effects, so it does not run once one of its arguments has failed.
        return failures.length > 0 ? undefined : target.call(args, context);
      } catch (error) {
        return void failures.push(error);
      }
    },
  });
  const context: FunctionContext = {
    locale: settings.locale,
    timeZone: settings.environment.timeZone,
    signal,
  };
  const value = compile(
    call,
    settings.limits,
  )({
    ...context,
    limits: settings.limits,
    pressed: false,
    byAgent: true,
    findFunction(name, catalogId) {
      const target = settings.catalog(catalogId ?? call.catalogId ?? '')?.functions.get(name);
      return target && strictly(target);
    },
    read: ({ segments }) => valueAt(surface?.state.data(), segments),
    report: (_, message) => failures.push(new InvalidCall(message)),
    waitFor: () => undefined,
    openUrl: () => undefined,
  });
  if (failures.length > 0) throw failures[0];
  return value;
}

/** The agent's calls to the functions that the catalogs open to it. Each gets exactly one response. */
export class RendererCalls {
  private readonly running = new Map<AbortController, Surface | undefined>();

  constructor(private readonly store: Store) {}

  /** Takes a `callRendererFunction`. `draft` says that its version was spelt as in the drafts. */
  async answer(
    { functionCallId, surfaceId, callFunction }: Record<string, unknown>,
    origin: Origin,
    draft: boolean,
  ): Promise<void> {
    const { store } = this;
    const { settings } = store;
    if (typeof functionCallId !== 'string') {
      return store.report({
        code: 'VALIDATION_FAILED',
        message: '"callRendererFunction" needs a "functionCallId".',
        path: '/functionCallId',
        version: V1,
      });
    }
    const controller = new AbortController();
    const { callTimeout } = settings.limits;
    const timer = settings.after(callTimeout, () =>
      controller.abort(new Error(`It ran past the "callTimeout" limit of ${callTimeout} ms.`)),
    );
    let outcome;
    try {
      const surface = surfaceId == null ? undefined : store.find(String(surfaceId));
      if (surfaceId != null && !surface?.admits(origin))
        throw new InvalidCall(`There is no surface ${quote(String(surfaceId))}.`);
      const call = readV1Value(callFunction, { limits: settings.limits, draft });
      if (!isFunctionCall(call) || typeof call.catalogId !== 'string') {
        throw new InvalidCall('"callFunction" needs an "@call" and a "catalogId".');
      }
      this.running.set(controller, surface);
      const aborted = new Promise(
        (_, reject) => (controller.signal.onabort = () => reject(controller.signal.reason)),
      );
      const value = await Promise.race([run(store, call, surface, controller.signal), aborted]);
      outcome = { value: copyJson(value, settings.limits) ?? null };
    } catch (error) {
      const { message } = describeError(error, 'CALL_FAILED');
      outcome = {
        error: { code: error instanceof InvalidCall ? 'INVALID_FUNCTION_CALL' : 'EXECUTION_ERROR', message },
      };
      store.report({
        code: 'CALL_FAILED',
        message: `The agent's call ${quote(functionCallId)} failed: ${message}`,
        version: V1,
      });
    }
    clearTimeout(timer);
    this.running.delete(controller);
    store.tell(responseMessage({ functionCallId, ...outcome }), origin);
  }

  /** Aborts the calls that run for a surface, or with none all of them. */
  cancel(surface?: Surface): void {
    for (const [controller, owner] of this.running) {
      if (!surface || owner === surface)
        controller.abort(new Error('It was cancelled, because its surface is gone.'));
    }
  }
}
