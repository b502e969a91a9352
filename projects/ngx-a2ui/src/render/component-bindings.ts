import {
  type Binding,
  type ComponentMirror,
  type ComponentRef,
  Injector,
  inputBinding,
  isSignal,
  outputBinding,
  reflectComponentType,
  type Type,
  untracked,
  type ViewContainerRef,
  type WritableSignal,
} from '@angular/core';
import type { PropSpec } from 'ngx-a2ui/protocol';
import type { A2uiComponent } from '../catalog/define';
import type { Node } from '../tree/node';
import { press } from '../tree/press';
import { type A2uiComponentHooks, A2uiNode } from './node-api';

/** The inputs of Angular's `FormValueControl` that a component gets if it has them. */
const CONTROL_INPUTS = new Map<string, (node: Node) => unknown>([
  ['disabled', (node) => node.disabled()],
  ['required', (node) => node.required()],
  ['touched', (node) => node.touched()],
  ['invalid', (node) => node.errors().length > 0],
  [
    'errors',
    (node) => node.keep('@control', () => node.errors().map((message) => ({ kind: 'check', message }))),
  ],
]);
/** These kinds have an empty value of their own, and so are never `undefined`. */
const TOTAL_KINDS = ['string', 'boolean', 'stringList', 'list', 'children'];

/** One input of a component class, and where its value comes from. */
interface Wire {
  readonly member: string;
  readonly input: string;
  readonly spec: PropSpec | undefined;
  readonly read: (node: Node) => unknown;
}

/** How a class is tied to a type's props, worked out once. */
interface Wiring {
  readonly component: Type<unknown>;
  readonly wires: readonly Wire[];
  readonly outputs: readonly { output: string; run: (node: Node, value: unknown) => void }[];
}

const wirings = new WeakMap<A2uiComponent, Wiring>();

export function wiringOf(type: A2uiComponent, component: Type<unknown>): Wiring {
  let wiring = wirings.get(type);
  if (wiring) return wiring;
  const { inputs, outputs } = reflectComponentType(component) as ComponentMirror<unknown>;
  const specOf = (name: string): PropSpec | undefined =>
    Object.hasOwn(type.props, name) ? type.props[name] : undefined;
  wiring = {
    component,
    wires: inputs.flatMap(({ propName: member, templateName: input }) => {
      const spec = specOf(member);
      const read = spec ? (node: Node) => node.prop(member) : CONTROL_INPUTS.get(member);
      return read ? { member, input, spec, read } : [];
    }),
    outputs: outputs.flatMap(({ propName: member, templateName: output }): Wiring['outputs'] => {
      if (specOf(member)?.kind === 'action') return [{ output, run: (node) => press(node, member) }];
      return output === 'touchedChange' ? [{ output, run: (node, touched) => touched && node.leave() }] : [];
    }),
  };
  wirings.set(type, wiring);
  return wiring;
}

/** A node's component, with each prop bound to the member of the same name. */
export class BoundComponent {
  readonly ref: ComponentRef<unknown>;
  /** What each input holds when its prop has no value: the default that the class gave it. */
  private readonly defaults: readonly unknown[];
  private values: readonly unknown[] = [];
  private updating = false;

  /** `onEdit` asks for an update: after an edit the store may hold what it held before, and so wake nothing. */
  constructor(
    private readonly node: Node,
    private readonly wiring: Wiring,
    container: ViewContainerRef,
    onEdit: () => void,
  ) {
    const bindings: Binding[] = wiring.outputs.map(({ output, run }) =>
      outputBinding(output, (value) => run(node, value)),
    );
    wiring.wires.forEach(({ member, input, spec }, i) => {
      bindings.push(inputBinding(input, () => this.inputAt(i)));
      const edit = (value: unknown): void => {
        if (this.updating) return;
        node.setProp(member, value);
        onEdit();
      };
      if (spec?.model) bindings.push(outputBinding(`${input}Change`, edit));
    });
    const injector = Injector.create({
      parent: node.tree.host?.views.injector,
      providers: [{ provide: A2uiNode, useValue: node }],
    });
    this.ref = container.createComponent(wiring.component, { bindings, injector });
    this.defaults = wiring.wires.map(({ member, spec }) =>
      spec && !TOTAL_KINDS.includes(spec.kind) ? this.peek(member) : undefined,
    );
    if (node.blueprint()?.valueProp) this.ref.location.nativeElement.addEventListener('focusout', this);
    node.hooks = this.ref.instance as A2uiComponentHooks;
  }

  /** Hears `focusout`. */
  handleEvent(event: FocusEvent): void {
    untracked(() => this.node.leave(event));
  }

  /** Takes new values. They reach the inputs when the host view is next refreshed. */
  update(values: readonly unknown[]): void {
    const before = this.values;
    this.values = values;
    // A binding skips a value that it has given before, even if the component has since changed its model.
    this.updating = true;
    this.wiring.wires.forEach(({ member, spec }, i) => {
      const model = spec?.model && before[i] === values[i] && before.length > 0 && this.member(member);
      if (isSignal(model)) (model as WritableSignal<unknown>).set(this.inputAt(i));
    });
    this.updating = false;
  }

  private inputAt(index: number): unknown {
    const value = this.values[index];
    return value === undefined ? this.defaults[index] : value;
  }

  private member(name: string): unknown {
    return (this.ref.instance as Record<string, unknown>)[name];
  }

  private peek(name: string): unknown {
    const member = this.member(name);
    try {
      return isSignal(member) ? member() : member;
    } catch {
      // A required input has no default.
      return undefined;
    }
  }
}
