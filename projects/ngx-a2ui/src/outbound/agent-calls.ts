import { signal, untracked, type WritableSignal } from '@angular/core';
import { callAgentMessage, type FunctionCall, isRecord, quote, toText, V1 } from 'ngx-a2ui/protocol/internal';
import { copyJson } from '../data/json';
import type { Surface } from '../store/surface';

/** How many answers a surface keeps, beyond those that something still shows. */
const KEPT_ANSWERS = 1000;

/** The answer to one call. A call that fails has the value `null`. */
export class Answer {
  readonly result: WritableSignal<{ value: unknown; failed: boolean } | undefined> = signal(undefined);
  timer: ReturnType<typeof setTimeout> | undefined;
  private resolve: (() => void) | undefined;
  readonly settled = new Promise<void>((resolve) => (this.resolve = resolve));

  constructor(readonly name: string) {}

  settle(value: unknown, failed: boolean): void {
    clearTimeout(this.timer);
    this.result.set({ value, failed });
    this.resolve?.();
  }
}

/** A surface's calls to the functions that its catalogs declare as the agent's. */
export class AgentCalls {
  /** Equal calls in bindings share an answer. */
  private readonly shared = new Map<string, Answer>();
  private readonly open = new Map<string, Answer>();

  constructor(private readonly surface: Surface) {}

  /** The answer to a call, which is sent unless `answers` has it. A press brings answers of its own. */
  ask(call: FunctionCall, answers = this.shared): Answer {
    const { surface } = this;
    if (surface.version !== V1)
      throw new Error(`${quote(call.call)} is the agent's function, which needs protocol 1.0.`);
    const key = JSON.stringify(call);
    let answer = answers.get(key);
    if (answer) return answer;
    for (const [old, { result }] of answers.size >= KEPT_ANSWERS ? answers : [])
      if (untracked(result)) answers.delete(old);
    answers.set(key, (answer = new Answer(call.call)));
    const id = `${surface.id}-${surface.serial}-${surface.nextSerial()}`;
    this.open.set(id, answer);
    const { callTimeout } = surface.settings.limits;
    surface.settings.later(() => {
      if (!this.open.has(id)) return;
      const expire = (): void =>
        this.fail(id, `the agent did not answer within the "callTimeout" limit of ${callTimeout} ms`);
      answer.timer = surface.settings.after(callTimeout, expire);
      surface.tell(callAgentMessage(surface.id, id, call));
    });
    return answer;
  }

  /** Takes an `agentFunctionResponse`, and returns whether it answers one of this surface's calls. */
  take({ functionCallId, value, error }: Record<string, unknown>): boolean {
    const id = String(functionCallId);
    const answer = this.open.get(id);
    if (error != null) this.fail(id, toText(isRecord(error) ? (error['message'] ?? error['code']) : error));
    else answer?.settle(copyJson(value, this.surface.settings.limits) ?? null, false);
    this.open.delete(id);
    return answer !== undefined;
  }

  /** Lets the calls that failed be tried again, the next time that something needs them. */
  forgetFailures(): void {
    for (const [key, { result }] of this.shared) if (result()?.failed) this.shared.delete(key);
  }

  cancel(): void {
    for (const answer of this.open.values()) answer.settle(null, true);
    this.open.clear();
  }

  private fail(id: string, why: string): void {
    const answer = this.open.get(id);
    if (!answer) return;
    this.open.delete(id);
    answer.settle(null, true);
    this.surface.report({ code: 'CALL_FAILED', message: `The call to ${quote(answer.name)} failed: ${why}` });
  }
}
