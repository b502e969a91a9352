import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';

/** Marks a surface as Material, and brings the styles that its components share. */
@Component({
  selector: 'a2ui-mat-theme',
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styleUrls: ['./theme.css', './parts.css', './fields/fields.css'],
  host: { hidden: '' },
  template: '',
})
export class A2uiMatTheme {}
