import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  inject,
  input,
  model,
  viewChild,
} from '@angular/core';
import { MatSlider, MatSliderThumb } from '@angular/material/slider';
import { A2uiNode, A2uiSliderState } from 'ngx-a2ui';
import { A2uiMatControl, nameOf } from './control';
import { A2uiMatErrors } from './errors';
import { A2uiMatNotices } from './notices';

/** A Material slider, with its label and value above it. */
@Component({
  selector: 'a2ui-mat-slider',
  imports: [A2uiMatControl, A2uiMatErrors, A2uiMatNotices, MatSlider, MatSliderThumb],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'a2ui-field a2ui-mat-field' },
  template: `
    <div class="a2ui-mat-slider-head">
      <label class="a2ui-mat-label" [for]="node.domId" [class.a2ui-mat-required]="node.required()">{{
        label()
      }}</label>
      <span class="a2ui-mat-hint" aria-hidden="true">{{ state.text() }}</span>
    </div>
    <!-- Material has no step "any". -->
    <mat-slider
      [min]="min()"
      [max]="state.end()"
      [step]="state.step() || (state.end() - min()) / 1000"
      [disabled]="node.disabled()"
    >
      <input
        #range
        matSliderThumb
        [id]="node.domId"
        [a2uiMatControl]="node.errors()"
        [value]="state.position()"
        [attr.aria-label]="nameOf(node, label())"
        (input)="value.set(state.valueAt(+range.value))"
        (valueChange)="value.set(state.valueAt($event))"
      />
    </mat-slider>
    <a2ui-mat-errors [messages]="node.errors()" />
    <a2ui-mat-notices [node]="node" />
  `,
})
export class A2uiMatSlider {
  readonly label = input('');
  readonly min = input(0);
  readonly max = input<number>();
  readonly steps = input<number>();
  readonly value = model<number>();

  protected readonly node = inject(A2uiNode);
  protected readonly state = new A2uiSliderState(this);
  protected readonly nameOf = nameOf;
  private readonly thumb = viewChild.required(MatSliderThumb);

  constructor() {
    // The binding misses an edit that is answered with the old value, and a thumb that a new range has moved.
    afterRenderEffect(() => {
      this.value();
      this.state.step();
      if (this.thumb().value !== this.state.position()) this.thumb().value = this.state.position();
    });
  }
}
