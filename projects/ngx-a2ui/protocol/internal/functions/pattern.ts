import type { RE2JS } from 're2js';
import { cached } from '../cache';
import { spend } from '../evaluate';
import type { EvaluationContext } from '../function';
import { describeError, quote } from '../problems';
import { backtrackingBound, programSize } from './pattern-cost';
import { parsePattern, tokenize, type Piece } from './pattern-syntax';

const MAX_PATTERN_LENGTH = 1024;
const MAX_NATIVE_STEPS = 10_000_000;
const MAX_PROGRAM_SIZE = 4000;
/** Instructions times characters. */
const MAX_LINEAR_STEPS = 2_000_000;
/** A pattern that only the native engine can run counts as usable when it is safe on this much text. */
const FIELD_LENGTH = 64;

/** How long a failed load of the linear engine stands, in milliseconds. */
const RETRY_AFTER = 5000;

/** One of the matches that a pattern comes down to: each leading lookahead, then the rest. */
interface Clause {
  readonly native: RegExp;
  readonly tree: Piece;
  readonly size: number;
  readonly anchored: boolean;
  readonly expected: boolean;
  /** The native engine's most steps, by the length of the text, for the short ones that it has met. */
  readonly steps: number[];
  linear?: RE2JS;
}

const patterns = new Map<string, readonly Clause[] | string>();
let engine: typeof RE2JS | undefined;
let loading: Promise<void> | undefined;
let failure: { reason: string; at: number } | undefined;

function toClause(tokens: readonly string[], expected: boolean): Clause {
  const native = new RegExp(tokens.join(''), 'u');
  const tree = parsePattern(tokens);
  const anchored = tokens[0] === '^' && tree.kind === 'sequence';
  return { native, tree, size: programSize(tree), anchored, expected, steps: [] };
}

function toClauses(pattern: string): Clause[] {
  if (pattern.length > MAX_PATTERN_LENGTH)
    throw new Error(`It is over ${MAX_PATTERN_LENGTH} characters long`);
  const tokens = tokenize(pattern);
  const whole = toClause(tokens, true);
  // A backreference counts groups across the whole pattern.
  if (!whole.anchored || tokens.some((token) => /^\\[1-9k]/.test(token))) return [whole];
  const clauses: Clause[] = [];
  let start = 1;
  while (tokens[start] === '(?=' || tokens[start] === '(?!') {
    let end = start;
    for (let open = 1; open > 0;) open += Number(tokens[++end][0] === '(') - Number(tokens[end] === ')');
    clauses.push(toClause(['^', '(?:', ...tokens.slice(start + 1, end + 1)], tokens[start] === '(?='));
    start = end + 1;
  }
  return clauses.length ? [...clauses, toClause(['^', ...tokens.slice(start)], true)] : [whole];
}

/** The clauses of a pattern, or why it has none. */
function analyse(pattern: string): readonly Clause[] | string {
  return cached(patterns, pattern, () => {
    try {
      return toClauses(pattern);
    } catch (error) {
      return describeError(error, 'EXPRESSION_ERROR').message.split(': ').pop() as string;
    }
  });
}

function nativeSteps({ tree, anchored, steps }: Clause, length: number): number {
  const bound = steps[length] ?? backtrackingBound(tree, length) * (anchored ? 1 : length + 1);
  if (length <= FIELD_LENGTH) steps[length] = bound;
  return bound;
}

/** Sorts out which clauses need the linear engine on a text of this length, and what each engine would spend. */
function plan(clauses: readonly Clause[], length: number): { slow: Clause[]; size: number; steps: number } {
  const slow: Clause[] = [];
  let size = 0;
  let steps = 0;
  for (const clause of clauses) {
    const bound = nativeSteps(clause, length);
    if (steps + bound <= MAX_NATIVE_STEPS) {
      steps += bound;
    } else {
      slow.push(clause);
      size += clause.size;
    }
  }
  return { slow, size, steps };
}

/** Whether `regex` can enforce a pattern on text of a field's usual length. It loads nothing. */
export function isUsablePattern(pattern: string): boolean {
  const clauses = analyse(pattern);
  return typeof clauses !== 'string' && plan(clauses, FIELD_LENGTH).size <= MAX_PROGRAM_SIZE;
}

/** Loads the linear engine for an evaluation to wait for, unless that has only just failed. */
function loadEngine(context: EvaluationContext): void {
  if (failure && Date.now() - failure.at < RETRY_AFTER) return;
  loading ??= import('re2js').then(
    (module) => void (engine = module.RE2JS),
    (error) => {
      failure = { reason: describeError(error, 'LOAD_FAILED').message, at: Date.now() };
      loading = undefined;
    },
  );
  context.waitFor(loading);
}

/** Tests text in bounded time. A pattern that cannot be run is reported and passes, so the user can go on. */
export function matchesPattern(pattern: string, text: string, context: EvaluationContext): boolean {
  const skip = (reason: string, code: 'EXPRESSION_ERROR' | 'LOAD_FAILED' = 'EXPRESSION_ERROR'): true => {
    context.report(code, `The pattern ${quote(pattern)} is not enforced. ${reason}.`);
    return true;
  };
  const clauses = analyse(pattern);
  if (typeof clauses === 'string') return skip(clauses);
  const { slow, size, steps } = plan(clauses, text.length);
  if (size > MAX_PROGRAM_SIZE) return skip('It could take too long: simplify its repeats and lookarounds');
  if (size * text.length > MAX_LINEAR_STEPS) {
    context.report('LIMIT_EXCEEDED', `The text is too long for the pattern ${quote(pattern)}.`);
    return false;
  }
  // Many matches in one expression must not add up to a freeze either.
  spend(context.limits, steps / 5000 + (size * text.length) / 500, 0);
  if (clauses.some((clause) => !slow.includes(clause) && clause.native.test(text) !== clause.expected)) {
    return false;
  }
  if (slow.length === 0) return true;
  const loaded = engine;
  if (!loaded) {
    loadEngine(context);
    // Text that has been let pass is not failed for the time that another try takes.
    return !!failure && skip(`Its engine did not load: ${failure.reason}`, 'LOAD_FAILED');
  }
  try {
    return slow.every((clause) => {
      clause.linear ??= loaded.compile(loaded.translateRegExp(clause.native));
      return clause.linear.test(text) === clause.expected;
    });
  } catch (error) {
    return skip(describeError(error, 'EXPRESSION_ERROR').message);
  }
}
