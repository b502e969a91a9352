import type { InputSignalWithTransform, ModelSignal, OutputRef, Type } from '@angular/core';
import type { ComponentSchema, PropSpecs, ValueOf } from 'ngx-a2ui/protocol';

/** A component type with its view, as a catalog holds it. */
export interface A2uiComponent extends ComponentSchema {
  readonly component?: Type<unknown>;
  readonly template?: Type<unknown>;
}

/** What the member of a class must be to receive a prop, or `true` if it is that. */
type Fit<Spec, Member> = Spec extends { kind: 'action' }
  ? Member extends OutputRef<unknown>
    ? true
    : 'must be an output()'
  : Spec extends { model: true }
    ? Member extends ModelSignal<infer Held>
      ? [ValueOf<Spec>] extends [Held]
        ? true
        : 'must be a model() of the declared type'
      : 'must be a model()'
    : // eslint-disable-next-line @typescript-eslint/no-unused-vars -- only the accepted type matters
      Member extends InputSignalWithTransform<infer _Read, infer Accepted>
      ? [ValueOf<Spec>] extends [Accepted]
        ? true
        : 'must be an input() of the declared type'
      : 'must be an input()';

type Misfits<P, C> = {
  [K in keyof P & keyof C as Fit<P[K], C[K]> extends true ? never : K]: Fit<P[K], C[K]>;
};

type View<P, C> =
  /** An ordinary component. Each prop goes to the `input()`, `model()` or `output()` of the same name. */
  | { component: Type<C> & NoInfer<Misfits<P, C>> }
  /** A stateless OnPush component that holds an `<ng-template a2uiComponent>` for this type. Much lighter. */
  | { template: Type<unknown> };

/**
 * Declares a component type for a catalog.
 *
 * ```ts
 * const quantity = defineComponent({
 *   name: 'Quantity',
 *   description: 'How many to order.',
 *   props: { label: prop.string(), value: prop.model(prop.number({ default: 0 })), order: prop.action() },
 *   component: Quantity,
 * });
 * ```
 */
export function defineComponent<P extends PropSpecs, C>(
  definition: ComponentSchema<P> & View<P, C>,
): A2uiComponent {
  return definition;
}
