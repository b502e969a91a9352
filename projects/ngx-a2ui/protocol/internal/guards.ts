import type { FunctionCall, PathRef } from './messages';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Whether a value is a binding such as `{path: '/user/name'}`. A child template is not one. */
export function isPathRef(value: unknown): value is PathRef {
  return (
    isRecord(value) && typeof value['path'] === 'string' && !('componentId' in value) && !('call' in value)
  );
}

/** Whether a value is a call such as `{call: 'required', args: {…}}`. */
export function isFunctionCall(value: unknown): value is FunctionCall {
  return isRecord(value) && typeof value['call'] === 'string';
}

/** Whether a chunk is for a parser, as opposed to a message or a wrapper. */
export function isTextOrBytes(chunk: unknown): chunk is string | Uint8Array | ArrayBuffer {
  return typeof chunk === 'string' || ArrayBuffer.isView(chunk) || chunk instanceof ArrayBuffer;
}
