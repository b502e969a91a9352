import {
  type Binding,
  type ComponentRef,
  Directive,
  ElementRef,
  inject,
  InjectionToken,
  Injector,
  Input,
  inputBinding,
  outputBinding,
  reflectComponentType,
  type Type,
  untracked,
  type ViewContainerRef,
  type WritableSignal,
} from '@angular/core';
import type { A2uiComponent } from '../catalog/define';
import type { Node } from '../tree/node';
import { press } from '../tree/press';
import { type A2uiComponentHooks, A2uiNode } from './node-api';

const PLACE = new InjectionToken<Place>('Place');

interface Place {
  readonly node: Node;
  /** The component has asked for its `A2uiNode`, and so applies the accessibility props itself. */
  aware: boolean;
}

/** The inputs of Angular's `FormValueControl` that a component gets if it has them. */
const CONTROL_INPUTS: Readonly<Record<string, (node: Node) => unknown>> = {
  disabled: (node) => node.disabled(),
  required: (node) => node.required(),
  touched: (node) => node.touched(),
  invalid: (node) => node.errors().length > 0,
  errors: (node) =>
    node.keep('@controlErrors', () => node.errors().map((message) => ({ kind: 'check', message }))),
};

/** Gives a component's host element what every A2UI component has. */
@Directive({ host: { '[style.flex]': 'place.node.weight()', '(focusout)': 'leave($event)' } })
class ComponentHost {
  protected readonly place = inject(PLACE);
  private readonly element = inject<ElementRef<Element>>(ElementRef).nativeElement;
  private readonly written = new Set<string>();

  // Host bindings would also remove the attributes that the component sets itself.
  @Input() set label(text: string | null) {
    this.describe('aria-label', text);
  }
  @Input() set description(text: string | null) {
    this.describe('aria-description', text);
  }

  protected leave({ target, relatedTarget }: FocusEvent): void {
    const { node } = this.place;
    // When the window loses focus, the field stays the active element and has not been left.
    const stays =
      this.element.contains(relatedTarget as Element) || this.element.ownerDocument.activeElement === target;
    if (!stays && node.blueprint()?.valueProp && !node.tree.host?.views.focus.isMoving) node.leave();
  }

  private describe(attribute: string, text: string | null): void {
    if (this.place.aware) return;
    if (text === null) {
      if (this.written.delete(attribute)) this.element.removeAttribute(attribute);
      return;
    }
    this.written.add(attribute);
    this.element.setAttribute(attribute, text);
    if (!this.element.hasAttribute('role')) this.element.setAttribute('role', 'group');
  }
}

/** Binds a `model()`. After an edit the store may hold the value it held before, which a plain binding would skip. */
function bindModel(node: Node, name: string, model: () => WritableSignal<unknown>): Binding[] {
  let edited = false;
  let echoing = false;
  const read = (): unknown => {
    const value = node.prop(name);
    if (edited) {
      [edited, echoing] = [false, true];
      untracked(() => model().set(value));
      echoing = false;
    }
    return value;
  };
  const write = (value: unknown): void => {
    if (echoing) return;
    edited = true;
    node.setProp(name, value);
  };
  return [inputBinding(name, read), outputBinding(`${name}Change`, write)];
}

/** Creates the component of a node, with each prop bound to the member of the same name. */
export function createComponentView(
  node: Node,
  type: A2uiComponent,
  component: Type<unknown>,
  container: ViewContainerRef,
  index: number,
): ComponentRef<unknown> {
  const { inputs = [], outputs = [] } = reflectComponentType(component) ?? {};
  const bindings: Binding[] = [];
  for (const { templateName: name, propName } of inputs) {
    const spec = Object.hasOwn(type.props, name) ? type.props[name] : undefined;
    const member = (): WritableSignal<unknown> =>
      (ref.instance as Record<string, WritableSignal<unknown>>)[propName];
    if (spec?.model) bindings.push(...bindModel(node, name, member));
    else if (spec) bindings.push(inputBinding(name, () => node.prop(name)));
    else if (Object.hasOwn(CONTROL_INPUTS, name))
      bindings.push(inputBinding(name, () => CONTROL_INPUTS[name](node)));
  }
  for (const { templateName: name } of outputs) {
    if (type.props[name]?.kind === 'action') bindings.push(outputBinding(name, () => press(node, name)));
    else if (name === 'touchedChange')
      bindings.push(outputBinding(name, (touched) => touched && node.leave()));
  }
  const place: Place = { node, aware: false };
  const provideNode = (): Node => ((place.aware = true), node);
  const ref: ComponentRef<unknown> = container.createComponent(component, {
    index,
    bindings,
    injector: Injector.create({
      parent: container.injector,
      providers: [
        { provide: PLACE, useValue: place },
        { provide: A2uiNode, useFactory: provideNode },
      ],
    }),
    directives: [
      {
        type: ComponentHost,
        bindings: [
          inputBinding('label', () => node.ariaLabel()),
          inputBinding('description', () => node.ariaDescription()),
        ],
      },
    ],
  });
  node.hooks = ref.instance as A2uiComponentHooks;
  return ref;
}
