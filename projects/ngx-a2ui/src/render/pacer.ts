import type { NgZone, PendingTasks } from '@angular/core';

/** How long one task may build rows, in milliseconds: the most that a browser does not count as a long task. */
const SLICE = 50;

/** Spreads the building of long lists over several tasks, so that the first rows show and the page stays live. */
export class Pacer {
  private deadline: number | undefined;
  private readonly waiting = new Set<() => void>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private done: (() => void) | undefined;

  constructor(
    private readonly tasks: PendingTasks,
    private readonly zone: NgZone,
  ) {}

  /** Whether this task has time left. The first call in a task starts its clock. */
  hasTime(): boolean {
    if (this.deadline === undefined) this.startClock(SLICE);
    return performance.now() < (this.deadline as number);
  }

  /** Calls `build` in a later task. The application is not stable until then. */
  later(build: () => void): void {
    this.waiting.add(build);
    this.done ??= this.tasks.add();
    this.schedule();
  }

  /** Builds all that is waiting, now. */
  finish(): void {
    if (this.waiting.size > 0) this.resume(Infinity);
  }

  stop(): void {
    this.waiting.clear();
    this.resume(0);
  }

  /** Outside the zone, each listener that the work sets off would start change detection in the middle of it. */
  private schedule(): void {
    this.timer ??= setTimeout(() => this.zone.run(() => this.resume(SLICE)));
  }

  private startClock(budget: number): void {
    this.deadline = performance.now() + budget;
    void Promise.resolve().then(() => (this.deadline = undefined));
  }

  private resume(budget: number): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.startClock(budget);
    try {
      for (const build of this.waiting) {
        if (!this.hasTime()) break;
        this.waiting.delete(build);
        build();
      }
    } finally {
      if (this.waiting.size > 0) this.schedule();
      else this.done = void this.done?.();
    }
  }
}
