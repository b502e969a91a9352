import type { InputSignalWithTransform, ModelSignal, OutputRef, Signal, Type } from '@angular/core';
import type { ComponentSchema, PropSpecs, ValueOf } from 'ngx-a2ui/protocol';
import type { A2uiNode, A2uiProps, A2uiWidget } from '../render/node-api';

/** A component type as a catalog holds it. One with no view needs an `<ng-template a2uiComponent>` in the tag. */
export interface A2uiComponent extends ComponentSchema {
  readonly component?: Type<unknown>;
  readonly loadComponent?: () => Promise<Type<unknown> | { default: Type<unknown> }>;
  readonly template?: Type<unknown>;
  readonly widget?: WidgetClass<never>;
  /** With a `widget`, its element. By default a `div`. */
  readonly tag?: 'div' | 'button' | 'hr';
  /** With a `widget`, says that its `div` never has a role. A List can then make it an item without wrapping it. */
  readonly generic?: boolean;
  /** An empty component that is created once for the sake of its styles, which several types may share. */
  readonly styles?: Type<unknown>;
}

type WidgetClass<Props> = new (element: HTMLElement, props: Props, node: A2uiNode) => A2uiWidget;

/** A prop with no value leaves its input at the input's own default, so that need not take `undefined`. */
type Accepts<Spec, Held, Otherwise> = [Exclude<ValueOf<Spec>, undefined>] extends [Held] ? true : Otherwise;

/** `true` if the member of a class can receive a prop, or else what it would have to be. */
type Fit<Spec, Member> = Spec extends { kind: 'action' }
  ? Member extends OutputRef<unknown>
    ? true
    : 'an output()'
  : Spec extends { model: true }
    ? Member extends ModelSignal<infer Held>
      ? Accepts<Spec, Held, 'a model() of the declared type'>
      : 'a model()'
    : // eslint-disable-next-line @typescript-eslint/no-unused-vars -- only the accepted type matters
      [Member] extends [InputSignalWithTransform<infer _Read, infer Accepted>]
      ? Accepts<Spec, Accepted, 'an input() of the declared type'>
      : [Member] extends [Signal<unknown>]
        ? 'an input()'
        : Accepts<Spec, Member, 'an input of the declared type'>;

/** Props that only the renderer reads, such as checks, need no member. */
type Verdict<P, C, K extends keyof P> = [ValueOf<P[K]>] extends [never]
  ? true
  : K extends keyof C
    ? Fit<P[K], C[K]>
    : 'a member of the class';

/** Has a key for each prop that the class cannot receive, which makes the compiler name it. */
type Misfits<P, C> = NoInfer<{
  [
    K in keyof P & string as Verdict<P, C, K> extends true
      ? never
      : `"${K}" must be ${Verdict<P, C, K> & string}`
  ]: never;
}>;

type View<P extends PropSpecs, C> =
  /** An ordinary component. Each prop goes to the `input()`, `model()` or `output()` of the same name. */
  | { component: Type<C> & Misfits<P, C> }
  /** The same, loaded when an agent first uses it. A placeholder shows meanwhile. */
  | { loadComponent: (() => Promise<Type<C> | { default: Type<C> }>) & Misfits<P, C> }
  /** A stateless OnPush component that holds an `<ng-template a2uiComponent>` for this type. Much lighter. */
  | { template: Type<unknown> }
  /** A class that draws one element by hand, for a type that comes by the ten thousand. */
  | { widget: WidgetClass<NoInfer<A2uiProps<P>>>; tag?: A2uiComponent['tag']; generic?: boolean };

/**
 * Declares a component type for a catalog. It does not compile unless the class can receive every prop.
 *
 * ```ts
 * const quantity = defineComponent({
 *   name: 'Quantity',
 *   description: 'How many to order.',
 *   props: { label: prop.string(), value: prop.model(prop.number()), order: prop.action() },
 *   component: Quantity,
 * });
 * ```
 */
export function defineComponent<P extends PropSpecs, C>(
  definition: ComponentSchema<P> & View<P, C> & Pick<A2uiComponent, 'styles'>,
): A2uiComponent {
  return definition;
}
