import { ChangeDetectionStrategy, Component, computed, effect, inject, untracked } from '@angular/core';
import { A2uiSurface } from 'ngx-a2ui';
import { ExampleSelection } from './examples/selection';
import { Player } from './player';
import { PlayerControls } from './player-controls';

/** Streams the chosen example into a live surface. */
@Component({
  selector: 'pg-stage',
  imports: [A2uiSurface, PlayerControls],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <header>
      <h2>{{ selection.entry().title }}</h2>
      <p class="pg-note">{{ example()?.description }}</p>
    </header>
    <pg-player-controls />
    @if (selection.example.error(); as error) {
      <p role="alert">This example could not be loaded. {{ error.message }}</p>
    }
    <a2ui-surface [store]="player.store" />
    @if (selection.entry().credit; as credit) {
      <p class="pg-note">{{ credit }}</p>
    }
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 20px;
      max-width: 640px;
      margin: auto;
      padding: 24px 16px;
    }
    h2 {
      margin: 0 0 4px;
      font-size: 1.25rem;
    }
    [role='alert'] {
      color: var(--pg-danger);
    }
  `,
})
export class Stage {
  protected readonly selection = inject(ExampleSelection);
  protected readonly player = inject(Player);
  protected readonly example = computed(() =>
    this.selection.example.hasValue() ? this.selection.example.value() : undefined,
  );

  constructor() {
    effect(() => {
      const messages = this.example()?.messages ?? [];
      untracked(() => this.player.play(messages));
    });
  }
}
