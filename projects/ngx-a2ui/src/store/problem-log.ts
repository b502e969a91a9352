import { isDevMode } from '@angular/core';
import type { A2uiProblem } from 'ngx-a2ui/protocol';
import { Subject } from 'rxjs';
import type { Settings } from './settings';

/** How many causes are remembered. A stream of ever-new faults must not grow the heap. */
const REMEMBERED = 1000;

/** How many problems are delivered at once. One chunk can hold millions of faults. */
const BATCH = 1000;
const OVERFLOW: A2uiProblem = {
  code: 'LIMIT_EXCEEDED',
  message: `More than ${BATCH} problems came at once. The rest are not reported.`,
};

function warnUnheard({ code, message, surfaceId }: A2uiProblem): void {
  if (isDevMode()) console.warn(`[a2ui] ${code}${surfaceId ? ` in surface "${surfaceId}"` : ''}: ${message}`);
}

/** Delivers each problem once, and never in the middle of rendering, where many of them are found. */
export class ProblemLog {
  readonly problems = new Subject<A2uiProblem>();
  /** The surface of each cause already reported. */
  private readonly seen = new Map<string, string | undefined>();
  private readonly listeners = new Set<(problem: A2uiProblem) => boolean>();
  private queue: A2uiProblem[] = [];

  constructor(private readonly settings: Settings) {}

  report(problem: A2uiProblem): void {
    const cause = `${problem.code}\n${problem.surfaceId}\n${problem.message}`;
    if (this.seen.has(cause)) return;
    if (this.queue.length === BATCH) this.queue.push({ ...OVERFLOW });
    if (this.queue.length > BATCH) return;
    if (this.seen.size >= REMEMBERED) this.seen.clear();
    this.seen.set(cause, problem.surfaceId);
    if (this.queue.push(problem) === 1) this.settings.later(() => this.deliver());
  }

  /** Adds a tag's listener, which returns whether it had anyone to tell. Call the result to remove it. */
  listen(listener: (problem: A2uiProblem) => boolean): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Lets the problems of a surface, or those of no surface, be reported again. */
  forget(surfaceId: string | undefined): void {
    for (const [cause, owner] of this.seen) if (owner === surfaceId) this.seen.delete(cause);
  }

  close(): void {
    this.queue = [];
    this.problems.complete();
  }

  private deliver(): void {
    const queue = this.queue;
    this.queue = [];
    for (const problem of queue) {
      let heard = this.problems.observed;
      this.problems.next(problem);
      for (const listener of this.listeners) heard = listener(problem) || heard;
      if (!heard) warnUnheard(problem);
    }
  }
}
