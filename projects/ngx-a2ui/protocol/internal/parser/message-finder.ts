import { isRecord } from '../guards';
import { overLimit, type A2uiLimits } from '../limits';
import type { A2uiMessage } from '../messages';
import { describeError } from '../problems';
import {
  ENVELOPE_LIKE,
  notAMessage,
  unwrap,
  V0_8_KEYS,
  WRAPPER_DEPTH,
  WRAPPER_KEYS,
  type Sink,
} from './envelope';
import { parseJson, tryParse } from './repair';
import { Scanner, type Frame, type ScanListener } from './scanner';
import type { TextWindow } from './text-window';

const LONGEST_KEY = 24;
const HOLDS_COMPONENTS = ['updateComponents', 'createSurface'];

interface Place extends Frame {
  readonly start: number;
  readonly indent: number;
  /** It starts a line no further in than the open message, so it may be the next one, if that was cut short. */
  readonly mayBeNext: boolean;
  /** A `carrier` is a message or something that may hold messages. The next three lead to a component. */
  readonly role: 'carrier' | 'body' | 'components' | 'component' | 'other';
  /** The key whose value is being read. */
  key: string | undefined;
}

/** The message that is being read. */
interface Open {
  readonly place: Place;
  /** It has an envelope key. Otherwise it has only a `version`, which a wrapper may have too. */
  certain: boolean;
  version?: unknown;
  surfaceId?: unknown;
  /** The components that have closed since some were last passed on, and how many came before them. */
  closed: [start: number, end: number][];
  passed: number;
  /** Of a `createSurface` that has not been passed on yet, the part before its components. */
  head?: [start: number, end: number];
}

/** How a value ended. Reading goes on from `resume`. */
export interface Outcome {
  /** `done`: it held A2UI. `broken`: it did, but the rest of it is to be passed over. `foreign`: it held none. */
  readonly kind: 'done' | 'broken' | 'foreign' | 'malformed';
  readonly resume: number;
}

/** Passes on each message in one JSON value as soon as it closes, and if `progressive` each component too. */
export class MessageFinder implements ScanListener<Place> {
  readonly scanner: Scanner<Place>;
  outcome: Outcome | undefined;
  current: Open | undefined;
  #found = false;
  readonly #sink: Sink;
  readonly #window: TextWindow;
  readonly #limits: A2uiLimits;
  readonly #progressive: boolean;

  constructor(sink: Sink, window: TextWindow, limits: A2uiLimits, progressive: boolean) {
    this.#sink = sink;
    this.#window = window;
    this.#limits = limits;
    this.#progressive = progressive;
    this.scanner = new Scanner(this);
  }

  begin(lineStart: number): void {
    this.current = undefined;
    this.#found = false;
    this.scanner.begin(lineStart);
  }

  open(start: number, isObject: boolean, indent: number, parent: Place | undefined): Place {
    const { stack } = this.scanner;
    const depth = stack.length;
    let role: Place['role'] = 'other';
    if (!parent) role = 'carrier';
    else if (parent.role === 'carrier') {
      const carries = !this.current?.certain && (!parent.isObject || WRAPPER_KEYS.includes(parent.key ?? ''));
      if (carries && depth <= WRAPPER_DEPTH) role = 'carrier';
      else if (this.#progressive && HOLDS_COMPONENTS.includes(parent.key ?? '')) role = 'body';
    } else if (parent.role === 'body' && parent.key === 'components' && !isObject) {
      role = 'components';
      // Were the head read again for each repeat of the key, the time would be quadratic.
      if (this.current?.place.key === 'createSurface' && !this.current.passed)
        this.current.head = [parent.start, start];
    } else if (parent.role === 'components') role = 'component';
    if (depth > this.#limits.depth + 2 * WRAPPER_DEPTH) {
      const fault = overLimit('The nesting of a message', 'depth', this.#limits);
      this.passComponents();
      this.#sink.skip(describeError(fault, 'LIMIT_EXCEEDED'), this.#window.slice(this.#window.start, start));
      this.stop('broken', start);
    }
    const mayBeNext =
      indent >= 0 && role !== 'carrier' && indent <= Math.max((this.current?.place ?? stack[0]).indent, 0);
    const watched = mayBeNext || role === 'carrier' || role === 'body';
    return { start, isObject, indent, role, mayBeNext, watched, key: undefined };
  }

  string(place: Place | undefined, start: number, end: number, isKey: boolean): void {
    if (!place) return this.#finish(end);
    const { current } = this;
    const { role, indent, mayBeNext } = place;
    if (!isKey) {
      const isWanted =
        place === current?.place ? place.key === 'version' : role === 'body' && place.key === 'surfaceId';
      if (current && isWanted)
        current[place.key as 'version' | 'surfaceId'] = parseJson(this.#window.slice(start, end)).value;
      return;
    }
    const key = (place.key = end - start > LONGEST_KEY ? '' : this.#window.slice(start + 1, end - 1));
    const certain = ENVELOPE_LIKE.test(key) || V0_8_KEYS.includes(key);
    if (mayBeNext && certain) this.fault(place.start, place.start - indent - 1);
    else if (role === 'carrier' && (certain || key === 'version')) {
      if (place === current?.place) current.certain ||= certain;
      else this.current = { place, certain, closed: [], passed: 0 };
    }
  }

  close(place: Place, end: number): void {
    if (place.role === 'component') this.current?.closed.push([place.start, end]);
    const isTop = this.scanner.stack.length === 0;
    if (place === this.current?.place) {
      const text = this.#window.slice(place.start, end);
      const { value, error } = parseJson(text);
      if (error && this.current.certain) {
        this.passComponents();
        this.#sink.skip(notAMessage(text, error), text);
      }
      if ((error && this.current.certain) || unwrap(value, this.#sink, this.scanner.stack.length)) {
        this.#found = true;
        this.#window.dropBefore(end);
      }
      this.current = undefined;
      if (isTop) this.stop(this.#found ? 'done' : 'foreign', end);
    } else if (isTop) this.#finish(end);
  }

  fault(position: number, resume: number): void {
    const { current } = this;
    const window = this.#window;
    const text = current ? window.slice(current.place.start, Math.min(position, resume)) : '';
    if (current?.certain || /^\{\s*"version"\s*:\s*"(v\d|1\.0")/.test(text)) {
      this.passComponents();
      const isCut = resume < position || position === window.end;
      const where = window.slice(Math.max(position - 20, window.start), position + 1);
      this.#sink.skip(
        notAMessage(
          text,
          isCut ? 'It ends too soon' : `Its JSON goes wrong at the end of ${JSON.stringify(where)}`,
        ),
        text,
      );
      this.stop('broken', resume);
    } else this.stop(this.#found ? 'done' : 'malformed', resume);
  }

  /** Passes on the components that have closed in the open message. */
  passComponents(): void {
    const { current } = this;
    if (!current?.closed.length || typeof current.surfaceId !== 'string') return;
    const { head, version = head ? '1.0' : 'v0.9', surfaceId, closed } = current;
    const first = closed[0][0];
    const text = this.#window.slice(first, closed[closed.length - 1][1]);
    // Several are read in one go if they can be, or else one by one, so that a broken one costs only itself.
    const values =
      closed.length === 1
        ? [parseJson(text).value]
        : ((tryParse(`[${text}]`) as unknown[] | undefined) ??
          closed.map(([start, end]) => parseJson(text.slice(start - first, end - first)).value));
    const components = values.filter(isRecord);
    if (components.length > 0) {
      const before = head && (parseJson(`${this.#window.slice(...head)}[]}`).value as object);
      // Angular's build turns a spread into slow helpers, so the usual case has none.
      const message = head
        ? { version, createSurface: { ...before, surfaceId, components } }
        : { version, updateComponents: { surfaceId, components } };
      this.#sink.message(message as unknown as A2uiMessage, current.passed);
      current.head = undefined;
    }
    current.passed += closed.length;
    current.closed = [];
  }

  stop(kind: Outcome['kind'], resume: number): void {
    this.scanner.active = false;
    this.current = undefined;
    this.outcome = { kind, resume };
  }

  /** The value has ended. If it showed no message, it may hold them as a string. */
  #finish(end: number): void {
    const text = this.#found ? '' : this.#window.slice(this.#window.start, end);
    // A failed parse is slow, and prose is full of brackets that hold no string.
    const found = this.#found || (text.includes('"') && unwrap(parseJson(text).value, this.#sink));
    this.stop(found ? 'done' : 'foreign', end);
  }
}
