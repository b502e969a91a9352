import { DestroyRef, effect, inject, Injectable, signal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { FormControl, FormGroup, Validators } from '@angular/forms';
import { createA2uiStore } from 'ngx-a2ui';
import { type Subscription, tap } from 'rxjs';
import { answer, type ClaimValue, greet, type Reply } from './agent';
import { STEPS, SURFACE_ID } from './steps';

const DRAFT_KEY = 'ngx-a2ui-claim-draft';
const SAID: Record<string, string> = { next: 'Next', back: 'Back', submit: 'Send the claim' };

interface Turn {
  readonly from: 'You' | 'Agent';
  readonly text: string;
}

/** The state of one claim: the host's form, the store and the chat, all kept as a draft in this browser tab. */
@Injectable()
export class Conversation {
  readonly store = createA2uiStore();
  readonly form = new FormGroup({
    policy: new FormControl('', { nonNullable: true, validators: Validators.required }),
    details: new FormControl<ClaimValue['details']>(null),
  });
  readonly chat = signal<readonly Turn[]>([]);
  readonly step = signal(0);
  readonly replying = signal(false);

  private readonly policy = toSignal(this.form.controls.policy.valueChanges, { initialValue: '' });
  private connection: Subscription | undefined;

  constructor() {
    this.store.prose.subscribe((piece) =>
      this.chat.update((chat) => chat.with(-1, { from: 'Agent', text: chat[chat.length - 1].text + piece })),
    );
    if (!this.restore()) this.restart();
    effect(() => {
      // Half a step is no draft. A reload during a reply goes back to the turn before it.
      if (this.replying()) return;
      const draft = { step: this.step(), chat: this.chat(), policy: this.policy() };
      sessionStorage.setItem(DRAFT_KEY, JSON.stringify({ ...draft, surfaces: this.store.snapshot() }));
    });
    inject(DestroyRef).onDestroy(() => this.store.destroy());
  }

  /** Drops the draft and starts a new claim. */
  restart(): void {
    this.connection?.unsubscribe();
    sessionStorage.removeItem(DRAFT_KEY);
    this.store.clear();
    this.form.reset();
    this.chat.set([]);
    this.receive(greet());
  }

  /** Sends an action to the agent. `done` hears whether the server refused something. */
  send(name: string, done: (refused: boolean) => void): void {
    this.chat.update((chat) => [...chat, { from: 'You', text: SAID[name] }]);
    this.receive(answer(name, this.step(), this.form.getRawValue()), done);
  }

  private receive({ stream, step, errors }: Reply, done?: (refused: boolean) => void): void {
    this.replying.set(true);
    this.chat.update((chat) => [...chat, { from: 'Agent', text: '' }]);
    const complete = (): void => {
      this.step.set(step);
      this.replying.set(false);
      if (errors) this.store.surface(SURFACE_ID)?.setErrors(errors);
      done?.(!!errors);
    };
    this.connection = this.store.connect(stream.pipe(tap({ complete })));
  }

  private restore(): boolean {
    try {
      const draft = JSON.parse(sessionStorage.getItem(DRAFT_KEY) ?? 'null');
      if (!STEPS[draft?.step] || !Array.isArray(draft.chat)) return false;
      this.store.restore(draft.surfaces);
      this.step.set(draft.step);
      this.chat.set(draft.chat);
      this.form.patchValue({ policy: draft.policy });
      return true;
    } catch (error) {
      console.warn('The draft could not be restored.', error);
      return false;
    }
  }
}
