import { JsonPipe } from '@angular/common';
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Panel } from './panel';
import { Player } from './player';

/** Shows what passes between the agent and the surface. */
@Component({
  selector: 'pg-inspector',
  imports: [JsonPipe, Panel],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <pg-panel heading="Stream">
      <div class="tail" tabindex="0">
        <pre class="pg-code">{{ player.text().slice(0, player.position()) }}</pre>
      </div>
    </pg-panel>
    <pg-panel heading="Actions" [count]="player.actions().length">
      @for (message of player.actions(); track message) {
        <details [open]="$first">
          <summary class="pg-code">
            <b>{{ message.action.name }}</b> from {{ message.action.sourceComponentId }}
          </summary>
          <pre class="pg-code">{{ message.action.context | json }}</pre>
        </details>
      } @empty {
        <p class="pg-note">Press a button to see what the agent would receive.</p>
      }
    </pg-panel>
    <pg-panel heading="Data model">
      @for (surface of player.store.surfaces(); track surface) {
        <div>
          <p class="pg-note">Surface “{{ surface.id }}”</p>
          <pre class="pg-code">{{ surface.data() | json }}</pre>
        </div>
      } @empty {
        <p class="pg-note">No surface yet.</p>
      }
    </pg-panel>
    <pg-panel heading="Problems" [count]="player.problems().length">
      @for (problem of player.problems(); track problem) {
        <div>
          <b class="pg-code problem">{{ problem.code }}</b>
          <p class="pg-note">{{ problem.message }}</p>
        </div>
      } @empty {
        <p class="pg-note">None so far.</p>
      }
    </pg-panel>
  `,
  styles: `
    :host {
      display: block;
      overflow-wrap: anywhere;
    }
    summary {
      cursor: pointer;
    }
    .tail,
    :not(.tail) > pre {
      margin-top: 4px;
      padding: 10px 12px;
      border-radius: 8px;
      background: var(--pg-page);
    }
    /* A reversed column stays scrolled to its end as text arrives. */
    .tail {
      display: flex;
      flex-direction: column-reverse;
      height: 7rem;
      overflow: auto;
      color: var(--pg-muted);
      word-break: break-all;
    }
    .problem {
      color: var(--pg-danger);
      font-weight: 600;
    }
  `,
})
export class Inspector {
  protected readonly player = inject(Player);
}
