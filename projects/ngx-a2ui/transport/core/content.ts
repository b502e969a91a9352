import { type A2uiMessage, createA2uiMessageParser, isRecord, unwrap } from 'ngx-a2ui/protocol/internal';

export const A2UI_MIME_TYPE = 'application/a2ui+json';

export type Fields = Record<string, unknown>;

/** Reads an agent's value as an object, whatever it is. */
export function fields(value: unknown): Fields {
  return isRecord(value) ? value : {};
}

/** Reads an agent's value as a list of objects, whatever it is. */
export function records(value: unknown): Fields[] {
  return Array.isArray(value) ? value.filter(isRecord) : [];
}

export function isA2uiType(type: unknown): boolean {
  return typeof type === 'string' && /^application\/(a2ui\+json|json\+a2ui)\s*(;|$)/i.test(type);
}

/** The messages in a whole text or value, read as leniently as the tag does. */
export function messagesIn(value: unknown): A2uiMessage[] {
  if (typeof value === 'string') {
    const parser = createA2uiMessageParser({ lenient: true });
    return [...parser.push(value), ...parser.flush()];
  }
  const found: A2uiMessage[] = [];
  unwrap(value, { message: (message) => found.push(message), skip: () => undefined });
  return found;
}

/** Whether a text is one JSON object, or an array with strings in it. Neither is prose, or a piece of a string. */
export function isJson(text: string): boolean {
  if (!/^\s*[[{][^"]*"/.test(text)) return false;
  try {
    return (JSON.parse(text), true);
  } catch {
    return false;
  }
}

/** Makes a function that emits text, and starts a paragraph whenever the text belongs to another message. */
export function paragraphs(emit: (text: string) => void): (text: string, message: unknown) => void {
  let last: { message: unknown } | undefined;
  return (text, message) => {
    if (!text) return;
    emit(last && last.message !== message ? `\n\n${text}` : text);
    last = { message };
  };
}

/** `crypto.randomUUID` exists only on secure origins. */
export function randomId(): string {
  return 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () =>
    Math.floor(Math.random() * 16).toString(16),
  );
}
