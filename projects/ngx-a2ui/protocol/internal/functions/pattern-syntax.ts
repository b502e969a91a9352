/** A parsed piece of a regular expression. */
export type Piece = {
  /** A bit for each ASCII character that a match can start with, and one for all other characters. */
  readonly first: bigint;
  readonly canBeEmpty: boolean;
} & (
  | { readonly kind: 'atom' | 'assertion' | 'backreference' }
  | { readonly kind: 'sequence' | 'choice'; readonly items: readonly Piece[] }
  | { readonly kind: 'repeat'; readonly body: Piece; readonly min: number; readonly max: number }
  | { readonly kind: 'look'; readonly body: Piece; readonly behind: boolean }
);

const TOKEN =
  /\\(?:[pPu]\{[^}]*\}|u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|u\w{4}|x\w\w|c\w|k<[^>]*>|\d+|.)|\[(?:\\.|[^\]\\])*\]|\((?:\?(?:<?[=!]|<[^>]*>|:))?|(?:[*+?]|\{\d+(?:,\d*)?\})\??|./gsu;
const QUANTIFIER = /^(?:[*+?]|\{(\d+)(,?)(\d*)\})/;
const MAY_LEAVE_ASCII = /^\.|^\[\^|\\[DWSspPux]|[^ -~]/;

/** Splits a pattern into tokens, respelling what only the `u` flag forbids: `\_`, `[\w-.]`, a lone brace. */
export function tokenize(pattern: string): string[] {
  return (pattern.match(TOKEN) ?? []).map((token) =>
    /^[{}\]]$/.test(token)
      ? `\\${token}`
      : token.replace(/(-?)(\\[dws]|\\p\{[^}]*\})(-?)|\\(.)/gisu, (all, before, set, after, char) => {
          if (set) return (before && '\\-') + set + (after && '\\-');
          return /[\da-z^$\\.*+?()[\]{}|/]/i.test(char) ? all : `\\u{${char.codePointAt(0).toString(16)}}`;
        }),
  );
}

function firstOf(atom: string): bigint {
  const matcher = new RegExp(atom, 'u');
  let set = MAY_LEAVE_ASCII.test(atom.replace(/\\u\{[0-7]?\w\}/g, '_')) ? 1n : 0n;
  for (let code = 0; code < 128; code++) set = set * 2n + (matcher.test(String.fromCharCode(code)) ? 1n : 0n);
  return set;
}

/** Parses the tokens of a valid pattern. It throws on syntax that it does not know. */
export function parsePattern(tokens: readonly string[]): Piece {
  let at = 0;

  function single(): Piece {
    const token = tokens[at++];
    if (token[0] === '(') {
      const body = choice();
      at++;
      if (!/[=!]$/.test(token)) return body;
      return { kind: 'look', body, behind: token.includes('<'), first: 0n, canBeEmpty: true };
    }
    if (/^(\^|\$|\\b)$/i.test(token)) return { kind: 'assertion', first: 0n, canBeEmpty: true };
    if (/^\\[1-9k]/.test(token)) return { kind: 'backreference', first: -1n, canBeEmpty: true };
    return { kind: 'atom', first: firstOf(token), canBeEmpty: false };
  }

  function repeated(): Piece {
    const body = single();
    const [sign, from, comma, to] = QUANTIFIER.exec(tokens[at] ?? '') ?? [];
    if (!sign) return body;
    at++;
    const min = from ? Number(from) : Number(sign === '+');
    const max = sign === '?' ? 1 : from && !comma ? min : Number(to || Infinity);
    return { kind: 'repeat', body, min, max, first: body.first, canBeEmpty: body.canBeEmpty || min === 0 };
  }

  function sequence(): Piece {
    const items: Piece[] = [];
    while (at < tokens.length && tokens[at] !== '|' && tokens[at] !== ')') items.push(repeated());
    const first = items.reduceRight((rest, item) => startOf(item, rest), 0n);
    return { kind: 'sequence', items, first, canBeEmpty: items.every((item) => item.canBeEmpty) };
  }

  function choice(): Piece {
    const items = [sequence()];
    while (tokens[at] === '|') {
      at++;
      items.push(sequence());
    }
    if (items.length === 1) return items[0];
    const first = items.reduce((set, item) => set | item.first, 0n);
    return { kind: 'choice', items, first, canBeEmpty: items.some((item) => item.canBeEmpty) };
  }

  return choice();
}

/** The characters that can come first when `piece` is followed by one of `next`. */
export function startOf(piece: Piece, next: bigint): bigint {
  return piece.canBeEmpty ? piece.first | next : piece.first;
}
