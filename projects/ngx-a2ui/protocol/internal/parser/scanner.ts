import type { TextWindow } from './text-window';

/** An object or array that has opened and not closed. */
export interface Frame {
  readonly start: number;
  readonly isObject: boolean;
  /** Its column if it is the first thing on its line, or else -1. */
  readonly indent: number;
}

/** Hears of the structure that a scanner finds. It may stop the scanner from any of these. */
export interface ScanListener<F extends Frame> {
  open(start: number, isObject: boolean, indent: number, parent: F | undefined): F;
  /** A string in `frame` has closed. The positions include its quotes. */
  string(frame: F | undefined, start: number, end: number, isKey: boolean): void;
  close(frame: F, end: number): void;
  /** What is at `position` cannot be part of the value. Reading may go on from `resume`. */
  fault(position: number, resume: number): void;
}

const [LINE_FEED, SPACE, QUOTE, COMMA, SLASH, COLON, BACKSLASH] = [10, 32, 34, 44, 47, 58, 92];
const [STAR, ZERO, NINE] = [42, 48, 57];
const [OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [91, 93, 123, 125];
/** Stands in `last` for any character of a number, `true`, `false` or `null`. */
const LITERAL = 0;
const LITERAL_CHARACTER = /[-+.\dEaeflnrstu]/;

/**
 * Follows the nesting of one JSON value as its text arrives. It checks only enough grammar to notice soon that
 * the text is not JSON; `JSON.parse` does the rest.
 */
export class Scanner<F extends Frame> {
  readonly stack: F[] = [];
  active = false;
  /** The last character outside strings and white space. */
  private last = COLON;
  private stringStart = -1;
  private isKey = false;
  private escaped = false;
  /** Where the last string had its first raw line break: the sign of a line that was cut short. */
  private lineBreak = -1;
  private slashes = 0;
  /** In a block comment, the character before this one. Otherwise -1. */
  private inComment = -1;
  /** Where the line began, while there is only white space on it. */
  private lineStart = -1;

  constructor(
    private readonly listener: ScanListener<F>,
    private readonly window: TextWindow,
  ) {}

  begin(lineStart: number): void {
    this.stack.length = this.slashes = 0;
    this.active = true;
    this.escaped = false;
    this.last = COLON;
    this.stringStart = this.lineBreak = this.inComment = -1;
    this.lineStart = lineStart;
  }

  /** Gives up on a value that the stream has left open. */
  end(): void {
    this.fail(this.window.end);
  }

  /** Reads `text`, which begins at stream position `base`, from index `from` until it ends or the scanner stops. */
  scan(text: string, base: number, from: number): void {
    for (let i = from; i < text.length && this.active; i++) {
      if (this.stringStart >= 0) {
        i = this.scanString(text, base, i);
        continue;
      }
      const code = text.charCodeAt(i);
      // A block comment must close on its line, or one that was cut short would swallow the next messages.
      if (code === LINE_FEED && this.inComment >= 0) this.fail(base + i);
      else if (this.inComment >= 0) this.inComment = this.inComment === STAR && code === SLASH ? -1 : code;
      else if (code === LINE_FEED) {
        this.lineStart = base + i + 1;
        this.slashes = 0;
      } else if (this.slashes < 2 && code > SPACE) {
        if (code === SLASH) this.slashes++;
        else if (code === STAR && this.slashes > 0) this.slashes = this.inComment = 0;
        else if (this.slashes > 0 || !this.token(code, base + i)) this.fail(base + i);
        this.lineStart = -1;
      }
    }
  }

  private scanString(text: string, base: number, from: number): number {
    let { escaped } = this;
    let i = from;
    for (; i < text.length; i++) {
      const code = text.charCodeAt(i);
      if (code === LINE_FEED && this.lineBreak < 0) {
        this.lineBreak = base + i;
        // On its own, such a string is a quotation mark in prose.
        if (this.stack.length === 0) return (this.fail(base + i), i);
      }
      if (escaped) escaped = false;
      else if (code === BACKSLASH) escaped = true;
      else if (code === QUOTE) {
        const start = this.stringStart;
        this.stringStart = -1;
        this.listener.string(this.stack[this.stack.length - 1], start, base + i + 1, this.isKey);
        break;
      }
    }
    this.escaped = escaped;
    return i;
  }

  private token(code: number, position: number): boolean {
    const { last, stack } = this;
    const top: F | undefined = stack[stack.length - 1];
    const afterSeparator = last === COMMA || last === OPEN_ARRAY || last === OPEN_OBJECT;
    const expectsValue = last === COLON || (afterSeparator && !top?.isObject);
    switch (code) {
      case QUOTE:
        if (!expectsValue && !afterSeparator) return false;
        this.stringStart = position;
        this.isKey = !expectsValue;
        break;
      case OPEN_OBJECT:
      case OPEN_ARRAY:
        // Messages in an array need no comma between them; inside a message, `JSON.parse` will object.
        if (!expectsValue && (top?.isObject || last !== CLOSE_OBJECT)) return false;
        stack.push(
          this.listener.open(
            position,
            code === OPEN_OBJECT,
            this.lineStart < 0 ? -1 : position - this.lineStart,
            top,
          ),
        );
        break;
      case CLOSE_OBJECT:
      case CLOSE_ARRAY:
        if (top?.isObject !== (code === CLOSE_OBJECT)) return false;
        stack.pop();
        this.listener.close(top, position + 1);
        break;
      case COMMA:
        if (afterSeparator) return false;
        break;
      case COLON:
        if (last !== QUOTE || !this.isKey) return false;
        break;
      default:
        if (last !== LITERAL && !expectsValue) return false;
        if ((code < ZERO || code > NINE) && !LITERAL_CHARACTER.test(String.fromCharCode(code))) return false;
        code = LITERAL;
    }
    this.last = code;
    this.lineBreak = -1;
    return true;
  }

  private fail(position: number): void {
    this.listener.fault(position, this.lineBreak >= 0 ? this.lineBreak : position);
  }
}
