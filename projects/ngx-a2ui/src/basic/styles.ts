// A widget has no component to carry its styles, so these do.
import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';

@Component({
  selector: 'a2ui-text-styles',
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styleUrl: './text/text.css',
  template: '',
})
export class TextStyles {}

@Component({
  selector: 'a2ui-layout-styles',
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styleUrl: './layout/layout.css',
  template: '',
})
export class LayoutStyles {}

@Component({
  selector: 'a2ui-button-styles',
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styleUrl: './button/button.css',
  template: '',
})
export class ButtonStyles {}

@Component({
  selector: 'a2ui-field-styles',
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styleUrl: './fields/fields.css',
  template: '',
})
export class FieldStyles {}
