import type { A2uiLimits } from './limits';
import type { FunctionCall, ReturnTypeName } from './messages';
import type { Path } from './pointer';
import type { A2uiProblemCode } from './problems';
import type { PropSpecs, ValuesOf } from './prop';

/** What a function can ask of the place where it runs. */
export interface FunctionContext {
  readonly locale: string;
  /** An IANA name, or undefined for the viewer's zone. */
  readonly timeZone: string | undefined;
  /** In a call from the agent: aborts when the call times out or its surface goes. */
  readonly signal?: AbortSignal;
}

/** A function that agents can call. */
export interface A2uiFunction<P extends PropSpecs = PropSpecs> {
  readonly name: string;
  readonly description: string;
  readonly args: P;
  /** Arguments of which a call needs at least one. */
  readonly needsOneOf?: readonly string[];
  readonly returns: ReturnTypeName;
  /** The function has an effect, so it runs only from a user's press and never from a binding. */
  readonly requiresUserActivation?: boolean;
  /** Who may call it: components, which is the default, the agent by `callRendererFunction`, or both. */
  readonly allowedCallers?: 'rendererOnly' | 'agentOnly' | 'rendererOrAgent';
  /** It runs on the agent. Only such functions are ever sent there. */
  readonly remote?: boolean;
  /** Receives the arguments resolved and converted to their declared kinds. What it throws is reported. Only in a call from the agent may it return a promise. */
  call(args: ValuesOf<P>, context: FunctionContext): unknown;
}

/** Declares a function. Its `args` type the implementation. */
export function defineFunction<P extends PropSpecs>(definition: A2uiFunction<P>): A2uiFunction {
  return definition as unknown as A2uiFunction;
}

/**
 * Declares a function that the agent runs, for protocol 1.0. A call to it sends the declared arguments to the
 * agent, even from a binding while the user types.
 */
export function defineAgentFunction(
  definition: Pick<A2uiFunction, 'name' | 'description' | 'args' | 'returns'>,
): A2uiFunction {
  return { ...definition, remote: true, call: (args) => args };
}

/** Everything that an expression needs from its host: `resolveDynamic` or the signal store. */
export interface EvaluationContext extends FunctionContext {
  readonly limits: A2uiLimits;
  /** The evaluation is the direct result of a user's press. */
  readonly pressed: boolean;
  /** It is the agent's `callRendererFunction`, not a component's call. */
  readonly byAgent?: boolean;
  findFunction(name: string, catalogId: string | undefined): A2uiFunction | undefined;
  /** The position of the current template item. */
  index?(): number | undefined;
  /** The agent's answer to a call, or undefined while that is awaited. */
  callAgent?(call: FunctionCall): { value: unknown } | undefined;
  read(path: Path): unknown;
  report(code: A2uiProblemCode, message: string): void;
  /**
   * Says that the result is provisional until `loading` settles. The store evaluates again then, and
   * until then counts the check that asked as not passed. A rejection is reported.
   */
  waitFor(loading: Promise<unknown>): void;
  /** Opens a URL that has passed the scheme check. */
  openUrl(url: string): void;
}
