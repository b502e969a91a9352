import {
  type A2uiMessage,
  type A2uiMessageParser,
  createA2uiMessageParser,
  isTextOrBytes,
} from 'ngx-a2ui/protocol/internal';
import { concatAll, type Observable, ReplaySubject, Subject } from 'rxjs';
import { messagesIn } from './content';
import type { Chunk } from './reply';

/** An agent's `stream` and `prose`. Replies are parsed only while one of them is subscribed to. */
export class Outputs {
  readonly messages = new Subject<A2uiMessage>();
  readonly prose = new Subject<string>();
  private readonly speeches = new Subject<Observable<string>>();

  constructor() {
    // Of replies that overlap, the first to speak is heard to its end before the next.
    this.speeches.pipe(concatAll()).subscribe(this.prose);
  }

  /** Starts on one reply. */
  open(): { push(chunk: Chunk): void; end(whole: boolean): void } {
    let parser: A2uiMessageParser | undefined;
    let speech: Subject<string> | undefined;
    const pass = (messages: A2uiMessage[] = []): void => messages.forEach((each) => this.messages.next(each));
    const onProse = (text: string): void => {
      if (!speech) this.speeches.next((speech = new ReplaySubject()));
      speech.next(text);
    };
    return {
      push: (chunk) => {
        if (!this.messages.observed && !this.prose.observed) parser = undefined;
        else if (isTextOrBytes(chunk)) {
          parser ??= createA2uiMessageParser({ lenient: true, onProse });
          pass(parser.push(chunk));
        } else pass(messagesIn(chunk));
      },
      end: (whole) => {
        if (whole) pass(parser?.flush());
        speech?.complete();
      },
    };
  }
}
