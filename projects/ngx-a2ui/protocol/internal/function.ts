import type { A2uiLimits } from './limits';
import type { ReturnTypeName } from './messages';
import type { Path } from './pointer';
import type { A2uiProblemCode } from './problems';
import type { PropSpecs, ValuesOf } from './prop';

/** What a function can ask of the place where it runs. */
export interface FunctionContext {
  readonly locale: string;
  /** An IANA name, or undefined for the viewer's zone. */
  readonly timeZone: string | undefined;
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
  /** Receives the arguments resolved and converted to their declared kinds. What it throws is reported. */
  call(args: ValuesOf<P>, context: FunctionContext): unknown;
}

/** Declares a function. Its `args` type the implementation. */
export function defineFunction<P extends PropSpecs>(definition: A2uiFunction<P>): A2uiFunction {
  return definition as unknown as A2uiFunction;
}

/** Everything that an expression needs from its host: `resolveDynamic` or the signal store. */
export interface EvaluationContext extends FunctionContext {
  readonly functions: ReadonlyMap<string, A2uiFunction>;
  readonly limits: A2uiLimits;
  /** The evaluation is the direct result of a user's press. */
  readonly pressed: boolean;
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
