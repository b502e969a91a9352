import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { ExampleSelection } from './examples/selection';

/** Lists the examples: as links on a wide screen, and as a drop-down on a narrow one. */
@Component({
  selector: 'pg-example-picker',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <nav aria-label="Examples">
      @for (group of selection.groups; track group.name) {
        <h2 class="pg-note">{{ group.name }}</h2>
        @for (entry of group.entries; track entry.id) {
          <a [href]="'#' + entry.id" [attr.aria-current]="entry === selection.entry() ? 'page' : null">{{
            entry.title
          }}</a>
        }
      }
    </nav>
    <select #choice class="pg-control" aria-label="Example" (change)="selection.choose(choice.value)">
      @for (group of selection.groups; track group.name) {
        <optgroup [label]="group.name">
          @for (entry of group.entries; track entry.id) {
            <option [value]="entry.id" [selected]="entry === selection.entry()">{{ entry.title }}</option>
          }
        </optgroup>
      }
    </select>
  `,
  styles: `
    :host {
      display: block;
      padding: 12px 16px;
    }
    nav {
      display: none;
    }
    h2 {
      margin: 12px 10px 6px;
      font-weight: 600;
    }
    a {
      display: block;
      padding: 7px 10px;
      border-radius: 8px;
      color: inherit;
      font-size: 0.875rem;
      text-decoration: none;
    }
    a:hover {
      background: var(--pg-page);
    }
    a[aria-current] {
      background: var(--pg-tint);
      color: var(--pg-accent);
      font-weight: 600;
    }
    select {
      width: 100%;
    }
    @media (width >= 1080px) {
      :host {
        padding: 4px 10px 16px;
      }
      nav {
        display: block;
      }
      select {
        display: none;
      }
    }
  `,
})
export class ExamplePicker {
  protected readonly selection = inject(ExampleSelection);
}
