import { Fault } from './problems';

/** Bounds on what an agent can make the client do. */
export interface A2uiLimits {
  /** Characters in one message. */
  messageSize: number;
  /** Component definitions in one surface. */
  components: number;
  /** Rendered nodes in one surface, template rows included. */
  nodes: number;
  /** Nesting of components, data and expressions. */
  depth: number;
  /** Surfaces in one store. */
  surfaces: number;
  /** How far past an array's end a write may land. */
  arrayGap: number;
  /** Milliseconds for a function call between agent and renderer. */
  callTimeout: number;
  /** Calls and `${…}` parts in one evaluation. */
  expressionSteps: number;
  /** Characters that one evaluation passes to functions or builds. */
  expressionText: number;
}

export const DEFAULT_LIMITS: A2uiLimits = {
  messageSize: 16_777_216,
  components: 100_000,
  nodes: 500_000,
  depth: 128,
  surfaces: 1000,
  arrayGap: 10_000,
  callTimeout: 30_000,
  expressionSteps: 20_000,
  expressionText: 4_194_304,
};

/** The refusal for `what`, naming the limit so that the host can raise it. */
export function overLimit(what: string, name: keyof A2uiLimits, limits: A2uiLimits): Fault {
  return new Fault('LIMIT_EXCEEDED', `${what} exceeds the "${name}" limit of ${limits[name]}.`);
}
