import { computed, effect, Injectable, signal } from '@angular/core';
import { type Entry, readEntries } from './entries';
import type { Finding } from './locate';
import { Run } from './run';

const TICK_MS = 40;

/** Moves through a stream's text: by chunks, as a model would write it, or from message to message. */
@Injectable({ providedIn: 'root' })
export class Player {
  readonly text = signal('');
  readonly entries = computed(() => readEntries(this.text()));
  /** How many characters of the text have been sent. */
  readonly offset = signal(0);
  /** How many entries have been sent whole. */
  readonly count = computed(() => this.countWhile((entry) => entry.end <= this.offset()));
  readonly done = computed(() => this.offset() === this.text().length);
  readonly chunkSize = signal(48);
  readonly playing = signal(false);
  readonly strict = signal(false);
  readonly run = signal(new Run('', [], false));
  /** The problem whose place is shown. */
  readonly chosen = signal<Finding | undefined>(undefined);
  /** The index of the entry to show: the chosen problem's, or else the latest. It is -1 before the first. */
  readonly selected = computed(
    () => this.chosen()?.index ?? this.countWhile((entry) => entry.start < this.offset()) - 1,
  );

  constructor() {
    effect((onCleanup) => {
      if (!this.playing()) return;
      const timer = setInterval(() => this.moveTo(this.offset() + this.chunkSize()), TICK_MS);
      onCleanup(() => clearInterval(timer));
    });
  }

  /** Takes a new text, and plays it or goes straight to its end. */
  load(text: string, { play }: { play: boolean }): void {
    this.text.set(text);
    this.playing.set(play);
    this.moveTo(play ? 0 : text.length, true);
  }

  /** Plays or pauses. From the end it starts again. */
  toggle(): void {
    if (this.done()) this.moveTo(0);
    this.playing.set(!this.playing() && !this.done());
  }

  /** Pauses after `count` entries. The last one also ends the stream. */
  seek(count: number): void {
    const entries = this.entries();
    this.playing.set(false);
    this.chosen.set(undefined);
    this.moveTo(count >= entries.length ? this.text().length : (entries[count - 1]?.end ?? 0));
  }

  stepBack(): void {
    // Messages that share a span are one step.
    const from = Math.min(this.offset(), this.entries().at(-1)?.end ?? 0);
    this.seek(this.countWhile((entry) => entry.end < from));
  }

  setStrict(strict: boolean): void {
    this.strict.set(strict);
    this.moveTo(this.offset(), true);
  }

  private moveTo(target: number, afresh = false): void {
    // A message cannot be taken back, so going back is a new run.
    if (afresh || target < this.offset()) {
      this.run().store.destroy();
      this.run.set(new Run(this.text(), this.entries(), this.strict()));
      this.chosen.set(undefined);
    }
    this.offset.set(Math.min(target, this.text().length));
    this.run().sendUpTo(this.offset());
    if (this.done()) this.playing.set(false);
  }

  private countWhile(test: (entry: Entry) => boolean): number {
    const index = this.entries().findIndex((entry) => !test(entry));
    return index < 0 ? this.entries().length : index;
  }
}
