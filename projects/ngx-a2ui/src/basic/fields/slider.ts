import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
  model,
} from '@angular/core';
import { A2uiNode } from '../../render/node-api';
import { A2uiControl, A2uiValue } from './control';
import { A2uiErrors } from './errors';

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
      <span class="a2ui-hint" aria-hidden="true">{{ text() }}</span>
    </div>
    <input
      #range
      class="a2ui-range a2ui-focusable"
      type="range"
      [min]="min()"
      [max]="end()"
      [step]="step() || 'any'"
      [style.--_a2ui-filled.%]="((position() - min()) / (end() - min() || 1)) * 100"
      [a2uiControl]="label()"
      [a2uiValue]="'' + position()"
      [disabled]="node.disabled()"
      (input)="value.set(+range.value)"
    />
    <a2ui-errors />
  `,
})
export class A2uiSlider {
  readonly label = input('');
  readonly min = input(0);
  readonly max = input<number>();
  readonly value = model<number>();

  protected readonly node = inject(A2uiNode);
  protected readonly end = computed(() => Math.max(this.min(), this.max() ?? 100));
  protected readonly position = computed(() =>
    Math.min(this.end(), Math.max(this.min(), this.value() ?? -Infinity)),
  );

  private readonly format = new Intl.NumberFormat(this.node.locale, { maximumSignificantDigits: 12 });
  protected readonly text = computed(() => this.format.format(this.value() ?? this.min()));

  // Within one range the step only gets finer, or it would jump as the thumb passed a round number.
  protected readonly step = linkedSignal<{ span: number; offset: number }, number>({
    source: () => ({ span: this.end() - this.min(), offset: this.position() - this.min() }),
    computation: ({ span, offset }, previous) =>
      Math.min(stepFor(span, offset), previous?.source.span === span ? previous.value : Infinity),
  });
}

/** A power of ten that suits the span and lands on both the end and the value, or 0 if none does. */
function stepFor(span: number, offset: number): number {
  const magnitude = Math.floor(Math.log10(span || 1));
  // Small whole ranges are counts and ratings; those under 3 are fractions.
  const coarsest = span < 3 ? magnitude - 2 : Math.max(0, magnitude - 3);
  for (let power = coarsest; power > coarsest - 7; power--) {
    const step = Number(`1e${power}`);
    if ([span, offset].every((part) => Math.abs(part / step - Math.round(part / step)) < 1e-7)) return step;
  }
  return 0;
}
