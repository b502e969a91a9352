import { ChangeDetectionStrategy, Component, input } from '@angular/core';

/** One collapsible section of the inspector. */
@Component({
  selector: 'pg-panel',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { role: 'region', '[attr.aria-label]': 'heading()' },
  template: `
    <details open>
      <summary>
        {{ heading() }}
        @if (count()) {
          <span>{{ count() }}</span>
        }
      </summary>
      <div><ng-content /></div>
    </details>
  `,
  styles: `
    :host {
      display: block;
      border-bottom: 1px solid var(--pg-line);
    }
    summary {
      padding: 14px 16px;
      font-size: 0.875rem;
      font-weight: 600;
      cursor: pointer;
    }
    summary::marker {
      color: var(--pg-muted);
    }
    span {
      margin-inline-start: 4px;
      padding: 1px 8px;
      border-radius: 1em;
      background: var(--pg-tint);
      color: var(--pg-accent);
      font-size: 0.75rem;
    }
    div {
      display: grid;
      gap: 8px;
      padding: 0 16px 16px;
    }
  `,
})
export class Panel {
  readonly heading = input.required<string>();
  readonly count = input(0);
}
