import { JsonPipe } from '@angular/common';
import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  type ElementRef,
  inject,
  Injector,
  viewChild,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ReactiveFormsModule } from '@angular/forms';
import { type A2uiActionMessage, A2uiSurface } from 'ngx-a2ui';
import { A2uiSurfaceControl } from 'ngx-a2ui/forms';
import { map, startWith } from 'rxjs';
import { Conversation } from './conversation';
import { STEPS, SURFACE_ID } from './steps';

/** A three-step claim from a scripted agent, shown in a chat and in the host's form at once. It needs no providers. */
@Component({
  selector: 'pg-claim-intake',
  imports: [A2uiSurface, A2uiSurfaceControl, JsonPipe, ReactiveFormsModule],
  providers: [Conversation],
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './claim-intake.html',
  styleUrl: './claim-intake.css',
})
export class ClaimIntake {
  protected readonly claim = inject(Conversation);
  protected readonly surfaceId = SURFACE_ID;
  protected readonly title = computed(() => STEPS[this.claim.step()].title);
  protected readonly sent = computed(() => this.claim.step() === STEPS.length - 1);
  protected readonly state = toSignal(
    this.claim.form.events.pipe(
      startWith(null),
      map(() => {
        const { status, dirty, touched, value, controls } = this.claim.form;
        const policyMissing = controls.policy.touched && controls.policy.invalid;
        return { status, dirty, touched, value, policyMissing, errors: controls.details.errors };
      }),
    ),
    { requireSync: true },
  );

  private readonly injector = inject(Injector);
  private readonly policy = viewChild.required<ElementRef<HTMLElement>>('policy');

  /** Answers a press in `tag`, which stands in `place`. */
  protected send({ action }: A2uiActionMessage, tag: A2uiSurface, place: HTMLElement): void {
    const { policy } = this.claim.form.controls;
    if (action.name === 'submit' && policy.invalid) {
      policy.markAsTouched();
      return this.policy().nativeElement.focus();
    }
    this.claim.send(action.name, (refused) => {
      // The pressed button has gone with its step. Someone who has moved on in the meantime keeps their place.
      const focus = (): void => {
        const { activeElement, body } = place.ownerDocument;
        if (activeElement !== body && !place.contains(activeElement)) return;
        if (!refused || !tag.revealErrors()) place.focus();
      };
      afterNextRender(focus, { injector: this.injector });
    });
  }
}
