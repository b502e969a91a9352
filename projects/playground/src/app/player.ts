import { computed, effect, Injectable, signal } from '@angular/core';
import { createA2uiStore } from 'ngx-a2ui';
import type { A2uiActionMessage, A2uiMessage, A2uiProblem } from 'ngx-a2ui/protocol';
import { Subject, type Subscription } from 'rxjs';

const TICK_MS = 40;

/** Plays messages into a store chunk by chunk, as a model would write them, and records what comes back. */
@Injectable({ providedIn: 'root' })
export class Player {
  readonly store = createA2uiStore();
  /** Newest first. */
  readonly actions = signal<readonly A2uiActionMessage[]>([]);
  readonly problems = signal<readonly A2uiProblem[]>([]);

  readonly text = signal('');
  /** How many characters of the text have been sent. */
  readonly position = signal(0);
  readonly chunkSize = signal(48);
  readonly paused = signal(false);
  readonly done = computed(() => this.position() === this.text().length);

  private chunks = new Subject<string>();
  private connection?: Subscription;

  constructor() {
    this.store.actions.subscribe((action) => this.actions.update((all) => [action, ...all]));
    this.store.problems.subscribe((problem) => this.problems.update((all) => [...all, problem]));
    effect((onCleanup) => {
      if (this.paused() || this.done()) return;
      const timer = setInterval(() => this.advance(this.chunkSize()), TICK_MS);
      onCleanup(() => clearInterval(timer));
    });
  }

  play(messages: readonly A2uiMessage[]): void {
    this.text.set(messages.map((message) => `${JSON.stringify(message)}\n`).join(''));
    this.restart();
  }

  restart(): void {
    this.connection?.unsubscribe();
    this.store.clear();
    this.actions.set([]);
    this.problems.set([]);
    this.position.set(0);
    this.paused.set(false);
    this.chunks = new Subject();
    this.connection = this.store.connect(this.chunks);
  }

  /** Sends the next characters at once. */
  advance(count: number): void {
    const chunk = this.text().slice(this.position(), this.position() + count);
    this.position.update((position) => position + chunk.length);
    this.chunks.next(chunk);
    if (this.done()) this.chunks.complete();
  }
}
