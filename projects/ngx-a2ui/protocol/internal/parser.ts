import { isRecord } from './guards';
import { DEFAULT_LIMITS, overLimit, type A2uiLimits } from './limits';
import { ENVELOPE_KEYS, type A2uiMessage } from './messages';
import { describeError, quote, type A2uiProblem } from './problems';

/** Options of `createA2uiMessageParser`. */
export interface A2uiParserOptions {
  /** Hears of each line that is skipped, blank ones aside. Of an oversized line, `text` is only the start. */
  onSkip?(problem: A2uiProblem, text: string): void;
  limits?: Partial<A2uiLimits>;
}

/** Turns the chunks of one stream into messages. */
export interface A2uiMessageParser {
  /** Takes text or UTF-8 bytes, cut anywhere, and returns the messages whose newline has arrived. */
  push(chunk: string | Uint8Array | ArrayBuffer): A2uiMessage[];
  /** Ends the stream, and returns a last message that had no newline. */
  flush(): A2uiMessage[];
}

const EXCERPT_LENGTH = 200;
const PIECES_PER_JOIN = 1024;

/**
 * The message in a value: `version` plus exactly one envelope key, whose body is an object. Neither the body's
 * content nor the version's support is judged here. The value is not changed.
 */
export function toMessage(value: unknown): A2uiMessage | undefined {
  if (!isRecord(value)) return undefined;
  let kind: string | undefined;
  let keys = 0;
  for (const key in value) {
    keys++;
    if (key === 'version' || !(ENVELOPE_KEYS as readonly string[]).includes(key) || value[key] == null)
      continue;
    if (kind || !isRecord(value[key])) return undefined;
    kind = key;
  }
  const version = value['version'] ?? 'v0.9';
  if (!kind || typeof version !== 'string') return undefined;
  const isExact = keys === 2 && version === value['version'];
  return (isExact ? value : { version, [kind]: value[kind] }) as unknown as A2uiMessage;
}

/**
 * Makes a parser for JSON Lines. It skips what is not a message, and no input makes it throw.
 *
 * ```ts
 * const parser = createA2uiMessageParser();
 * for await (const chunk of response.body) parser.push(chunk).forEach(apply);
 * parser.flush().forEach(apply);
 * ```
 */
export function createA2uiMessageParser(options: A2uiParserOptions = {}): A2uiMessageParser {
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  let decoder: TextDecoder | undefined;
  // The unfinished line is `settled + recent`. Each `+=` costs a node, so tiny pieces are flattened in batches.
  let settled = '';
  let recent = '';
  let pieces = 0;
  let oversized = false;

  function append(text: string): void {
    if (oversized) return;
    if (settled.length + recent.length + text.length > limits.messageSize) {
      const excerpt = (settled + recent + text.slice(0, EXCERPT_LENGTH)).slice(0, EXCERPT_LENGTH);
      oversized = true;
      settled = recent = '';
      options.onSkip?.(
        describeError(overLimit('A message', 'messageSize', limits), 'LIMIT_EXCEEDED'),
        excerpt,
      );
    } else if (++pieces % PIECES_PER_JOIN === 0) {
      settled += [recent, text].join('');
      recent = '';
    } else {
      recent += text;
    }
  }

  function endLine(messages: A2uiMessage[]): void {
    const line = (settled + recent).trim();
    settled = recent = '';
    pieces = 0;
    oversized = false;
    if (!line) return;
    let message: A2uiMessage | undefined;
    let reason = 'It is not a JSON object';
    if (line[0] === '{') {
      try {
        message = toMessage(JSON.parse(line));
        if (message) return void messages.push(message);
        reason = `It needs exactly one of ${ENVELOPE_KEYS.join(', ')}, holding an object`;
      } catch (error) {
        reason = describeError(error, 'PARSE_ERROR').message;
      }
    }
    options.onSkip?.({ code: 'PARSE_ERROR', message: `Skipped the line ${quote(line)}. ${reason}.` }, line);
  }

  /** Gives up on a character whose bytes stopped short. */
  function endBytes(): void {
    if (decoder) append(decoder.decode());
    decoder = undefined;
  }

  return {
    push(chunk) {
      const messages: A2uiMessage[] = [];
      if (typeof chunk !== 'string') {
        // A BOM is trimmed with its line, as it is in text. The decoder could take one out of a string.
        decoder ??= new TextDecoder('utf-8', { ignoreBOM: true });
        chunk = decoder.decode(chunk, { stream: true });
      } else if (chunk) {
        endBytes();
      }
      let start = 0;
      for (let end; (end = chunk.indexOf('\n', start)) >= 0; start = end + 1) {
        append(chunk.slice(start, end));
        endLine(messages);
      }
      if (start < chunk.length) append(chunk.slice(start));
      return messages;
    },
    flush() {
      const messages: A2uiMessage[] = [];
      endBytes();
      endLine(messages);
      return messages;
    },
  };
}
