import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Player } from './player';

/** Pauses, skips and replays the stream, and shows how far it has come. */
@Component({
  selector: 'pg-player-controls',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { role: 'group', 'aria-label': 'Stream controls' },
  template: `
    <button type="button" class="pg-control" (click)="player.restart()">Replay</button>
    <button
      type="button"
      class="pg-control"
      [disabled]="player.done()"
      (click)="player.paused.set(!player.paused())"
    >
      {{ player.paused() ? 'Resume' : 'Pause' }}
    </button>
    <button
      type="button"
      class="pg-control"
      [disabled]="player.done()"
      (click)="player.advance(player.text().length)"
    >
      Skip
    </button>
    <select #speed class="pg-control" aria-label="Speed" (change)="player.chunkSize.set(+speed.value)">
      @for (option of speeds; track option.size) {
        <option [value]="option.size" [selected]="option.size === player.chunkSize()">
          {{ option.name }}
        </option>
      }
    </select>
    <span class="pg-note" role="status">{{
      player.done() ? 'Complete' : player.paused() ? 'Paused' : 'Streaming…'
    }}</span>
    <progress
      aria-label="Sent so far"
      [max]="player.text().length || 1"
      [value]="player.position()"
    ></progress>
  `,
  styles: `
    :host {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 12px 6px;
    }
    span {
      margin-inline-start: auto;
    }
    progress {
      appearance: none;
      width: 100%;
      height: 3px;
      border: 0;
      background: var(--pg-line);
    }
    progress::-webkit-progress-bar {
      background: none;
    }
    progress::-webkit-progress-value {
      background: var(--pg-accent);
    }
    progress::-moz-progress-bar {
      background: var(--pg-accent);
    }
  `,
})
export class PlayerControls {
  protected readonly player = inject(Player);
  protected readonly speeds = [
    { name: 'Slow', size: 12 },
    { name: 'Normal', size: 48 },
    { name: 'Fast', size: 240 },
  ];
}
