import { toNumber } from './coerce';
import { overLimit, type A2uiLimits } from './limits';
import { Fault, quote } from './problems';

const SPACE = /\s*/y;
const WORD = /[\p{L}\p{M}\p{N}_/.~+@-]+/uy;
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

/** Splits a `formatString` template into its text and its expressions, which come out as on the wire. */
export function parseTemplate(source: string, limits: A2uiLimits): unknown[] {
  let at = 0;
  let steps = 0;

  function fail(expected: string): never {
    throw new Fault('EXPRESSION_ERROR', `Expected ${expected} at position ${at} of ${quote(source)}.`);
  }

  function match(pattern: RegExp): string | undefined {
    pattern.lastIndex = at;
    const text = pattern.exec(source)?.[0];
    at += text?.length ?? 0;
    return text;
  }

  function take(text: string): boolean {
    match(SPACE);
    const found = source.startsWith(text, at);
    if (found) at += text.length;
    return found;
  }

  function quoted(mark: string): string {
    let text = '';
    for (let char; (char = source[at++]) !== mark;) {
      if (at > source.length) fail(`a closing ${mark}`);
      text += char === '\\' ? (ESCAPES[source[at++]] ?? source[at - 1]) : char;
    }
    return text;
  }

  function braced(depth: number): unknown {
    if (take('}')) return '';
    const value = expression(depth + 1);
    return take('}') ? value : fail('"}"');
  }

  function namedArguments(depth: number): Record<string, unknown> {
    const entries: [string, unknown][] = [];
    while (!take(')')) {
      const name = match(WORD);
      if (!name || !take(':')) fail('"name: value" or ")"');
      entries.push([name, expression(depth + 1)]);
      take(',');
    }
    return Object.fromEntries(entries);
  }

  function expression(depth: number): unknown {
    if (depth > limits.depth) throw overLimit('An expression', 'depth', limits);
    if (++steps > limits.expressionSteps) throw overLimit('An expression', 'expressionSteps', limits);
    if (take('${')) return braced(depth);
    if (take("'") || take('"')) return quoted(source[at - 1]);
    const word = match(WORD) ?? fail('a value');
    if (take('(')) return { call: word, args: namedArguments(depth) };
    if (word === 'true' || word === 'false' || word === 'null') return JSON.parse(word);
    return toNumber(word) ?? { path: word };
  }

  const parts: unknown[] = [];
  let text = '';
  for (let open; (open = source.indexOf('${', at)) >= 0;) {
    const escaped = source[open - 1] === '\\';
    text += escaped ? source.slice(at, open - 1) + '${' : source.slice(at, open);
    at = open + 2;
    if (escaped) continue;
    parts.push(text, braced(0));
    text = '';
  }
  parts.push(text + source.slice(at));
  return parts.filter((part) => part !== '');
}
