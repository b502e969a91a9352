import { computed, inject, linkedSignal, type Signal } from '@angular/core';
import { A2uiNode } from '../../render/node-api';

/** What a view of Slider shows, from its props. Create it in the component's injection context. */
export class A2uiSliderState {
  private readonly format = new Intl.NumberFormat(inject(A2uiNode).locale, { maximumSignificantDigits: 12 });

  constructor(
    private readonly props: {
      min: Signal<number>;
      max: Signal<number | undefined>;
      steps?: Signal<number | undefined>;
      value: Signal<number | undefined>;
    },
  ) {}

  /** The top of the range. */
  readonly end = computed(() => Math.max(this.props.min(), this.props.max() ?? 100));
  /** The value, held within the range. */
  readonly position = computed(() =>
    Math.min(this.end(), Math.max(this.props.min(), this.props.value() ?? -Infinity)),
  );
  /** The value in the surface's locale. */
  readonly text = computed(() => this.format.format(this.props.value() ?? this.props.min()));

  private readonly steps = computed(() => Math.max(0, Math.floor(this.props.steps?.() ?? 0)));

  /** The range divided by `steps`. Without that, a step that suits the range and the value, or 0 if none does. */
  readonly step = computed(() =>
    this.steps() ? divide(this.end() - this.props.min(), this.steps()) : this.fittedStep(),
  );

  /** Within one range it only gets finer, or it would jump as the thumb passed a round number. */
  private readonly fittedStep: Signal<number> = linkedSignal<{ span: number; offset: number }, number>({
    source: () => ({ span: this.end() - this.props.min(), offset: this.position() - this.props.min() }),
    computation: ({ span, offset }, previous) =>
      Math.min(stepFor(span, offset), previous?.source.span === span ? previous.value : Infinity),
  });

  /** The value to write for a position of the thumb, which a step that is not round leaves a little short. */
  valueAt(position: number): number {
    const [min, steps] = [this.props.min(), this.steps()];
    if (!steps || !this.step()) return position;
    const share = Math.round((position - min) / this.step()) / steps;
    return Number((min + share * (this.end() - min)).toPrecision(15));
  }
}

/** One of `steps` equal parts, never rounded up: a browser would then leave out the last step. */
function divide(span: number, steps: number): number {
  const part = Number((span / steps).toPrecision(12));
  return part * steps <= span * (1 + 1e-15) ? part : Number((part * (1 - 1e-11)).toPrecision(12));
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
