import type { A2uiLimits } from '../limits';
import { notAMessage, toMessage, type Sink } from './envelope';
import { skipOversized, type Reader } from './lines';
import { MessageFinder, type Outcome } from './message-finder';
import { ProseFilter } from './prose';
import { tryParse } from './repair';
import { TextWindow } from './text-window';

/** The first character of a line that still belongs to a broken message. */
const DEBRIS = /["{}[\],]/;

/** Reads messages wherever they stand in a model's reply, and hands over the text around them as prose. */
export class LenientReader implements Reader {
  /** Holds the value that is being scanned, and all the text after it. */
  readonly #window = new TextWindow();
  readonly #finder: MessageFinder;
  readonly #prose: ProseFilter;
  /** The sink, behind a step that ends the prose or debris before a message. */
  readonly #found: Sink;
  /** Where the line began, while there is only white space on it. */
  #lineStart = 0;
  /** The value being scanned began its line with `{`. */
  #leadsLine = false;
  /** Passing over the rest of a broken message. */
  #inDebris = false;
  readonly #sink: Sink;
  readonly #limits: A2uiLimits;

  constructor(sink: Sink, limits: A2uiLimits, progressive: boolean, onProse: (text: string) => void) {
    this.#sink = sink;
    this.#limits = limits;
    const prose = (this.#prose = new ProseFilter(onProse, (text) =>
      sink.skip(notAMessage(text, 'It looks like a message, but is not JSON with double quotes'), text),
    ));
    const beforeMessage = (): void => {
      prose.beforeMessage();
      this.#inDebris = false;
    };
    this.#found = {
      message: (message, offset) => (beforeMessage(), sink.message(message, offset)),
      skip: (problem, text) => (beforeMessage(), sink.skip(problem, text)),
    };
    this.#finder = new MessageFinder(this.#found, this.#window, limits, progressive);
  }

  get unfinished(): boolean {
    return this.#finder.current !== undefined;
  }

  push(text: string): void {
    const base = this.#window.end;
    this.#window.append(text);
    this.#read(text, base);
    this.#finder.passComponents();
  }

  flush(): void {
    while (this.#finder.scanner.active) {
      this.#finder.scanner.fail(this.#window.end);
      const resume = this.#endValue();
      this.#read(this.#window.slice(resume), resume);
    }
    this.#prose.flush();
    if (this.#prose.isReasoning) this.#sink.skip(notAMessage('<think>', 'The reply ends inside it'), '');
  }

  /** Reads `text`, which runs from stream position `base` to the end of the window. */
  #read(text: string, base: number): void {
    const { scanner } = this.#finder;
    for (let at = 0; at < text.length;) {
      if (!scanner.active) {
        at = this.#readBetween(text, base, at);
        continue;
      }
      const end = Math.min(text.length, this.#window.start + this.#limits.messageSize - base);
      if (end > at) scanner.scan(text, base, at, end);
      else {
        this.#finder.passComponents();
        skipOversized(this.#sink, this.#window, this.#limits);
        // At least one character is passed over, or a limit of zero would refuse the same value for ever.
        this.#finder.stop('broken', Math.max(base + at, this.#window.start + 1));
      }
      at = scanner.active ? end : this.#endValue() - base;
      // A line that was cut short is noticed only on the next one, which may have begun in an earlier chunk.
      if (at < 0) {
        base += at;
        text = this.#window.slice(base);
        at = 0;
      }
    }
    if (!scanner.active) this.#window.dropBefore(this.#window.end);
  }

  /** Reads up to the next value and starts on it, or reads to the end. Returns the index it has reached. */
  #readBetween(text: string, base: number, from: number): number {
    let proseStart = from;
    const passProse = (end: number): void => {
      if (end > proseStart && !this.#inDebris) this.#prose.push(text.slice(proseStart, end));
      proseStart = end;
    };
    for (let i = from; i < text.length; i++) {
      const char = text[i];
      const leads = this.#lineStart >= 0;
      if (char === '\n') this.#lineStart = base + i + 1;
      else if (char === '{' || (!this.#inDebris && (char === '[' || (char === '"' && leads)))) {
        passProse(i);
        if (this.#prose.isReasoning) continue;
        const lineEnd = leads && char === '{' ? this.#readLine(text, i) : -1;
        if (lineEnd >= 0) {
          // White space after a message is not prose.
          i = lineEnd;
          proseStart = i + 1;
          this.#lineStart = base + i + 1;
          continue;
        }
        this.#leadsLine = leads && char === '{';
        this.#window.dropBefore(base + i);
        this.#finder.begin(this.#lineStart);
        return i;
      } else if (leads && char.trim()) {
        if (this.#inDebris && !DEBRIS.test(char)) {
          this.#inDebris = false;
          proseStart = i;
        }
        this.#lineStart = -1;
      }
    }
    passProse(text.length);
    return text.length;
  }

  /** The usual case, which needs no scanning: a whole line that is one message. Returns its end, or -1. */
  #readLine(text: string, start: number): number {
    const end = text.indexOf('\n', start);
    if (end < 0 || end - start > this.#limits.messageSize) return -1;
    const last = text[end - 1] === '\r' ? end - 2 : end - 1;
    if (text[last] !== '}' || text[start + 1] !== '"') return -1;
    const message = toMessage(tryParse(text.slice(start, end)));
    if (!message) return -1;
    this.#found.message(message);
    return end;
  }

  /** Deals with what the value has left behind, and returns the position from which to read on. */
  #endValue(): number {
    const { kind, resume } = this.#finder.outcome as Outcome;
    this.#lineStart = -1;
    if (kind === 'broken') this.#inDebris = true;
    if (kind === 'broken' || kind === 'done' || this.#inDebris) return resume;
    const text = this.#window.slice(this.#window.start, resume);
    if (this.#leadsLine && !this.#prose.isQuoting) {
      this.#prose.beforeMessage();
      this.#sink.skip(
        notAMessage(text, kind === 'malformed' ? 'It does not go on as JSON' : undefined),
        text,
      );
      this.#inDebris = kind === 'malformed';
    } else {
      this.#prose.push(text);
      // White space that the scanner took may have begun a new line.
      const indent = text.length - text.lastIndexOf('\n') - 1;
      if (indent < text.length && !text.slice(text.length - indent).trim()) this.#lineStart = resume - indent;
    }
    return resume;
  }
}
