import { ChangeDetectionStrategy, Component, inject, input, model } from '@angular/core';
import { A2uiNode } from '../../render/node-api';
import { A2uiControl, A2uiValue } from './control';
import { A2uiErrors } from './errors';
import { A2uiSliderState } from './slider-state';

/** A number picked from a range. */
@Component({
  selector: 'a2ui-slider',
  imports: [A2uiControl, A2uiErrors, A2uiValue],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'a2ui-field' },
  template: `
    <div class="a2ui-slider-head">
      <label class="a2ui-label" [for]="node.domId" [class.a2ui-required]="node.required()">{{
        label()
      }}</label>
      <span class="a2ui-hint" aria-hidden="true">{{ state.text() }}</span>
    </div>
    <input
      #range
      class="a2ui-range a2ui-focusable"
      type="range"
      [min]="min()"
      [max]="state.end()"
      [step]="state.step() || 'any'"
      [style.--_a2ui-filled.%]="((state.position() - min()) / (state.end() - min() || 1)) * 100"
      [a2uiControl]="label()"
      [a2uiValue]="'' + state.position()"
      [disabled]="node.disabled()"
      (input)="value.set(state.valueAt(+range.value))"
    />
    <a2ui-errors />
  `,
})
export class A2uiSlider {
  readonly label = input('');
  readonly min = input(0);
  readonly max = input<number>();
  readonly steps = input<number>();
  readonly value = model<number>();

  protected readonly node = inject(A2uiNode);
  protected readonly state = new A2uiSliderState(this);
}
