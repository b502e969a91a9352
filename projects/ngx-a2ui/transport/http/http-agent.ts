import type { A2uiClientMessage, A2uiClientMetadata, A2uiMessage } from 'ngx-a2ui/protocol';
import { fromEvent, type Observable, takeUntil } from 'rxjs';
import type { A2uiAgent } from '../agent';
import { createAgent, type Turn } from '../core/create-agent';
import { EXCERPT_LENGTH, httpFailure, readBody } from './body';
import { type HttpEventLike, readHttpEvents } from './http-events';

/** The JSON that `httpAgent` posts. It has either a `prompt` or a `message`. */
export interface HttpAgentBody {
  prompt?: string;
  message?: A2uiClientMessage;
  metadata?: A2uiClientMetadata;
}

/** Options of `httpAgent`. */
export interface HttpAgentOptions {
  url: string | URL;
  /** A function is called for each request, as for a token that expires. */
  headers?: HeadersInit | (() => HeadersInit | Promise<HeadersInit>);
  /** Turns the usual body into the one that your endpoint takes. */
  body?(body: HttpAgentBody): unknown;
  /** In place of the global `fetch`, as to add `credentials`. */
  fetch?(url: string, init: RequestInit): Promise<Response>;
  /** Angular's `HttpClient`, in place of `fetch`, so that interceptors apply. */
  http?: {
    post(
      url: string,
      body: unknown,
      options: {
        headers: Record<string, string>;
        observe: 'events';
        responseType: 'text';
        reportProgress: true;
      },
    ): Observable<HttpEventLike>;
  };
}

const DEFAULT_HEADERS = {
  'content-type': 'application/json',
  accept: 'application/jsonl, text/event-stream, application/json, */*',
};

/**
 * An agent behind one URL. Each request is a POST, and its reply is JSON Lines, server-sent events, JSON or text.
 *
 * ```ts
 * readonly agent = httpAgent({ url: '/api/agent' });
 * ```
 */
export function httpAgent(options: HttpAgentOptions): A2uiAgent<A2uiMessage> {
  return createAgent(async (turn) => {
    const { input, metadata, signal } = turn;
    const usual = { ...(typeof input === 'string' ? { prompt: input } : { message: input }), metadata };
    const body = options.body ? options.body(usual) : usual;
    const given = typeof options.headers === 'function' ? await options.headers() : options.headers;
    const headers = { ...DEFAULT_HEADERS, ...(given && Object.fromEntries(new Headers(given))) };
    if (signal.aborted) return;
    const url = String(options.url);
    if (options.http) {
      return options.http
        .post(url, body, { headers, observe: 'events', responseType: 'text', reportProgress: true })
        .pipe(readHttpEvents(), takeUntil(fromEvent(signal, 'abort')))
        .forEach(turn.emit);
    }
    // A redirect would take the headers and the answers to another site, or turn the POST into an empty GET.
    const init: RequestInit = {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
      signal,
      redirect: 'manual',
    };
    return readResponse(await (options.fetch ?? fetch)(url, init), turn);
  });
}

async function readResponse(response: Response, { emit }: Turn): Promise<void> {
  // A browser hides a redirect's status.
  if (response.type === 'opaqueredirect' || (response.status >= 300 && response.headers.has('location'))) {
    response.body?.cancel().catch(() => undefined);
    throw new Error(
      'The server answered with a redirect, which is not followed. Sign in, or use the final URL.',
    );
  }
  if (!response.ok) {
    let start = '';
    // The status is the cause, whether or not its body can be read.
    await readText(response, (text) => (start += text).length < EXCERPT_LENGTH).catch(() => undefined);
    throw httpFailure(response.status, response.statusText, start);
  }
  const reader = readBody(response.headers.get('content-type'), emit);
  await readText(response, (text) => (reader.push(text), true));
  reader.end();
}

/** Reads for as long as `take` returns true. */
async function readText({ body }: Response, take: (text: string) => boolean): Promise<void> {
  if (!body) return;
  const [reader, decoder] = [body.getReader(), new TextDecoder()];
  try {
    for (;;) {
      const { done, value } = await reader.read();
      const text = decoder.decode(value, { stream: !done });
      if ((text && !take(text)) || done) return;
    }
  } finally {
    reader.cancel().catch(() => undefined);
  }
}
