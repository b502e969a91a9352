import { JsonPipe } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Panel } from './panel';
import { Player } from './stream/player';

const MOST_PROBLEMS = 200;
const MOST_CHARACTERS = 20_000;

function clip(text: string): string {
  const rest = text.length - MOST_CHARACTERS;
  return rest > 0 ? `${text.slice(0, MOST_CHARACTERS)}\n… and ${rest} more characters` : text;
}

/** Shows what the stream has produced so far, besides the surface. */
@Component({
  selector: 'pg-inspector',
  imports: [JsonPipe, Panel],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @let run = player.run();
    <pg-panel heading="Problems" [count]="run.findings().length">
      @for (finding of findings(); track finding) {
        <button
          type="button"
          class="pg-control"
          [attr.aria-pressed]="finding === player.chosen()"
          (click)="player.chosen.set(finding === player.chosen() ? undefined : finding)"
        >
          <b class="pg-code">{{ finding.problem.code }}</b>
          <span class="pg-note">message {{ finding.index + 1 }}</span>
          <span class="text">{{ finding.problem.message }}</span>
        </button>
      } @empty {
        <p class="pg-note">{{ player.done() ? 'None.' : 'None so far.' }}</p>
      }
      @if (run.findings().length - findings().length; as rest) {
        <p class="pg-note">And {{ rest }} more. The message list marks each one.</p>
      }
    </pg-panel>
    <pg-panel heading="Actions" [count]="run.actions().length">
      @for (message of run.actions(); track message) {
        <details [open]="$first">
          <summary class="pg-code">
            <b>{{ message.action.name }}</b> from {{ message.action.sourceComponentId }}
          </summary>
          <pre class="pg-code">{{ message | json }}</pre>
        </details>
      } @empty {
        <p class="pg-note">Press a button to see what the agent would receive.</p>
      }
    </pg-panel>
    <pg-panel heading="Data model">
      @for (surface of run.store.surfaces(); track surface) {
        <div>
          <p class="pg-note">Surface “{{ surface.id }}”</p>
          <pre class="pg-code">{{ clip((surface.data() | json) || '') }}</pre>
        </div>
      } @empty {
        <p class="pg-note">No surface yet.</p>
      }
    </pg-panel>
    <pg-panel heading="Prose">
      <p class="pg-note prose">{{ clip(run.prose().trim()) || 'No text around the messages.' }}</p>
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
    pre {
      margin-top: 4px;
      padding: 10px 12px;
      border-radius: 8px;
      background: var(--pg-page);
    }
    button {
      display: grid;
      grid-template-columns: 1fr auto;
      gap: 2px 8px;
      padding: 8px 10px;
      font-weight: 400;
      text-align: start;

      b {
        color: var(--pg-danger);
        font-weight: 600;
      }
    }
    [aria-pressed='true'] {
      border-color: var(--pg-accent);
      background: var(--pg-tint);
    }
    .text {
      grid-column: 1 / -1;
      font-size: 0.8125rem;
      line-height: 1.4;
    }
    .prose {
      white-space: pre-wrap;
    }
  `,
})
export class Inspector {
  protected readonly player = inject(Player);
  protected readonly clip = clip;
  protected readonly findings = computed(() =>
    this.player
      .run()
      .findings()
      .toSorted((a, b) => a.index - b.index)
      .slice(0, MOST_PROBLEMS),
  );
}
