import { signal } from '@angular/core';
import { type A2uiActionMessage, type A2uiProblem, type A2uiStore, createA2uiStore } from 'ngx-a2ui';
import { validateA2uiMessages } from 'ngx-a2ui/validate';
import { Subject } from 'rxjs';
import type { Entry } from './entries';
import { type Finding, locate } from './locate';

/** One pass forwards through a text, into a store of its own. It records what comes back. */
export class Run {
  readonly store: A2uiStore;
  /** Newest first. */
  readonly actions = signal<readonly A2uiActionMessage[]>([]);
  readonly findings = signal<readonly Finding[]>([]);
  readonly prose = signal('');

  private readonly chunks = new Subject<string>();
  private sent = 0;
  /** The entry that is being sent, or was sent last. */
  private reached = -1;
  private queue = Promise.resolve();

  constructor(
    private readonly text: string,
    private readonly entries: readonly Entry[],
    strict: boolean,
  ) {
    // What the parser skips is recorded from the entries, which know its place.
    const skipped = new Set(entries.map((entry) => entry.skipped?.message));
    this.store = createA2uiStore({ strict: strict ? validateA2uiMessages : undefined });
    this.store.actions.subscribe((action) => this.actions.update((all) => [action, ...all]));
    this.store.prose.subscribe((piece) => this.prose.update((all) => all + piece));
    this.store.problems.subscribe((problem) => skipped.has(problem.message) || this.record(problem));
    this.store.connect(this.chunks);
  }

  /** Sends the text up to `offset`, before the next render. */
  sendUpTo(offset: number): void {
    this.queue = this.queue.then(() => this.send(offset));
  }

  private async send(offset: number): Promise<void> {
    const { entries, text } = this;
    while (this.sent < offset) {
      const isBetween = this.sent >= (entries[this.reached]?.end ?? 0);
      if (isBetween && entries[this.reached + 1]?.start < offset) this.reached++;
      const entry = entries[this.reached];
      const end = entry?.end > this.sent ? Math.min(entry.end, offset) : undefined;
      if (end === undefined && entries[this.reached + 1]?.start < offset) continue;
      this.chunks.next(text.slice(this.sent, (this.sent = end ?? offset)));
      if (entry?.skipped && end === entry.end) {
        const finding = { problem: entry.skipped, index: this.reached, spot: entry };
        this.findings.update((all) => [...all, finding]);
      }
      // The store delivers problems in a microtask. Waiting for it ties each one to its entry.
      await Promise.resolve();
    }
    if (this.sent === text.length) this.chunks.complete();
  }

  private record(problem: A2uiProblem): void {
    const finding = locate(problem, this.text, this.entries, this.reached);
    this.findings.update((all) => [...all, finding]);
  }
}
