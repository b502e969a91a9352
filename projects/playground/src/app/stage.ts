import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { A2uiSurface } from 'ngx-a2ui';
import { Source } from './source/source';
import { Player } from './stream/player';
import { PlayerControls } from './stream/player-controls';

/** Shows the stream as a live surface, under its controls. */
@Component({
  selector: 'pg-stage',
  imports: [A2uiSurface, PlayerControls],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { role: 'region', 'aria-label': 'Surface' },
  template: `
    <pg-player-controls />
    <div>
      <header>
        <h2>{{ source.entry().title }}</h2>
        <p class="pg-note">{{ source.example()?.description }}</p>
      </header>
      @if (source.error(); as error) {
        <p role="alert">This stream could not be loaded. {{ error.message }}</p>
      }
      <a2ui-surface [store]="player.run().store" />
      @if (
        source.example()?.text === player.text() && !player.playing() && !player.run().store.surfaces().length
      ) {
        <p class="pg-note empty">
          {{
            player.entries().length ? 'No surface exists at this point.' : 'This text holds no A2UI messages.'
          }}
        </p>
      }
      @if (source.entry().credit; as credit) {
        <p class="pg-note">{{ credit }}</p>
      }
    </div>
  `,
  styles: `
    :host {
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }
    pg-player-controls {
      padding: 12px 16px 8px;
      border-bottom: 1px solid var(--pg-line);
    }
    div {
      display: grid;
      grid-template-columns: minmax(0, 640px);
      place-content: start center;
      gap: 16px;
      padding: 16px;
      overflow: auto;
      background: var(--pg-page);
    }
    h2 {
      margin: 0 0 2px;
      font-size: 1rem;
      overflow-wrap: anywhere;
    }
    .empty {
      padding: 40px 16px;
      border: 1px dashed var(--pg-muted);
      border-radius: 12px;
      text-align: center;
    }
    [role='alert'] {
      color: var(--pg-danger);
    }
  `,
})
export class Stage {
  protected readonly source = inject(Source);
  protected readonly player = inject(Player);
}
