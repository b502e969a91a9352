import {
  basicSchema,
  DEFAULT_LIMITS,
  isRecord,
  type A2uiLimits,
  type CatalogSchema,
} from 'ngx-a2ui/protocol/internal';
import { checkEnvelope } from './envelope';
import type { Finding } from './place';
import { Surfaces } from './surfaces';

/** One fault, in the shape of the protocol's `error` message. */
export interface A2uiValidationError {
  code: 'VALIDATION_FAILED';
  /** Empty when the message names no surface. */
  surfaceId: string;
  /** A JSON Pointer into the body of the message, such as `/components/0/text`. */
  path: string;
  /** Which message and component, what is wrong, and how to fix it. */
  message: string;
}

/** Options of `validateA2uiMessages`. */
export interface A2uiValidationOptions {
  /** The catalogs that a `createSurface` may name. The default is `basicSchema` alone. */
  catalogs?: readonly CatalogSchema[];
  /** The client's limits, where they differ from the defaults. */
  limits?: Partial<A2uiLimits>;
  /**
   * The messages are part of a longer stream, so a missing `createSurface`, root or child is no error. A surface
   * whose `createSurface` is missing has the first of `catalogs`.
   */
  partial?: boolean;
}

const MAX_ERRORS = 100;

/**
 * Checks an array of messages, a `{messages}` wrapper or one message, strictly, each by its `version`. It returns
 * the first 100 errors, or none when all is valid, and never throws.
 *
 * ```ts
 * const errors = validateA2uiMessages(messages);
 * if (errors.length) retry(errors.map((error) => error.message).join('\n'));
 * ```
 */
export function validateA2uiMessages(
  messages: unknown,
  options?: A2uiValidationOptions,
): A2uiValidationError[] {
  return findFaults(messages, options).map(({ surfaceId, path, message }) => ({
    code: 'VALIDATION_FAILED',
    surfaceId,
    path,
    message,
  }));
}

/** The errors, each with whether the JSON Schemas can see it. */
export function findFaults(input: unknown, options?: A2uiValidationOptions): Finding[] {
  const findings: Finding[] = [];
  const report = (finding: Finding): void => {
    if (findings.push(finding) === MAX_ERRORS) throw new RangeError('Enough errors.');
  };
  try {
    const limits = { ...DEFAULT_LIMITS, ...options?.limits };
    const catalogs = options?.catalogs?.length ? options.catalogs : [basicSchema];
    const surfaces = new Surfaces(catalogs, limits, options?.partial ?? false);
    const content = isRecord(input) && Array.isArray(input['messages']) ? input['messages'] : input;
    const messages: readonly unknown[] = Array.isArray(content) ? content : [content];
    for (const [index, message] of messages.entries()) {
      const envelope = checkEnvelope(message, messages.length > 1 ? index + 1 : undefined, report, limits);
      if (envelope) surfaces.apply(envelope);
    }
    surfaces.finish();
  } catch {
    // Short of the cap, a getter or a catalog's hook threw, or a raised depth limit let the stack overflow.
    const message = 'The messages could not be read; send plain JSON that is not deeply nested.';
    if (findings.length < MAX_ERRORS) findings.push({ surfaceId: '', path: '', message, shape: false });
  }
  return findings;
}
