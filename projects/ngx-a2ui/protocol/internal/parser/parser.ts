import { DEFAULT_LIMITS, type A2uiLimits } from '../limits';
import type { A2uiMessage } from '../messages';
import type { A2uiProblem } from '../problems';
import type { Sink } from './envelope';
import { LenientReader } from './lenient';
import { LineReader } from './lines';

/** Options of `createA2uiMessageParser`. */
export interface A2uiParserOptions {
  /**
   * Reads messages as models write them: indented, in arrays and wrappers, in fences or tags, between prose and
   * with trailing commas. A message is returned as soon as it closes.
   */
  lenient?: boolean;
  /**
   * Reads leniently, and also returns the components of an unfinished message as they close, in
   * messages of their own. The whole message still follows, and applying it again changes nothing.
   */
  progressive?: boolean;
  /** In lenient reading, hears the text around the messages, piece by piece. */
  onProse?(text: string): void;
  /** Hears of all that is skipped, blank lines aside. Of an oversized message, `text` is only the start. */
  onSkip?(problem: A2uiProblem, text: string): void;
  limits?: Partial<A2uiLimits>;
}

/** Turns the chunks of one stream into messages. */
export interface A2uiMessageParser {
  /** Whether a message has begun and not ended. */
  readonly unfinished: boolean;
  /** Takes text or UTF-8 bytes, cut anywhere, and returns the messages that are complete. */
  push(chunk: string | Uint8Array | ArrayBuffer): A2uiMessage[];
  /** Ends the stream, and returns a last message that had no newline. */
  flush(): A2uiMessage[];
  /** If progressive reading made `message` from part of another, the index there of its first component. */
  offsetOf(message: A2uiMessage): number | undefined;
}

/**
 * Makes a parser, by default for JSON Lines. It skips what is not a message, and no input makes it throw.
 *
 * ```ts
 * const parser = createA2uiMessageParser();
 * for await (const chunk of response.body) parser.push(chunk).forEach(apply);
 * parser.flush().forEach(apply);
 * ```
 */
export function createA2uiMessageParser(options: A2uiParserOptions = {}): A2uiMessageParser {
  const { progressive = false, lenient = progressive } = options;
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const offsets = new WeakMap<A2uiMessage, number>();
  let messages: A2uiMessage[] = [];
  let decoder: TextDecoder | undefined;
  let toldOfVersion = false;

  const sink: Sink = {
    message(message, offset) {
      if (offset !== undefined) offsets.set(message, offset);
      messages.push(message);
    },
    skip(problem, text) {
      const isVersion = problem.code === 'UNSUPPORTED_VERSION';
      if (!isVersion || !toldOfVersion) options.onSkip?.(problem, text);
      toldOfVersion ||= isVersion;
    },
  };
  const reader = lenient
    ? new LenientReader(sink, limits, progressive, (text) => options.onProse?.(text))
    : new LineReader(sink, limits);

  /** Gives up on a character whose bytes stopped short. */
  function endBytes(): void {
    if (decoder) reader.push(decoder.decode());
    decoder = undefined;
  }

  return {
    get unfinished() {
      return reader.unfinished;
    },
    push(chunk) {
      messages = [];
      if (typeof chunk !== 'string') {
        // A BOM counts as white space, as it does in text. The decoder could take one out of a string.
        decoder ??= new TextDecoder('utf-8', { ignoreBOM: true });
        chunk = decoder.decode(chunk, { stream: true });
      } else if (chunk) endBytes();
      reader.push(chunk);
      return messages;
    },
    flush() {
      messages = [];
      endBytes();
      reader.flush();
      return messages;
    },
    offsetOf: (message) => offsets.get(message),
  };
}
