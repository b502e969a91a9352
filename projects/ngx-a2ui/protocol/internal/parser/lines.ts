import { overLimit, type A2uiLimits } from '../limits';
import { describeError } from '../problems';
import { notAMessage, toMessage, type Sink } from './envelope';
import { TextWindow } from './text-window';

/** Reads the text of one stream. */
export interface Reader {
  /** Whether a message has begun and not ended. */
  readonly unfinished: boolean;
  push(text: string): void;
  flush(): void;
}

const EXCERPT_LENGTH = 200;

/** Reports a message that is too long, given its start. */
export function skipOversized(sink: Sink, window: TextWindow, limits: A2uiLimits): void {
  const problem = describeError(overLimit('A message', 'messageSize', limits), 'LIMIT_EXCEEDED');
  sink.skip(problem, window.slice(window.start, window.start + EXCERPT_LENGTH));
}

/** Reads strict JSON Lines. */
export class LineReader implements Reader {
  readonly #line = new TextWindow();
  #oversized = false;
  readonly #sink: Sink;
  readonly #limits: A2uiLimits;

  constructor(sink: Sink, limits: A2uiLimits) {
    this.#sink = sink;
    this.#limits = limits;
  }

  get unfinished(): boolean {
    return this.#line.end > this.#line.start;
  }

  push(text: string): void {
    let start = 0;
    for (let end; (end = text.indexOf('\n', start)) >= 0; start = end + 1) {
      if (this.unfinished || this.#oversized || end - start > this.#limits.messageSize) {
        this.#append(text.slice(start, end));
        this.flush();
      } else this.#read(text.slice(start, end));
    }
    if (start < text.length) this.#append(text.slice(start));
  }

  flush(): void {
    const text = this.#line.slice(this.#line.start);
    this.#line.dropBefore(this.#line.end);
    this.#oversized = false;
    this.#read(text);
  }

  #append(text: string): void {
    if (this.#oversized) return;
    this.#line.append(text);
    this.#oversized = this.#line.end - this.#line.start > this.#limits.messageSize;
    if (!this.#oversized) return;
    skipOversized(this.#sink, this.#line, this.#limits);
    this.#line.dropBefore(this.#line.end);
  }

  #read(text: string): void {
    const line = text.trim();
    if (!line) return;
    let why: string | undefined;
    try {
      const message = line[0] === '{' ? toMessage(JSON.parse(line)) : undefined;
      if (message) return this.#sink.message(message);
    } catch (error) {
      why = describeError(error, 'PARSE_ERROR').message;
    }
    this.#sink.skip(notAMessage(line, why), line);
  }
}
