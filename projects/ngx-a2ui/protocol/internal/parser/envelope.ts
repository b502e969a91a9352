import { isRecord } from '../guards';
import { ENVELOPE_KEYS, MESSAGE_KEYS, type A2uiMessage } from '../messages';
import { quote, type A2uiProblem } from '../problems';
import { parseJson } from './repair';

/** Where a reader puts what it finds. */
export interface Sink {
  /** With `offset`, the message is only some components of an unfinished one, from that index on. */
  message(message: A2uiMessage, offset?: number): void;
  skip(problem: A2uiProblem, text: string): void;
}

/** The keys that only a v0.8 message has. */
export const V0_8_KEYS = ['beginRendering', 'surfaceUpdate', 'dataModelUpdate'];
/** The keys under which tools, agent frameworks and transports put messages. */
// prettier-ignore
export const WRAPPER_KEYS = [
  'messages', 'a2ui_operations', 'validated_a2ui_json', 'envelopes', 'parts', 'data', 'value', 'content',
  'contents', 'resource', 'text', 'a2ui', 'a2ui_messages',
];
export const WRAPPER_DEPTH = 8;

/** An envelope key, or a misspelling of one. */
export const ENVELOPE_LIKE =
  /^(?:create|update|delete)_?(?:surface|components?|data(?:_?model)?)$|^(?:callRendererFunction|agentFunctionResponse)$/i;
const PROTOCOL_VERSION = /^(v\d|0\.9|1\.0$)/;

export function notAMessage(
  text: string,
  why = `It needs one of ${ENVELOPE_KEYS.join(', ')}, holding an object`,
): A2uiProblem {
  return { code: 'PARSE_ERROR', message: `Skipped ${quote(text)}. ${why}.` };
}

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
    if (key === 'version') continue;
    const body = value[key];
    if (body == null || !ENVELOPE_KEYS.some((known) => known === key)) continue;
    if (kind || !isRecord(body)) return undefined;
    kind = key;
  }
  const version = value['version'] ?? 'v0.9';
  if (!kind || typeof version !== 'string') return undefined;
  const isExact = keys === 2 && version === value['version'];
  return (isExact ? value : { version, [kind]: value[kind] }) as unknown as A2uiMessage;
}

/** Finds the messages in a value, however they are wrapped. Returns whether it held, or was meant as, A2UI. */
export function unwrap(value: unknown, sink: Sink, depth = 0): boolean {
  const message = toMessage(value);
  if (message) return (sink.message(message), true);
  if (depth > WRAPPER_DEPTH) return false;
  if (typeof value === 'string')
    return /^\s*["[{]/.test(value) && unwrap(parseJson(value).value, sink, depth + 1);
  const unwrapAll = (items: readonly unknown[]): boolean =>
    items.filter((item) => unwrap(item, sink, depth + 1)).length > 0;
  if (Array.isArray(value)) return unwrapAll(value);
  if (!isRecord(value) || isForModelOnly(value)) return false;

  const { error } = value;
  const given = value['version'] ?? '';
  const version = typeof given === 'string' ? given : excerpt(given);
  const kinds = MESSAGE_KEYS.filter((key) => isRecord(value[key]));
  if (kinds.length > 0) {
    for (const kind of kinds) sink.message({ version: version || 'v0.9', [kind]: value[kind] } as never);
  } else if (V0_8_KEYS.some((key) => key in value)) {
    const text = 'This is an A2UI v0.8 stream, which is not supported. Have the agent send v0.9 or 1.0.';
    sink.skip({ code: 'UNSUPPORTED_VERSION', message: text }, excerpt(value));
  } else if (unwrapAll(WRAPPER_KEYS.map((key) => value[key])) || isEmptyWrapper(value)) {
    return true;
  } else if (depth === 0 && typeof error === 'string' && Object.keys(value).length === 1) {
    sink.skip({ code: 'STREAM_FAILED', message: `The agent's tool failed: ${error}` }, excerpt(value));
  } else if (PROTOCOL_VERSION.test(version) || resemblesMessage(value)) {
    sink.skip(notAMessage(excerpt(value)), excerpt(value));
  } else return false;
  return true;
}

/** Whether an object has a misspelt envelope key, or is a message's body without its envelope. */
function resemblesMessage(value: Record<string, unknown>): boolean {
  const isBody = 'surfaceId' in value && ['catalogId', 'components', 'value'].some((key) => key in value);
  return (isBody && !('messages' in value)) || Object.keys(value).some((key) => ENVELOPE_LIKE.test(key));
}

function isEmptyWrapper({ messages, a2ui_operations = messages }: Record<string, unknown>): boolean {
  return Array.isArray(a2ui_operations) && a2ui_operations.length === 0;
}

/** MCP's mark for content that the user is not to see. */
export function isForModelOnly({ annotations }: Record<string, unknown>): boolean {
  return (
    isRecord(annotations) &&
    Array.isArray(annotations['audience']) &&
    !annotations['audience'].includes('user')
  );
}

/** The top level of a value as JSON, which is safe to write however deep or circular the value is. */
export function excerpt(value: unknown): string {
  return (
    JSON.stringify(value, (_, inner) =>
      inner !== value && typeof inner === 'object' && inner ? '…' : inner,
    ) ?? ''
  );
}
