import { ChangeDetectionStrategy, Component, input, model } from '@angular/core';

let count = 0;

/** An ordinary component from an app's design system. It knows nothing of A2UI. */
@Component({
  selector: 'story-rating',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <fieldset
      role="radiogroup"
      [disabled]="disabled()"
      [attr.aria-required]="required()"
      [attr.aria-invalid]="errors().length > 0"
      [attr.aria-describedby]="id"
    >
      <legend>{{ label() }}</legend>
      @for (stars of [1, 2, 3, 4, 5]; track stars) {
        <label>
          <input
            type="radio"
            [name]="id"
            [checked]="stars === value()"
            [attr.aria-label]="stars + ' of 5'"
            (change)="value.set(stars)"
          />
          <svg aria-hidden="true" viewBox="0 0 24 24" [class.lit]="stars <= value()">
            <path d="m12 3 2.8 5.9 6.2.8-4.6 4.4 1.2 6.4-5.6-3.1-5.6 3.1 1.2-6.4L3 9.7l6.2-.8z" />
          </svg>
        </label>
      }
    </fieldset>
    <div aria-live="polite" [id]="id">{{ errors()[0]?.message }}</div>
  `,
  styles: `
    fieldset {
      display: flex;
      margin: 0;
      padding: 0;
      border: 0;
    }
    fieldset:disabled {
      opacity: 0.5;
    }
    legend {
      padding: 0;
      font-weight: 500;
    }
    label {
      display: grid;
      border-radius: 8px;
    }
    label:has(:focus-visible) {
      outline: 2px solid;
    }
    input,
    svg {
      grid-area: 1 / 1;
      width: 40px;
      height: 40px;
      margin: 0;
    }
    input {
      z-index: 1;
      opacity: 0;
    }
    input:enabled {
      cursor: pointer;
    }
    svg {
      fill: none;
      stroke: light-dark(#a16207, #facc15);
      stroke-linejoin: round;
    }
    .lit {
      fill: #facc15;
    }
    div {
      color: light-dark(#b91c1c, #fca5a5);
      font-size: 0.875rem;
    }
  `,
})
export class Rating {
  readonly label = input.required<string>();
  readonly value = model(0);
  readonly disabled = input(false);
  readonly required = input(false);
  readonly errors = input<readonly { message?: string }[]>([]);

  protected readonly id = `rating-${count++}`;
}
