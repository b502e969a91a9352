import {
  ChangeDetectorRef,
  computed,
  DestroyRef,
  Directive,
  effect,
  forwardRef,
  inject,
  Injector,
  NgZone,
  PendingTasks,
  type Signal,
  signal,
  untracked,
} from '@angular/core';
import {
  type AbstractControl,
  type ControlValueAccessor,
  isFormControl,
  NG_VALIDATORS,
  NG_VALUE_ACCESSOR,
  NgControl,
  type ValidationErrors,
  type Validator,
} from '@angular/forms';
import { FORM_FIELD } from '@angular/forms/signals';
import { A2uiBareSurface, type A2uiSurfaceState } from 'ngx-a2ui';
import { type FormLink, linkControl, linkField, watchMethod } from './form-link';

const PENDING = { a2uiPending: true };

/** The surface that each value given to a form came from. */
const origins = new WeakMap<object, A2uiSurfaceState>();

/** A field was left, which asks for no other field's message. Shared, since two tags may have one control. */
let reportingTouch = false;

/** What makes a surface invalid, or null if nothing does. */
export function errorsOf(surface: A2uiSurfaceState | undefined): ValidationErrors | null {
  if (!surface?.ready()) return PENDING;
  return Object.keys(surface.errors()).length > 0 ? surface.errors() : null;
}

/**
 * Makes the tag a form control whose value is the surface's data model and whose validity comes from its checks.
 *
 * ```html
 * <a2ui-surface [stream]="chunks$" formControlName="details" />
 * ```
 */
@Directive({
  selector:
    'a2ui-surface[formControlName], a2ui-surface[formControl], a2ui-surface[ngModel], a2ui-surface[formField]',
  providers: [
    { provide: NG_VALUE_ACCESSOR, useExisting: forwardRef(() => A2uiSurfaceControl), multi: true },
    { provide: NG_VALIDATORS, useExisting: forwardRef(() => A2uiSurfaceControl), multi: true },
  ],
})
export class A2uiSurfaceControl implements ControlValueAccessor, Validator {
  private readonly tag = inject(A2uiBareSurface, { self: true });
  private readonly injector = inject(Injector);
  private readonly zone = inject(NgZone);
  private readonly tasks = inject(PendingTasks);
  private readonly view = inject(ChangeDetectorRef);
  private readonly destroyRef = inject(DestroyRef);

  /** The surface's errors by JSON Pointer, `{a2uiPending: true}` until it has arrived, or null if it is valid. */
  readonly errors: Signal<ValidationErrors | null> = computed(() => errorsOf(this.tag.surface()));

  private onChange: ((value: unknown) => void) | undefined;
  private onTouched: (() => void) | undefined;
  private link: FormLink | undefined;
  private unwatch: (() => void)[] = [];
  /** The value and errors that the form has. */
  private known: unknown;
  private knownErrors: ValidationErrors | null | undefined;
  /** The surface whose value the form has had. For any other, the form's own is a prefill and replaces nothing. */
  private started: A2uiSurfaceState | undefined;
  private prefill: object | undefined;
  /** Counts the form's writes, after each of which it may need to be told the resulting value. */
  private readonly writes = signal(0);

  constructor() {
    effect((onCleanup) => {
      const surface = this.tag.surface();
      if (this.tag.surfaces().length > 1) this.reportAmbiguity();
      untracked(() => this.applyPrefill());
      const subscription = surface?.interactions.subscribe((kind) => this.hearUser(surface, kind));
      onCleanup(() => subscription?.unsubscribe());
    });
    effect(() => {
      const field = this.injector.get(FORM_FIELD, null, { self: true })?.state();
      if (field && field !== this.link?.target) this.attach(linkField(field));
      if (field && !field.touched()) untracked(this.tag.surface)?.setTouched(false);
    });
    effect(() => {
      this.tag.surface()?.data();
      this.errors();
      this.writes();
      // Not at once, because during change detection the host may already have shown the form's value.
      const done = this.tasks.add();
      void Promise.resolve()
        .then(() => this.tellForm())
        .finally(done);
    });
    this.destroyRef.onDestroy(() => this.attach(undefined));
  }

  writeValue(value: unknown): void {
    untracked(() => {
      const surface = this.tag.surface();
      // A signal form echoes each value. A control that gives one back has had it changed in place.
      const mayBeChanged = !!this.link?.amend && value === surface?.data();
      if (value === this.known && value != null && !mayBeChanged) return;
      const given = typeof value === 'object' && value !== null ? value : undefined;
      this.known = value;
      this.writes.update((count) => count + 1);
      if (!surface || surface !== this.started) {
        this.prefill = given;
        return this.applyPrefill();
      }
      // With no link, the value is the initial one of a control that has taken the place of another.
      if (given && this.link && !this.link.isDefault?.(given)) surface.setValue(given);
      else {
        surface.reset();
        if (given && origins.get(given) === surface) surface.setValue(given);
        else if (given) surface.prefill(given);
      }
      if (!this.link?.amend) return;
      const data = this.read(surface);
      this.link.amend(data);
      if (given) this.known = data;
    });
  }

  registerOnChange(onChange: (value: unknown) => void): void {
    // Forms call this as they let go of a control, which must not get the next one's value.
    if (this.link?.amend) this.attach(undefined);
    this.onChange = onChange;
  }

  registerOnTouched(onTouched: () => void): void {
    this.onTouched = onTouched;
  }

  setDisabledState(disabled: boolean): void {
    this.tag.ɵcontrol.disabled.set(disabled);
  }

  validate(control: AbstractControl): ValidationErrors | null {
    this.attachControl(control);
    return (this.knownErrors = untracked(this.errors));
  }

  private attachControl(control: AbstractControl): void {
    if (control !== this.link?.target) this.attach(linkControl(control, this.injector));
  }

  private attach(link: FormLink | undefined): void {
    this.unwatch.forEach((stop) => stop());
    const setTouched = (touched: boolean) => (): void => {
      if (!reportingTouch) untracked(this.tag.surface)?.setTouched(touched);
    };
    this.link = link;
    this.unwatch = link
      ? [
          watchMethod(link.target, 'markAsTouched', setTouched(true)),
          watchMethod(link.target, 'markAsUntouched', setTouched(false)),
        ]
      : [];
  }

  private applyPrefill(): void {
    const surface = this.tag.surface();
    if (!surface || !this.prefill) return;
    // A tag that is created again gets back the value it gave, which the store may have moved on from.
    if (origins.get(this.prefill) !== surface) surface.prefill(this.prefill);
    this.prefill = undefined;
  }

  private read(surface: A2uiSurfaceState): unknown {
    const data = surface.data();
    if (typeof data === 'object' && data !== null) origins.set(data, surface);
    return data;
  }

  private hearUser(surface: A2uiSurfaceState, kind: 'edit' | 'leave'): void {
    if (kind === 'edit') return this.onChange?.((this.known = this.read(surface)));
    reportingTouch = true;
    try {
      this.onTouched?.();
    } finally {
      reportingTouch = false;
    }
  }

  /** Brings the form up to date with what the agent has done. */
  private tellForm(): void {
    if (this.destroyRef.destroyed) return;
    // A disabled control runs no validators, and so has not made itself known.
    const control =
      !this.link && this.onChange && this.injector.get(NgControl, null, { self: true })?.control;
    if (isFormControl(control)) this.attachControl(control);
    const { link } = this;
    const surface = this.tag.surface();
    const data = surface ? this.read(surface) : this.known;
    this.started = link && surface;
    if (!link || (data === this.known && this.errors() === this.knownErrors)) return;
    this.zone.run(() => {
      if (data !== this.known) link.setValue((this.known = data));
      if (this.errors() !== this.knownErrors) link.revalidate?.();
      this.view.markForCheck();
    });
  }

  private reportAmbiguity(): void {
    this.tag.ɵcontrol.report({
      code: 'SURFACE_NOT_FOUND',
      message: 'A form control has one surface, but this tag shows several. Give it a [surfaceId].',
    });
  }
}
