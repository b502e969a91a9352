import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import {
  mdiChevronLeft,
  mdiChevronRight,
  mdiPageFirst,
  mdiPageLast,
  mdiPause,
  mdiPlay,
  mdiReplay,
} from '@mdi/js';
import { Player } from './player';

/** Plays the stream or steps through it, and switches strict mode. */
@Component({
  selector: 'pg-player-controls',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { role: 'group', 'aria-label': 'Stream controls' },
  template: `
    <div>
      <!-- A button that became disabled would lose the keyboard's focus. -->
      @for (button of buttons(); track $index) {
        <button
          type="button"
          class="pg-control"
          [title]="button.name"
          [attr.aria-label]="button.name"
          [attr.aria-disabled]="button.off"
          (click)="button.off || button.press()"
        >
          <svg viewBox="0 0 24 24" aria-hidden="true"><path [attr.d]="button.icon" /></svg>
        </button>
      }
    </div>
    <select #speed class="pg-control" aria-label="Speed" (change)="player.chunkSize.set(+speed.value)">
      @for (option of speeds; track option.size) {
        <option [value]="option.size" [selected]="option.size === player.chunkSize()">
          {{ option.name }}
        </option>
      }
    </select>
    <label title="Refuse each message that ngx-a2ui/validate finds a fault in">
      <input
        #strict
        type="checkbox"
        role="switch"
        [checked]="player.strict()"
        (change)="player.setStrict(strict.checked)"
      />
      Strict mode
    </label>
    <div class="track">
      <input
        #slider
        type="range"
        aria-label="Messages sent"
        [max]="player.entries().length"
        [value]="player.count()"
        (input)="player.seek(slider.valueAsNumber)"
      />
      <span class="pg-note" role="status" [attr.aria-busy]="player.playing()">
        {{ player.count() }} of {{ player.entries().length }}
      </span>
    </div>
  `,
  styles: `
    :host,
    div,
    label {
      display: flex;
      align-items: center;
      gap: 4px;
    }
    :host {
      flex-wrap: wrap;
      gap: 8px;
      accent-color: var(--pg-accent);
    }
    button {
      display: grid;
      place-content: center;
      width: 36px;
      padding: 0;
    }
    svg {
      width: 20px;
      fill: currentColor;
    }
    label {
      margin-inline-start: auto;
      font-size: 0.875rem;
    }
    .track {
      gap: 12px;
      width: 100%;
      font-variant-numeric: tabular-nums;
    }
    [type='range'] {
      flex: 1;
      min-width: 0;
    }
  `,
})
export class PlayerControls {
  protected readonly player = inject(Player);
  protected readonly speeds = [
    { name: 'Slow', size: 12 },
    { name: 'Normal', size: 48 },
    { name: 'Fast', size: 240 },
    { name: 'Fastest', size: 4800 },
  ];
  protected readonly buttons = computed(() => {
    const { player } = this;
    const [atStart, atEnd] = [player.offset() === 0, player.done()];
    const idle = atEnd ? { name: 'Replay', icon: mdiReplay } : { name: 'Play', icon: mdiPlay };
    const main = player.playing() ? { name: 'Pause', icon: mdiPause } : idle;
    return [
      { name: 'To the start', icon: mdiPageFirst, off: atStart, press: () => player.seek(0) },
      { name: 'Previous message', icon: mdiChevronLeft, off: atStart, press: () => player.stepBack() },
      { ...main, off: false, press: () => player.toggle() },
      {
        name: 'Next message',
        icon: mdiChevronRight,
        off: atEnd,
        press: () => player.seek(player.count() + 1),
      },
      { name: 'To the end', icon: mdiPageLast, off: atEnd, press: () => player.seek(Infinity) },
    ];
  });
}
