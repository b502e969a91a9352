import { ChangeDetectionStrategy, Component, effect, ElementRef, inject, input, model } from '@angular/core';
import { A2uiNode } from '../../render/node-api';
import { A2uiControl, A2uiValue, labelClasses } from './control';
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
      <label [for]="node.domId" [className]="labelClasses(node)">{{ label() }}</label>
      <span class="a2ui-hint" aria-hidden="true">{{ state.text() }}</span>
    </div>
    <input
      #range
      class="a2ui-range a2ui-focusable"
      type="range"
      [min]="min()"
      [max]="state.end()"
      [step]="state.step() || 'any'"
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
  protected readonly labelClasses = labelClasses;
  protected readonly state = new A2uiSliderState(this);

  constructor() {
    const { style } = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    effect(() => {
      const share = (this.state.position() - this.min()) / (this.state.end() - this.min() || 1);
      style.setProperty('--_a2ui-filled', `${share * 100}%`);
    });
  }
}
