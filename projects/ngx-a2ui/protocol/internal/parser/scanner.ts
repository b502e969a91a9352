import {
  AFTER_KEY,
  CLOSE,
  FIRST_BREAK,
  HAS_BREAK,
  IN_OBJECT,
  IN_STRING,
  LAST,
  LEADS_LINE,
  MODE,
  move,
  NEW_LINE,
  OPEN,
  STATE,
  STRING_END,
  STRING_START,
  WATCHED,
} from './grammar';

/** An object or array that has opened and not closed. */
export interface Frame {
  readonly isObject: boolean;
  /** Whether the listener is to hear of the strings directly in it. */
  readonly watched: boolean;
}

/** Hears of the structure that a scanner finds. It may stop the scanner from any of these. */
export interface ScanListener<F extends Frame> {
  /** `indent` is the bracket's column if it is the first thing on its line, or else -1. */
  open(start: number, isObject: boolean, indent: number, parent: F | undefined): F;
  /** A string has closed, on its own or in a watched `frame`. The positions include its quotes. */
  string(frame: F | undefined, start: number, end: number, isKey: boolean): void;
  close(frame: F, end: number): void;
  /** What is at `position` cannot be part of the value. Reading may go on from `resume`. */
  fault(position: number, resume: number): void;
}

/** The grammar's move for each of 1,024 states and 128 characters, filled in on first use. */
const MOVES = /* @__PURE__ */ new Int16Array(131_072);
/** How many characters are looked up before the rest of a string is left to a pattern, which is faster at length. */
const STRIDE = 128;
const STRING_CONTENT = /[^"\\\n]*/y;

/** Follows the nesting of one JSON value as its text arrives. */
export class Scanner<F extends Frame> {
  stack: F[] = [];
  active = false;
  #state = 0;
  #stringStart = 0;
  #lineStart = 0;
  #lineBreak = 0;
  readonly #listener: ScanListener<F>;

  constructor(listener: ScanListener<F>) {
    this.#listener = listener;
  }

  /** Starts on a value. `lineStart` is where its line began if only white space is before it, or else -1. */
  begin(lineStart: number): void {
    this.stack = [];
    this.active = true;
    this.#state = lineStart < 0 ? WATCHED : WATCHED | LEADS_LINE;
    this.#lineStart = lineStart;
  }

  /** Gives up on the value at a position. */
  fail(position: number): void {
    this.#listener.fault(position, this.#state & HAS_BREAK ? this.#lineBreak : position);
  }

  /** Reads `text`, which begins at stream position `base`, between two indexes or until the scanner stops. */
  scan(text: string, base: number, from: number, to: number): void {
    const moves = MOVES;
    let state = this.#state;
    for (let i = from; i < to && this.active;) {
      if (to - i > STRIDE && (state & MODE) === IN_STRING) {
        STRING_CONTENT.lastIndex = i;
        STRING_CONTENT.test(text);
        i = STRING_CONTENT.lastIndex;
      }
      const end = Math.min(to, i + STRIDE);
      let key = 0;
      // Most of the time goes on this loop, which is much faster for having no call in it.
      for (; i < end; i++) {
        const code = text.charCodeAt(i);
        // To the grammar, all that is past ASCII is like its last character.
        key = (state << 7) | (code > 127 ? 127 : code);
        const next = moves[key];
        if (next <= 0) break;
        state = next;
      }
      this.#state = state;
      if (i < end) {
        moves[key] ||= move(state, String.fromCharCode(key & 127));
        this.#state = state = this.#act(moves[key], base + i++);
      }
    }
  }

  /** Carries out a move, and returns the next state. */
  #act(next: number, position: number): number {
    const { stack } = this;
    const state = next & STATE;
    const event = next - state;
    const top = stack.at(-1);
    if (event === OPEN) {
      const indent = this.#state & LEADS_LINE ? position - this.#lineStart : -1;
      const frame = this.#listener.open(position, (state & IN_OBJECT) > 0, indent, top);
      stack.push(frame);
      return frame.watched ? state | WATCHED : state;
    }
    if (event === CLOSE) {
      this.#listener.close(stack.pop() as F, position + 1);
      const outer = stack.at(-1);
      return state | (outer?.isObject ? IN_OBJECT : 0) | (outer?.watched ? WATCHED : 0);
    }
    if (event === NEW_LINE) this.#lineStart = position + 1;
    else if (event === STRING_START) this.#stringStart = position;
    else if (event === STRING_END)
      this.#listener.string(top, this.#stringStart, position + 1, (state & LAST) === AFTER_KEY);
    // On its own, a string with a line break is a quotation mark in prose.
    else if (event === FIRST_BREAK && top) this.#lineBreak = position;
    else if (event) this.fail(position);
    return state;
  }
}
