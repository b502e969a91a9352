import { ChangeDetectionStrategy, Component, computed, effect, input, linkedSignal } from '@angular/core';
import type { A2uiMessage } from 'ngx-a2ui';
import { ReplaySubject } from 'rxjs';
import { StorySurface } from './story-surface';

const TICKS_PER_SECOND = 20;
const TAIL = 240;

/** Sends messages to the tag a few characters at a time, as a model writes them. */
@Component({
  selector: 'story-stream-player',
  imports: [StorySurface],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'story-stack' },
  template: `
    <div role="group" aria-label="Stream controls">
      <button type="button" [disabled]="done()" (click)="playing.set(!playing())">
        {{ playing() ? 'Pause' : 'Play' }}
      </button>
      <button type="button" [disabled]="done()" (click)="step()">Step</button>
      <button type="button" (click)="replay()">Replay</button>
      <label>
        Speed
        <input
          #range
          type="range"
          min="20"
          max="2000"
          step="20"
          [value]="rate()"
          (input)="rate.set(+range.value)"
        />
      </label>
      <span class="story-note">{{ rate() }} characters a second</span>
      <progress aria-label="Sent so far" [max]="text().length" [value]="position()"></progress>
    </div>
    <code class="story-note" dir="ltr">{{ tail() }}</code>
    <story-surface [stream]="chunks()" />
  `,
  styles: `
    div,
    label {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 8px;
      font-size: 0.875rem;
    }
    button {
      min-width: 72px;
      min-height: 32px;
      font: inherit;
    }
    progress {
      width: 100%;
    }
    code {
      display: flex;
      align-items: end;
      height: 3lh;
      overflow: hidden;
      word-break: break-all;
    }
  `,
})
export class StreamPlayer {
  readonly messages = input.required<readonly A2uiMessage[]>();
  /** Characters a second. */
  readonly speed = input.required<number>();
  readonly paused = input.required<boolean>();

  protected readonly text = computed(() =>
    this.messages()
      .map((message) => `${JSON.stringify(message)}\n`)
      .join(''),
  );
  protected readonly rate = linkedSignal(() => this.speed());
  protected readonly playing = linkedSignal(() => !this.paused());
  protected readonly chunks = linkedSignal({
    source: this.text,
    computation: () => new ReplaySubject<string>(),
  });
  protected readonly position = linkedSignal({ source: this.chunks, computation: () => 0 });
  protected readonly done = computed(() => this.position() === this.text().length);
  protected readonly tail = computed(() => this.text().slice(0, this.position()).slice(-TAIL));

  constructor() {
    effect((onCleanup) => {
      if (!this.playing() || this.done()) return;
      const tick = (): void => this.sendUpTo(this.position() + Math.ceil(this.rate() / TICKS_PER_SECOND));
      const timer = setInterval(tick, 1000 / TICKS_PER_SECOND);
      onCleanup(() => clearInterval(timer));
    });
  }

  /** Pauses, and sends the rest of the current component or message. */
  protected step(): void {
    this.playing.set(false);
    const rest = this.text().slice(this.position());
    this.sendUpTo(this.position() + rest.search(/(?<=\},)\{"id":|(?<=\n)/));
  }

  protected replay(): void {
    this.chunks.set(new ReplaySubject());
  }

  private sendUpTo(end: number): void {
    const chunk = this.text().slice(this.position(), end);
    this.position.update((position) => position + chunk.length);
    this.chunks().next(chunk);
    if (this.done()) this.chunks().complete();
  }
}
