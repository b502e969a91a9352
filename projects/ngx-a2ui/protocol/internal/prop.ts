import type { Action, CheckRule, ChildList, Dynamic, PathRef } from './messages';

/** Options that every kind of prop takes. */
export interface PropOptions<T = never> {
  /** Tells the agent what the prop is for. */
  description?: string;
  /** The agent may leave the prop out. A `default` implies this. */
  optional?: boolean;
  /** The value when the agent leaves the prop out. */
  default?: T;
}

/** Options of the kinds that the agent can bind to the data model. */
export interface ValueOptions<T> extends PropOptions<T> {
  /** Only a literal is valid: no binding and no call. */
  literal?: boolean;
}

interface StringRules {
  /** JSON Schema formats, one of which a literal must have. */
  formats?: readonly ('date' | 'time' | 'date-time' | 'uri')[];
}

interface NumberRules {
  integer?: boolean;
  minimum?: number;
}

/** A prop as plain data, which rendering, validation and the JSON Schema each read in their own way. */
export type PropSpec = ValueOptions<unknown> & { model?: boolean; unconverted?: boolean } & (
    | ({ kind: 'string'; media?: boolean } & StringRules)
    | ({ kind: 'number' } & NumberRules)
    | { kind: 'boolean' | 'stringList' | 'value' | 'any' | 'child' | 'children' | 'action' | 'checks' }
    | { kind: 'enum'; values: readonly string[] }
    | { kind: 'list'; item: PropSpec; minItems?: number }
    | { kind: 'object'; props: PropSpecs; open?: boolean }
    | { kind: 'oneOf'; options: readonly PropSpec[] }
  );

export type PropSpecs = Readonly<Record<string, PropSpec>>;

/** A declared prop. `Value` is what the component receives and `Wire` is what the agent writes. */
export type Prop<Value = unknown, Wire = unknown> = PropSpec & { readonly ɵtypes?: [Value, Wire] };

/** A rendered child, to hand to `A2uiOutlet`. */
export interface A2uiChild {
  /** The agent's id for the component. */
  readonly id: string;
  readonly ɵchild: true;
}

/** What a component receives for a prop. */
export type ValueOf<P> = P extends { ɵtypes?: [infer Value, unknown] } ? Value : never;
/** What a component receives for each of its props. */
export type ValuesOf<P> = { -readonly [K in keyof P]: ValueOf<P[K]> };

type WireOf<P> = P extends { ɵtypes?: [unknown, infer Wire] } ? Wire : never;
type OptionalKeys<P> = { [K in keyof P]: undefined extends WireOf<P[K]> ? K : never }[keyof P];
/** What the agent writes for each prop. */
export type WiresOf<P> = { [K in Exclude<keyof P, OptionalKeys<P>>]: WireOf<P[K]> } & {
  [K in OptionalKeys<P>]?: WireOf<P[K]>;
};

type Absent<O> = O extends { default: unknown } ? never : O extends { optional: true } ? undefined : never;
type Omittable<O> = O extends { default: unknown } | { optional: true } ? undefined : never;
type Bindable<T, O> = (O extends { literal: true } ? T : Dynamic<T>) | Omittable<O>;
type None = Record<never, never>;

/** Text. Numbers, booleans and JSON are converted, and a missing value is `''`. */
function string<const O extends ValueOptions<string> & StringRules = None>(
  options?: O,
): Prop<string, Bindable<string, O>> {
  return { ...options, kind: 'string' };
}

/** The address of something that loads with no click, such as an image. One that may not load is `''`. */
function mediaUrl<const O extends ValueOptions<string> = None>(
  options?: O,
): Prop<string, Bindable<string, O>> {
  return { ...options, kind: 'string', media: true };
}

/** A number. Numeric text is converted; anything else is the default, or `undefined` without one. */
function number<const O extends ValueOptions<number> & NumberRules = None>(
  options?: O,
): Prop<O extends { default: number } ? number : number | undefined, Bindable<number, O>> {
  return { ...options, kind: 'number' };
}

/** True for `true`, `'true'` and any number but 0. */
function boolean<const O extends ValueOptions<boolean> = None>(
  options?: O,
): Prop<boolean, Bindable<boolean, O>> {
  return { ...options, kind: 'boolean' };
}

/** A list of strings that can be bound as a whole. A single string is a list of one. */
function stringList<const O extends ValueOptions<string[]> = None>(
  options?: O,
): Prop<string[], Bindable<readonly string[], O>> {
  return { ...options, kind: 'stringList' };
}

/** A string, number, boolean or array, or whatever a binding or call gives, unconverted. */
function value<const O extends PropOptions<unknown> = None>(
  options?: O,
): Prop<unknown, Dynamic | Omittable<O>> {
  return { ...options, kind: 'value' };
}

/** Any JSON at all. */
function any(options?: PropOptions<unknown>): Prop {
  return { ...options, kind: 'any' };
}

/** One of a fixed set of names. An unknown name is the default, or `undefined` without one. */
function oneName<const V extends string, const O extends PropOptions<NoInfer<V>> = None>(
  values: readonly V[],
  options?: O,
): Prop<O extends { default: string } ? V : V | undefined, V | Omittable<O>> {
  return { ...options, kind: 'enum', values };
}

/** An array of another kind. */
function list<P extends PropSpec, const O extends PropOptions & { minItems?: number } = None>(
  item: P,
  options?: O,
): Prop<ValueOf<P>[], readonly WireOf<P>[] | Omittable<O>> {
  return { ...options, kind: 'list', item };
}

/** An object with props of its own. With `open`, other keys are valid too. */
function object<P extends PropSpecs, const O extends PropOptions & { open?: boolean } = None>(
  props: P,
  options?: O,
): Prop<ValuesOf<P> | Absent<O>, WiresOf<P> | Omittable<O>> {
  return { ...options, kind: 'object', props };
}

/** Any of several kinds, or a binding. The component receives the value unconverted. */
function oneOf<P extends PropSpec, const O extends PropOptions = None>(
  choices: readonly P[],
  options?: O,
): Prop<unknown, WireOf<P> | PathRef | Omittable<O>> {
  return { ...options, kind: 'oneOf', options: choices };
}

/** The id of one other component. */
function child<const O extends PropOptions = None>(
  options?: O,
): Prop<A2uiChild | undefined, string | Omittable<O>> {
  return { ...options, kind: 'child' };
}

/** A list of ids, or a template that repeats one component for each item of an array. */
function children<const O extends PropOptions = None>(
  options?: O,
): Prop<A2uiChild[], ChildList | Omittable<O>> {
  return { ...options, kind: 'children' };
}

/** What happens when the component's `output()` of the same name emits. */
function action<const O extends PropOptions = None>(
  options?: O,
): Prop<void, Action | Omittable<O>> & { kind: 'action' } {
  return { ...options, kind: 'action' };
}

/** Rules that the component's value, or its action, must pass. The renderer evaluates them. */
function checks(options?: PropOptions): Prop<never, readonly CheckRule[] | undefined> & { kind: 'checks' } {
  return { ...options, kind: 'checks', optional: true };
}

/** Makes a prop two-way: the component's `model()` of the same name writes back to the data model. */
function model<P extends PropSpec>(inner: P): P & { model: true } {
  return { ...inner, model: true };
}

/**
 * Declares a component's props or a function's arguments.
 *
 * ```ts
 * const props = { label: prop.string(), value: prop.model(prop.number({ default: 0 })), order: prop.action() };
 * ```
 */
export const prop = {
  string,
  mediaUrl,
  number,
  boolean,
  stringList,
  value,
  any,
  enum: oneName,
  list,
  object,
  oneOf,
  child,
  children,
  action,
  checks,
  model,
};

/** An argument that is validated as `inner`, but reaches its function as it was resolved. */
export function unconverted<P extends PropSpec>(inner: P): Prop<unknown, WireOf<P>> {
  return { ...(inner as PropSpec), unconverted: true };
}

export function isOptional(spec: PropSpec): boolean {
  return spec.optional === true || spec.default !== undefined;
}
