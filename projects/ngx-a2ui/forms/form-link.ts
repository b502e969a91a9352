import type { Injector } from '@angular/core';
import { type AbstractControl, isFormControl, NgControl } from '@angular/forms';
import type { FieldState } from '@angular/forms/signals';

/** The ways into a form that do not make it dirty, which a value accessor's `onChange` would. */
export interface FormLink {
  /** The control or field, to tell when another takes its place. */
  readonly target: { markAsTouched(): void };
  /** Gives the form a value that did not come from the user. */
  setValue(value: unknown): void;
  /** Changes the value that the form is in the middle of setting, before anyone hears of it. */
  amend?(value: unknown): void;
  revalidate?(): void;
  /** Whether a value is the one that the control resets to. */
  isDefault?(value: unknown): boolean;
}

export function linkControl(control: AbstractControl, injector: Injector): FormLink {
  return {
    target: control,
    setValue(value) {
      if (control.value !== value) control.setValue(value, { emitModelToViewChange: false });
      // For `[(ngModel)]`, whose variable is a copy beside the control.
      injector.get(NgControl, null, { self: true })?.viewToModelUpdate(value);
    },
    amend: (value) =>
      control.setValue(value, { emitModelToViewChange: false, emitEvent: false, onlySelf: true }),
    revalidate: () => control.enabled && control.updateValueAndValidity(),
    isDefault: (value) => isFormControl(control) && control.defaultValue === value,
  };
}

export function linkField(field: FieldState<unknown>): FormLink {
  return { target: field, setValue: (value) => field.value.set(value) };
}

/**
 * Calls `listener` after each call of an object's method, if it has that method, until the result is called.
 * Forms tell of `markAllAsTouched` only if it changes their state, which it does not once one field has been left.
 */
export function watchMethod(target: object, name: string, listener: () => void): () => void {
  const methods = target as Record<string, ((...args: unknown[]) => void) | undefined>;
  const original = methods[name];
  let active = true;
  const watched = (...args: unknown[]): void => {
    original?.apply(target, args);
    if (active) listener();
  };
  if (original) methods[name] = watched;
  return () => {
    active = false;
    if (methods[name] === watched) methods[name] = original;
  };
}
