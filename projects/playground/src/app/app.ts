import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { ClaimIntake } from './claim/claim-intake';
import { Debugger } from './debugger';
import { LiveAgent } from './live/live-agent';
import { Source } from './source/source';
import { ThemePicker } from './theme-picker';

/** The playground's frame, around the debugger, the claim intake or the user's own agent. */
@Component({
  selector: 'pg-app',
  imports: [ClaimIntake, Debugger, LiveAgent, ThemePicker],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <header>
      <h1>ngx-a2ui <span>playground</span></h1>
      <nav aria-label="Pages">
        <a [href]="'#' + source.home()" [attr.aria-current]="source.page() === 'debugger' ? 'page' : null"
          >Debugger</a
        >
        <a href="#claim" [attr.aria-current]="source.page() === 'claim' ? 'page' : null">Claim intake</a>
        <a href="#agent" [attr.aria-current]="source.page() === 'agent' ? 'page' : null">Your agent</a>
      </nav>
      <pg-theme-picker />
    </header>
    <main>
      @if (source.page() === 'claim') {
        @defer (on immediate) {
          <pg-claim-intake />
        }
      } @else if (source.page() === 'agent') {
        @defer (on immediate) {
          <pg-live-agent />
        }
      } @else {
        <pg-debugger />
      }
    </main>
  `,
  styles: `
    header {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 6px 24px;
      padding: 8px 16px;
      border-bottom: 1px solid var(--pg-line);
      background: var(--pg-panel);
    }
    h1 {
      margin: 0;
      color: var(--pg-accent);
      font-size: 1.125rem;
      letter-spacing: -0.01em;
    }
    span {
      color: var(--pg-muted);
      font-weight: 400;
    }
    nav {
      display: flex;
      gap: 4px;
    }
    a {
      padding: 8px 12px;
      border-radius: 8px;
      color: inherit;
      font-size: 0.875rem;
      font-weight: 500;
      text-decoration: none;
    }
    a[aria-current] {
      background: var(--pg-tint);
      color: var(--pg-accent);
    }
    pg-theme-picker {
      margin-inline-start: auto;
    }
    @media (width < 560px) {
      header {
        column-gap: 8px;
      }
      nav {
        order: 1;
        width: 100%;
      }
    }
    @media (width >= 760px) {
      :host {
        display: grid;
        grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
        height: 100dvh;
      }
      main {
        overflow: auto;
      }
    }
  `,
})
export class App {
  protected readonly source = inject(Source);
}
