import { type SchemaPath, validate, type ValidationError } from '@angular/forms/signals';
import type { A2uiSurfaceState } from 'ngx-a2ui';
import { A2uiSurfaceControl, errorsOf } from './surface-control';

/**
 * The schema rule that gives a signal form's field the validity of the tag bound to it. Each error has the kind
 * `a2ui`, a `pointer` and a `message`; until the surface has arrived there is one of the kind `a2uiPending`.
 * If the tag is not always rendered, give `surface` to read the validity from a store.
 *
 * ```ts
 * readonly claim = form(this.model, (path) => a2uiChecks(path.details));
 * ```
 */
export function a2uiChecks<T>(path: SchemaPath<T>, surface?: () => A2uiSurfaceState | undefined): void {
  validate(path, ({ state }): ValidationError[] => {
    const control = state.formFieldBindings()[0]?.injector.get(A2uiSurfaceControl, null, { self: true });
    const errors = control && !surface ? control.errors() : errorsOf(surface?.());
    return Object.entries(errors ?? {}).flatMap(([pointer, messages]) => {
      if (!Array.isArray(messages)) return { kind: pointer };
      // A check that is waiting for its pattern engine fails with no message.
      return (messages.length > 0 ? messages : [undefined]).map((message) => ({
        kind: 'a2ui',
        pointer,
        message,
      }));
    });
  });
}
