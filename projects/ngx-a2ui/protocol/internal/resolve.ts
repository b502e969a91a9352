import { basicFunctions } from './basic-functions';
import { toNumber } from './coerce';
import { compile } from './evaluate';
import type { A2uiFunction } from './function';
import { DEFAULT_LIMITS, type A2uiLimits } from './limits';
import { parsePointer, valueAt } from './pointer';
import type { A2uiProblem } from './problems';
import { isV1Dynamic, readV1Value } from './v1';

/** Where and how a value is resolved. */
export interface ResolveOptions {
  /** The pointer of the template item at which relative paths start. The root by default. */
  path?: string;
  /** `en-US` by default. */
  locale?: string;
  /** The IANA zone in which instants show. The machine's by default. */
  timeZone?: string;
  /** What calls can name. `basicFunctions` by default. */
  functions?: readonly A2uiFunction[];
  limits?: Partial<A2uiLimits>;
  /** The value is a user's action, so functions such as `openUrl` may run. */
  pressed?: boolean;
  /** Opens a URL that has passed the scheme check. */
  openUrl?(url: string): void;
  /** Hears of each fault. The part that has it resolves to `undefined`. */
  onProblem?(problem: A2uiProblem): void;
  /** The result is provisional, because a pattern's engine is loading. Resolve again once `ready` settles. */
  onPending?(ready: Promise<unknown>): void;
}

function toOptions(scope: string | ResolveOptions | undefined): ResolveOptions {
  return typeof scope === 'string' ? { path: scope } : (scope ?? {});
}

/**
 * Resolves a literal, a binding, a call or an array of those against a data model. Anything else passes
 * through. `scope` is the pointer of the current template item, or options.
 *
 * ```ts
 * resolveDynamic({ path: 'name' }, { people: [{ name: 'Ada' }] }, '/people/0'); // 'Ada'
 * ```
 */
export function resolveDynamic(value: unknown, model: unknown, scope?: string | ResolveOptions): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const options = toOptions(scope);
  const limits = options.limits ? { ...DEFAULT_LIMITS, ...options.limits } : DEFAULT_LIMITS;
  const item = options.path ? valueAt(model, parsePointer(options.path)) : model;
  const evaluate = compile(isV1Dynamic(value) ? readV1Value(value, { limits, draft: false }) : value, limits);
  return evaluate({
    locale: options.locale ?? 'en-US',
    timeZone: options.timeZone,
    findFunction: (name) => (options.functions ?? basicFunctions).find((entry) => entry.name === name),
    index: () => toNumber(parsePointer(options.path ?? '').at(-1)),
    limits,
    pressed: options.pressed ?? false,
    read: (path) => valueAt(path.absolute ? model : item, path.segments),
    report: (code, message) => options.onProblem?.({ code, message }),
    waitFor: (ready) => options.onPending?.(ready),
    openUrl(url) {
      if (!options.openUrl) throw new Error('Pass the "openUrl" option to open URLs.');
      options.openUrl(url);
    },
  });
}

/** Like `resolveDynamic`, but waits for the engine that an unusual `regex` pattern needs, so it is never provisional. */
export async function resolveDynamicAsync(
  value: unknown,
  model: unknown,
  scope?: string | Omit<ResolveOptions, 'onPending'>,
): Promise<unknown> {
  const options = toOptions(scope);
  const problems: A2uiProblem[] = [];
  let pending: Promise<unknown> | undefined;
  const result = resolveDynamic(value, model, {
    ...options,
    onProblem: (problem) => problems.push(problem),
    onPending: (ready) => (pending = ready),
  });
  if (pending) return pending.then(() => resolveDynamic(value, model, options));
  for (const problem of problems) options.onProblem?.(problem);
  return result;
}
