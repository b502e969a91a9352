import type { A2uiClientMetadata } from 'ngx-a2ui/protocol';
import { A2UI_MIME_TYPE, type Fields, fields, records } from '../core/content';

// The 1.x SDK has its own shapes in memory, whichever version it speaks: `$case` unions and numbers for enums.
// prettier-ignore
const STATES = [
  'unknown', 'submitted', 'working', 'completed', 'failed', 'canceled', 'input-required', 'rejected', 'auth-required',
];
const ROLE_USER = 1;

export interface Part {
  readonly text?: string;
  readonly data?: unknown;
  readonly types: readonly unknown[];
}

/** An event of either SDK, with the `kind` that 0.3 gives it. */
export function readEvent(event: unknown): Fields {
  const { $case, value } = fields(fields(event)['payload']);
  if (typeof $case !== 'string') return fields(event);
  return { ...fields(value), kind: $case.replace('Update', '-update') };
}

/** A task's state, by its name in 0.3. */
export function readState({ state }: Fields): string {
  return (typeof state === 'number' ? STATES[state] : String(state)) ?? 'unknown';
}

export function isFromUser({ role }: Fields): boolean {
  return role === 'user' || role === ROLE_USER;
}

/** The parts of a message or an artifact. */
export function readParts({ parts }: Fields): Part[] {
  return records(parts).map((part) => {
    const { $case, value } = fields(part['content']);
    const { text, data }: Fields = typeof $case === 'string' ? { [$case]: value } : part;
    const types = [part['mediaType'], fields(part['metadata'])['mimeType']];
    return { text: typeof text === 'string' ? text : undefined, data, types };
  });
}

interface Outgoing {
  messageId: string;
  contextId: string | undefined;
  taskId: string | undefined;
  metadata: A2uiClientMetadata | undefined;
  extensions: string[];
}

/** The argument of `sendMessageStream`, for the 1.x SDK or the 0.3 one. */
export function writeRequest(isV1: boolean, content: string | object, message: Outgoing): object {
  const isText = typeof content === 'string';
  const kind = isText ? 'text' : 'data';
  const metadata = isText ? undefined : { mimeType: A2UI_MIME_TYPE };
  if (!isV1)
    return {
      message: { ...message, kind: 'message', role: 'user', parts: [{ kind, [kind]: content, metadata }] },
    };
  const { contextId = '', taskId = '' } = message;
  const part = {
    content: { $case: kind, value: content },
    metadata,
    mediaType: metadata?.mimeType ?? '',
    filename: '',
  };
  return {
    tenant: '',
    message: { ...message, contextId, taskId, role: ROLE_USER, parts: [part], referenceTaskIds: [] },
  };
}
