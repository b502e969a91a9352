import type { A2uiChunk } from 'ngx-a2ui';
import {
  type A2uiActionMessage,
  type A2uiClientMessage,
  type A2uiClientMetadata,
  createA2uiMessageParser,
} from 'ngx-a2ui/protocol';
import type { A2uiAgent, A2uiAgentStatus } from 'ngx-a2ui/transport';
import { BehaviorSubject, distinctUntilChanged, Observable, ReplaySubject } from 'rxjs';

/** What an agent says: text as it is, or messages, which go as one line of JSON each. */
export type A2uiScript = string | object | readonly (string | object)[];

/** How a scripted agent delivers what it says. */
export interface A2uiScriptOptions {
  /** The characters in a chunk. By default, each message or text is one chunk. */
  chunkSize?: number;
  /** The milliseconds before each chunk. By default there is no timer, and chunks arrive at once. */
  delay?: number;
}

type Action = A2uiActionMessage['action'];
type Step = (() => void) | { wait: number } | 'pause';

/**
 * An agent for tests and demos. Its steps play in the order of the calls, at once unless a pause holds them back.
 *
 * ```ts
 * const agent = new A2uiScriptedAgent().say(form).onAction('send', thanks);
 * // <a2ui-surface [agent]="agent" />
 * ```
 */
export class A2uiScriptedAgent implements A2uiAgent {
  private readonly chunks = new ReplaySubject<A2uiChunk>();
  private readonly steps: Step[] = [];
  private readonly replies: ((message: string | A2uiClientMessage) => A2uiScript | void)[] = [];
  private state: 'idle' | 'playing' | 'paused' = 'idle';
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failed = false;
  private readonly statuses = new BehaviorSubject<A2uiAgentStatus>('idle');
  /** Of the calls of `send` whose replies are still playing. */
  private readonly pending: ((whole: boolean) => void)[] = [];

  /** All that the agent says. A late subscriber gets what it has missed. */
  readonly stream: Observable<A2uiChunk> = this.chunks.asObservable();
  /** The text around the messages in `stream`. */
  readonly prose = new Observable<string>((subscriber) => {
    const parser = createA2uiMessageParser({ lenient: true, onProse: (text) => subscriber.next(text) });
    return this.chunks.subscribe({
      next: (chunk) => parser.push(chunk as string),
      error: () => subscriber.complete(),
      complete: () => (parser.flush(), subscriber.complete()),
    });
  });
  /** `working` while steps are held back, and `failed` after `fail`. */
  readonly status: Observable<A2uiAgentStatus> = this.statuses.pipe(distinctUntilChanged());
  /** All that was sent to the agent, oldest first. */
  readonly received: { message: string | A2uiClientMessage; metadata?: A2uiClientMetadata }[] = [];
  /** The actions among `received`. */
  readonly actions: Action[] = [];

  constructor(private readonly options: A2uiScriptOptions = {}) {}

  /** Streams text or messages. */
  say(script: A2uiScript, options: A2uiScriptOptions = {}): this {
    const { chunkSize, delay } = { ...this.options, ...options };
    if (chunkSize !== undefined && !(Number.isInteger(chunkSize) && chunkSize > 0))
      throw new RangeError(`chunkSize must be a whole number above 0, not ${chunkSize}.`);
    const texts = [script]
      .flat()
      .map((part) => (typeof part === 'string' ? part : `${JSON.stringify(part)}\n`));
    const chunks = chunkSize ? (texts.join('').match(new RegExp(`.{1,${chunkSize}}`, 'gs')) ?? []) : texts;
    for (const chunk of chunks) {
      if (delay) this.steps.push({ wait: delay });
      this.steps.push(() => this.chunks.next(chunk));
    }
    return this.play();
  }

  /** Holds back the steps that follow until `resume`, or else for so many milliseconds. */
  pause(milliseconds?: number): this {
    return this.add(milliseconds === undefined ? 'pause' : { wait: milliseconds });
  }

  /** Plays on to the next pause. */
  resume(): this {
    if (this.state === 'paused') this.state = 'idle';
    return this.play();
  }

  /** Ends the stream with an error. */
  fail(error: unknown = new Error('The agent failed.')): this {
    return this.add(() => {
      this.failed = true;
      this.chunks.error(error);
    });
  }

  /** Ends the stream. No reply can follow. */
  end(): this {
    return this.add(() => this.chunks.complete());
  }

  /** Replies to each action with this name. A function may return the reply, or add steps of its own. */
  onAction(name: string, reply: ((action: Action) => A2uiScript | void) | A2uiScript): this {
    this.replies.push((message) => {
      if (typeof message === 'string' || !('action' in message) || message.action.name !== name) return;
      return typeof reply === 'function' ? reply(message.action) : reply;
    });
    return this;
  }

  /** Replies to each text from the user that is this text, or matches this pattern. */
  onText(match: string | RegExp, reply: ((text: string) => A2uiScript | void) | A2uiScript): this {
    this.replies.push((text) => {
      if (typeof text !== 'string' || (typeof match === 'string' ? text !== match : text.search(match) < 0))
        return;
      return typeof reply === 'function' ? reply(text) : reply;
    });
    return this;
  }

  /** Records what the user said or did, and plays the replies. Resolves when no step is left to play. */
  send(message: string | A2uiClientMessage, metadata?: A2uiClientMetadata): Promise<boolean> {
    this.received.push({ message, ...(metadata && { metadata }) });
    if (typeof message !== 'string' && 'action' in message) this.actions.push(message.action);
    for (const reply of [...this.replies]) {
      const script = reply(message);
      // An arrow function that adds steps returns the agent.
      if (script && script !== this) this.say(script);
    }
    if (this.state === 'idle') return Promise.resolve(!this.failed);
    return new Promise((resolve) => this.pending.push(resolve));
  }

  /** Drops the steps that have not played. */
  cancel(): void {
    clearTimeout(this.timer);
    this.steps.length = 0;
    this.state = 'idle';
    this.settle(false);
  }

  private settle(whole: boolean): void {
    for (const resolve of this.pending.splice(0)) resolve(whole);
    this.statuses.next(this.failed ? 'failed' : 'idle');
  }

  private add(step: Step): this {
    this.steps.push(step);
    return this.play();
  }

  private play(): this {
    while (this.state === 'idle' && this.steps.length > 0) {
      const step = this.steps.shift() as Step;
      // A subscriber may add steps while it hears one, and they must wait their turn.
      this.state = step === 'pause' ? 'paused' : 'playing';
      if (typeof step === 'function') {
        step();
        this.state = 'idle';
      } else if (step !== 'pause') {
        this.timer = setTimeout(() => {
          this.state = 'idle';
          this.play();
        }, step.wait);
      }
    }
    if (this.state === 'idle') this.settle(!this.failed);
    else this.statuses.next('working');
    return this;
  }
}
