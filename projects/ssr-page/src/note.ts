import { ChangeDetectionStrategy, Component, input, model } from '@angular/core';

/** A lazily loaded field that uses nothing of the library. */
@Component({
  selector: 'ssr-note',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `<label>{{ label() }} <input #box [value]="value()" (input)="value.set(box.value)" /></label>`,
})
export default class Note {
  readonly label = input('');
  readonly value = model('');
}
