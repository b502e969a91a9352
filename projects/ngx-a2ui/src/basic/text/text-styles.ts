import { ChangeDetectionStrategy, Component, ViewEncapsulation } from '@angular/core';

/** Carries the styles of Text, which is a leaf and so has no component to do that. */
@Component({
  selector: 'a2ui-text',
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  styleUrl: './text.css',
  template: '',
})
export class A2uiTextStyles {}
