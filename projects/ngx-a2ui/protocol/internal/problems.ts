import type { A2uiErrorMessage, A2uiVersion } from './messages';

/** The kinds of problem. `docs/problems.md` gives each one's cause and cure. */
export type A2uiProblemCode =
  | 'STREAM_FAILED'
  | 'PARSE_ERROR'
  | 'UNSUPPORTED_VERSION'
  | 'VALIDATION_FAILED'
  | 'SURFACE_NOT_FOUND'
  | 'CATALOG_NOT_FOUND'
  | 'UNKNOWN_COMPONENT_TYPE'
  | 'UNKNOWN_FUNCTION'
  | 'MISSING_COMPONENT'
  | 'CYCLIC_REFERENCE'
  | 'DATA_ERROR'
  | 'EXPRESSION_ERROR'
  | 'CALL_FAILED'
  | 'URL_BLOCKED'
  | 'LIMIT_EXCEEDED'
  | 'LOAD_FAILED'
  | 'RENDER_ERROR';

/** What was wrong, and where. */
export interface A2uiProblem {
  code: A2uiProblemCode;
  message: string;
  surfaceId?: string;
  /** The component that has the fault. */
  componentId?: string;
  /** A JSON Pointer into the body of the message that has the fault. */
  path?: string;
  /** The version of the surface or message that has the fault, unless that is `v0.9`. */
  version?: A2uiVersion;
}

/** A fault in the agent's input, on its way to the place that reports it as a problem. */
export class Fault extends Error {
  constructor(
    readonly code: A2uiProblemCode,
    message: string,
  ) {
    super(message);
  }
}

/** The code and text of anything thrown. */
export function describeError(error: unknown, code: A2uiProblemCode): Pick<A2uiProblem, 'code' | 'message'> {
  if (error instanceof Fault) return { code: error.code, message: error.message };
  const message = (error as Partial<Error> | null)?.message;
  return { code, message: typeof message === 'string' ? message : String(error) };
}

/** Quotes the agent's text for a problem's message, cut to a readable length. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}…` : text);
}

/** Marks a problem with the version in which the agent is to hear of it. */
export function inVersion(problem: A2uiProblem, version: A2uiVersion | undefined): A2uiProblem {
  return version && version !== 'v0.9' ? { ...problem, version } : problem;
}

/** Turns a problem into the `error` message that tells the agent about it, in the version of its surface. */
export function toErrorMessage(
  problem: A2uiProblem,
  version: A2uiVersion = problem.version ?? 'v0.9',
): A2uiErrorMessage {
  const { code, message, surfaceId = '' } = problem;
  const path = problem.path ?? (code === 'VALIDATION_FAILED' ? '' : undefined);
  return { version, error: { code, surfaceId, message, ...(path !== undefined && { path }) } };
}
