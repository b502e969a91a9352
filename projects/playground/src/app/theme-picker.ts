import { ChangeDetectionStrategy, Component, DOCUMENT, inject } from '@angular/core';

/** Sets the page's `color-scheme`, which surfaces follow. */
@Component({
  selector: 'pg-theme-picker',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <select #scheme class="pg-control" aria-label="Theme" (change)="root.style.colorScheme = scheme.value">
      <option value="light dark">System</option>
      <option value="light">Light</option>
      <option value="dark">Dark</option>
    </select>
  `,
})
export class ThemePicker {
  protected readonly root = inject(DOCUMENT).documentElement;
}
