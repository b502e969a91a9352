import { type A2uiMessage, type A2uiProblem, createA2uiMessageParser } from 'ngx-a2ui/protocol';

/** A range of the source text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** One step of a stream: a message, or text that the parser skipped. */
export interface Entry extends Span {
  /** The envelope key, or `skipped`. */
  readonly kind: string;
  readonly body: Readonly<Record<string, unknown>>;
  readonly skipped?: A2uiProblem;
}

/** Pieces that end wherever a message can, so that the parser's answer to each says where one did. */
const PIECES = /[^}\n]*[}\n]|[^}\n]+/g;

function isEscaped(text: string, at: number): boolean {
  let start = at;
  while (text[start - 1] === '\\') start--;
  return (at - start) % 2 === 1;
}

/** Where the object that ends at `end` begins, if that is not before `floor`. */
function startOfObject(text: string, end: number, floor: number): number | undefined {
  if (text[end - 1] !== '}') return undefined;
  let depth = 0;
  let inString = false;
  for (let i = end - 1; i >= floor; i--) {
    if (text[i] === '"' && !isEscaped(text, i)) inString = !inString;
    else if (!inString && text[i] === '}') depth++;
    else if (!inString && text[i] === '{' && --depth === 0) return i;
  }
  return undefined;
}

/** Reads a stream as the tag does, and finds where each message and each skipped part stands in it. */
export function readEntries(text: string): Entry[] {
  const entries: Entry[] = [];
  let read = 0;
  const floor = (): number => entries.at(-1)?.end ?? 0;
  // Messages that were packed in one string all close at once, and share its span.
  const justClosed = (): Span => {
    const last = entries.at(-1);
    if (last?.end === read) return { start: last.start, end: read };
    return { start: startOfObject(text, read, floor()) ?? floor(), end: read };
  };
  const add = (message: A2uiMessage): void => {
    const [kind, body] = Object.entries(message).find(([key]) => key !== 'version') ?? [];
    entries.push({ ...justClosed(), kind: kind as string, body });
  };
  const parser = createA2uiMessageParser({
    lenient: true,
    onSkip(skipped, part) {
      // The parser gives only an excerpt of some values, which is then not in the text.
      const at = part ? text.slice(floor(), read).lastIndexOf(part) : -1;
      const start = floor() + at;
      const span = at < 0 ? justClosed() : { start, end: start + part.length };
      entries.push({ ...span, kind: 'skipped', body: {}, skipped });
    },
  });
  for (const [piece] of text.matchAll(PIECES)) {
    read += piece.length;
    parser.push(piece).forEach(add);
  }
  parser.flush().forEach(add);
  return entries;
}
