import { Observable, type OperatorFunction } from 'rxjs';
import { fields } from '../core/content';
import { type BodyReader, httpFailure, readBody } from './body';

/** An `HttpEvent` of Angular, as far as it is read here. */
export interface HttpEventLike {
  readonly type: number;
  readonly ok?: boolean;
  readonly headers?: { get(name: string): string | null };
  readonly partialText?: string;
  readonly body?: unknown;
}

/** Values of Angular's `HttpEventType`. */
const RESPONSE_HEADER = 2;
const RESPONSE = 4;

/**
 * Turns the events of Angular's `HttpClient`, whose text is cumulative, into chunks for the tag's `[stream]`.
 *
 * ```ts
 * http.post(url, body, { observe: 'events', responseType: 'text', reportProgress: true }).pipe(readHttpEvents());
 * ```
 */
export function readHttpEvents(): OperatorFunction<HttpEventLike, string | object> {
  return (events) =>
    new Observable((subscriber) => {
      const emit = (text: string): void => subscriber.next(text);
      let reader: BodyReader | undefined;
      let seen = 0;
      let ok = true;
      const take = (event: HttpEventLike): void => {
        // An interceptor that retries starts the text again.
        if (event.type === RESPONSE_HEADER) {
          if (seen > 0) emit('\n');
          [reader, seen, ok] = [undefined, 0, event.ok !== false];
        }
        if (event.type === RESPONSE && event.ok) ok = true;
        if (!ok) return;
        if (event.headers) reader ??= readBody(event.headers.get('content-type'), emit);
        const content = event.type === RESPONSE ? event.body : event.partialText;
        if (typeof content === 'string' && content.length > seen) {
          (reader ??= readBody(undefined, emit)).push(content.slice(seen));
          seen = content.length;
        } else if (content && typeof content === 'object') subscriber.next(content);
        if (event.type === RESPONSE) reader?.end();
      };
      return events.subscribe({
        next(event) {
          try {
            take(event);
          } catch (error) {
            subscriber.error(error);
          }
        },
        error: (error) => subscriber.error(describeResponse(error)),
        complete: () => subscriber.complete(),
      });
    });
}

/** The message of an `HttpErrorResponse` has neither the body nor the reason why a connection broke. */
function describeResponse(response: unknown): unknown {
  const { status, statusText, error } = fields(response);
  if (typeof status !== 'number') return response;
  const body = typeof error === 'string' ? error : (JSON.stringify(error ?? undefined) ?? '');
  return status >= 300
    ? httpFailure(status, String(statusText ?? ''), body)
    : new Error(`The connection failed: ${fields(error)['message'] ?? 'network error'}`);
}
