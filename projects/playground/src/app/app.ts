import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { ClaimIntake } from './claim/claim-intake';
import { ExampleSelection } from './examples/selection';
import { ExamplePicker } from './example-picker';
import { Inspector } from './inspector';
import { Stage } from './stage';
import { ThemePicker } from './theme-picker';

/** The playground's frame: three columns on a wide screen, one on a narrow one. */
@Component({
  selector: 'pg-app',
  imports: [ClaimIntake, ExamplePicker, Inspector, Stage, ThemePicker],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <header>
      <h1>ngx-a2ui <span>playground</span></h1>
      <a href="#claim">Claim intake</a>
      <pg-theme-picker />
    </header>
    @if (!selection.showsClaim()) {
      <pg-example-picker />
    }
    <main>
      @if (selection.showsClaim()) {
        @defer {
          <pg-claim-intake />
        }
      } @else {
        <pg-stage />
      }
    </main>
    @if (!selection.showsClaim()) {
      <aside aria-label="Inspector"><pg-inspector /></aside>
    }
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 1px;
      background: var(--pg-line);
    }
    :host > * {
      background: var(--pg-panel);
    }
    :host > main {
      background: var(--pg-page);
    }
    header {
      display: flex;
      align-items: center;
      justify-content: space-between;
      padding: 10px 16px;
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
    @media (width >= 760px) {
      :host {
        grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr) 320px;
        height: 100dvh;
      }
      header,
      main:last-child,
      pg-example-picker {
        grid-column: 1 / -1;
      }
      main,
      aside {
        overflow: auto;
      }
    }
    @media (width >= 1080px) {
      :host {
        grid-template: auto minmax(0, 1fr) / 230px minmax(0, 1fr) clamp(320px, 28vw, 480px);
      }
      pg-example-picker {
        grid-column: auto;
        overflow: auto;
      }
    }
  `,
})
export class App {
  protected readonly selection = inject(ExampleSelection);
}
