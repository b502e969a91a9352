import { createParser } from 'eventsource-parser';
import { DEFAULT_LIMITS } from 'ngx-a2ui/protocol/internal';
import { isJson } from '../core/content';

/** How much of an error's body is shown. */
export const EXCERPT_LENGTH = 200;
/** Events that say nothing for the user. */
const SILENT_EVENT = /^(ping|heartbeat|keep-?alive)$/;

export function httpFailure(status: number, statusText: string | undefined, body: string): Error {
  const start = body.slice(0, EXCERPT_LENGTH).replace(/\s+/g, ' ').trim();
  return new Error(`HTTP ${status} ${statusText ?? ''}`.trim() + (start && `: ${start}`));
}

/** Takes the text of a response as it comes. Either method throws if the response tells of a failure. */
export interface BodyReader {
  push(text: string): void;
  end(): void;
}

/** Passes on a response's text, without the framing if it is made of server-sent events. */
export function readBody(type: string | null | undefined, emit: (text: string) => void): BodyReader {
  if (/^text\/html/i.test(type ?? '')) return refusePage(emit);
  if (!/^text\/event-stream/i.test(type ?? '')) return { push: emit, end: () => undefined };
  const parser = createParser({
    maxBufferSize: DEFAULT_LIMITS.messageSize,
    onError({ type }) {
      if (type === 'max-buffer-size-exceeded') throw new Error('A server-sent event is longer than 16 MB.');
    },
    onEvent({ event = '', data }) {
      if (event === 'error') throw new Error(`The agent failed: ${data.slice(0, EXCERPT_LENGTH)}`);
      if (SILENT_EVENT.test(event) || data === '[DONE]') return;
      // An event is a whole message or a model's next few characters, which nothing may come between.
      emit(isJson(data) ? `${data}\n` : data);
    },
  });
  // A last event with no blank line after it still counts, so that a cut message is reported.
  return { push: (text) => parser.feed(text), end: () => parser.feed('\n\n') };
}

/** A login page or an app's own index is no reply. The type alone does not tell: Express gives it to any string. */
function refusePage(emit: (text: string) => void): BodyReader {
  let start: string | undefined = '';
  const release = (): void => {
    const text = start;
    if (!text) return;
    if (/^\s*<(!doctype|!--|html|head)/i.test(text))
      throw new Error('The server answered with a web page. Sign in, or check the URL.');
    start = undefined;
    emit(text);
  };
  return {
    push(text) {
      if (start === undefined) emit(text);
      else if ((start += text).trimStart().length >= '<!doctype'.length) release();
    },
    end: release,
  };
}
