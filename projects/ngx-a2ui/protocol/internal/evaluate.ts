import { cached } from './cache';
import { coerce, toText } from './coerce';
import { defineFunction, type A2uiFunction, type EvaluationContext } from './function';
import { isFunctionCall, isPathRef, isRecord } from './guards';
import { overLimit, type A2uiLimits } from './limits';
import { OBJECT_CALL, type FunctionCall } from './messages';
import { parsePath } from './pointer';
import { describeError, Fault, quote } from './problems';
import { isOptional, prop, type PropSpec } from './prop';
import { parseTemplate } from './template';

/** A compiled value. It never throws: a fault is reported and gives `undefined`. */
export type Evaluator = (context: EvaluationContext) => unknown;

/** A part of an expression. It throws only what ends the whole evaluation, such as a limit. */
type Term = (context: EvaluationContext) => unknown;

// What the running evaluation has used. Evaluation is synchronous, so this saves an object for each one.
let depth = 0;
let steps = 0;
let characters = 0;

/** Ends an evaluation that needs the agent's answer, so that no function runs on a value that is yet to come. */
const UNANSWERED = Symbol();

const templates = new Map<string, readonly Term[]>();

/** Compiles a literal, a binding, a call or an array of those. Anything else evaluates to itself. */
export function compile(value: unknown, limits: A2uiLimits): Evaluator {
  let term: Term | undefined;
  try {
    term = dynamicTerm(value, limits, 0);
  } catch (error) {
    return (context) => report(error, context);
  }
  if (!term) return () => value;
  return (context) => {
    // A read or a custom function may start an evaluation of its own.
    const outerDepth = depth;
    const outerSteps = steps;
    const outerCharacters = characters;
    depth = steps = characters = 0;
    try {
      return term(context);
    } catch (error) {
      return error === UNANSWERED ? undefined : report(error, context);
    } finally {
      depth = outerDepth;
      steps = outerSteps;
      characters = outerCharacters;
    }
  };
}

/** Charges work to the running evaluation, and ends it once it is over budget. */
export function spend(limits: A2uiLimits, moreSteps: number, moreCharacters: number): void {
  if ((steps += moreSteps) > limits.expressionSteps)
    throw overLimit('An expression', 'expressionSteps', limits);
  if ((characters += moreCharacters) > limits.expressionText) {
    throw overLimit('An expression', 'expressionText', limits);
  }
}

// It lives here because its templates are expressions, which in turn can call it.
export const formatString = /* @__PURE__ */ (() =>
  defineFunction({
    name: 'formatString',
    description: 'Fills each ${/path} or ${name(arg: value)} in a template.',
    args: { value: prop.string() },
    returns: 'string',
    call({ value }, context) {
      const host = context as EvaluationContext;
      return fill(compileTemplate(value, host.limits), host);
    },
  }))();

/** Belongs to no catalog. */
export const indexFunction = /* @__PURE__ */ (() =>
  defineFunction({
    name: '@index',
    description: 'The position of the template item, from 0.',
    args: { offset: prop.number({ default: 0 }) },
    returns: 'number',
    call({ offset }, context) {
      const index = (context as EvaluationContext).index?.();
      if (index === undefined) throw new Error('"@index" works only inside a template.');
      return index + offset;
    },
  }))();

/** Like `compile`, but it also resolves the bindings and calls inside objects. */
export function compileDeep(value: unknown, limits: A2uiLimits): Evaluator {
  const expose = (inner: unknown): unknown => {
    if (Array.isArray(inner)) return inner.map(expose);
    if (!isRecord(inner) || isPathRef(inner) || isFunctionCall(inner)) return inner;
    return {
      call: OBJECT_CALL,
      args: Object.fromEntries(Object.entries(inner).map(([key, item]) => [key, expose(item)])),
    };
  };
  return compile(expose(value), limits);
}

function report(error: unknown, context: EvaluationContext): undefined {
  const { code, message } = describeError(error, 'EXPRESSION_ERROR');
  context.report(code, message);
}

/** The term for a value, or undefined when the value is constant. */
function dynamicTerm(value: unknown, limits: A2uiLimits, level: number): Term | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if (isPathRef(value)) {
    const path = parsePath(value.path);
    return (context) => context.read(path);
  }
  if (level >= limits.depth) throw overLimit('An expression', 'depth', limits);
  if (isFunctionCall(value)) return callTerm(value, limits, level + 1);
  if (!Array.isArray(value)) return undefined;
  const items = value.map((item) => dynamicTerm(item, limits, level + 1));
  if (!items.some(Boolean)) return undefined;
  return (context) => items.map((item, index) => (item ? item(context) : value[index]));
}

function toTerm(value: unknown, limits: A2uiLimits, level: number): Term {
  return dynamicTerm(value, limits, level) ?? (() => value);
}

function compileTemplate(source: string, limits: A2uiLimits): readonly Term[] {
  // The cache serves every store, and on a server every request, whose limits may differ.
  return cached(
    templates,
    `${limits.depth} ${limits.expressionSteps} ${limits.expressionText} ${source}`,
    () => parseTemplate(source, limits).map((part) => toTerm(part, limits, 0)),
  );
}

function fill(parts: readonly Term[], context: EvaluationContext): string {
  let result = '';
  for (const part of parts) {
    const text = toText(part(context));
    spend(context.limits, 1, text.length);
    result += text;
  }
  return result;
}

function checkCaller(
  { name, allowedCallers = 'rendererOnly', requiresUserActivation }: A2uiFunction,
  context: EvaluationContext,
): void {
  if (allowedCallers === (context.byAgent ? 'rendererOnly' : 'agentOnly')) {
    throw new Error(`${quote(name)} may not be called by ${context.byAgent ? 'the agent' : 'a component'}.`);
  }
  if (requiresUserActivation && !context.pressed)
    throw new Error(`${quote(name)} runs only from a user's press.`);
}

function callTerm({ call: name, args, catalogId }: FunctionCall, limits: A2uiLimits, level: number): Term {
  const given = isRecord(args) ? args : {};
  const terms = new Map<string, Term>();
  for (const key of Object.keys(given)) terms.set(key, toTerm(given[key], limits, level));
  if (name === OBJECT_CALL)
    return (context) => Object.fromEntries([...terms].map(([key, term]) => [key, term(context)]));
  let linked: A2uiFunction | undefined;
  let invoke: Term;
  return (context) => {
    spend(context.limits, 1, 0);
    if (depth >= context.limits.depth) throw overLimit('An expression', 'depth', context.limits);
    depth++;
    try {
      const target = name === indexFunction.name ? indexFunction : context.findFunction(name, catalogId);
      if (!target) throw new Fault('UNKNOWN_FUNCTION', `The catalog has no function ${quote(name)}.`);
      checkCaller(target, context);
      if (target !== linked) {
        const template = target === formatString && given['value'];
        invoke = typeof template === 'string' ? linkTemplate(template, limits) : link(target, terms);
        linked = target;
      }
      if (!target.remote) return invoke(context);
      if (!context.callAgent)
        throw new Error(`${quote(name)} is the agent's function, and there is no agent here.`);
      const values = invoke(context) as Record<string, unknown>;
      const lacking = Object.keys(values).find((key) => values[key] == null && !isOptional(target.args[key]));
      // The agent would refuse such a call. In a binding it is no fault: the user has yet to fill the value in.
      if (lacking && context.pressed) throw new Error(`${quote(name)} has no value for "${lacking}".`);
      if (lacking) return undefined;
      const answer = context.callAgent({ call: name, catalogId, args: values });
      if (!answer) throw UNANSWERED;
      return answer.value;
    } catch (error) {
      // Carrying on after a limit would let every sibling run into it again.
      if (error === UNANSWERED || (error instanceof Fault && error.code === 'LIMIT_EXCEEDED')) throw error;
      return report(error, context);
    } finally {
      depth--;
    }
  };
}

function linkTemplate(source: string, limits: A2uiLimits): Term {
  spend(limits, 0, source.length);
  const parts = compileTemplate(source, limits);
  return (context) => fill(parts, context);
}

/** Pairs a function's declared arguments with those of one call. */
function link(target: A2uiFunction, terms: ReadonlyMap<string, Term>): Term {
  const slots = Object.keys(target.args).map((key) => {
    const spec: PropSpec = target.args[key];
    const term = terms.get(key);
    if (!term && !isOptional(spec)) throw new Error(`${quote(target.name)} needs the argument "${key}".`);
    return { key, spec, term };
  });
  return (context) => {
    const values: Record<string, unknown> = {};
    for (const { key, spec, term } of slots) {
      const value = (values[key] = coerce(spec, term?.(context)));
      if (typeof value === 'string' || Array.isArray(value)) spend(context.limits, 0, value.length);
    }
    return target.call(values as never, context);
  };
}
