// What must and must not compile. Only the type checker reads this file.
import type { InputSignal, ModelSignal, OutputEmitterRef, Signal } from '@angular/core';
import { type A2uiChild, prop } from 'ngx-a2ui/protocol';
import { defineComponent } from './define';

declare class Quantity {
  label: InputSignal<string>;
  size: InputSignal<'small' | 'large'>;
  value: ModelSignal<number>;
  preview: InputSignal<A2uiChild | undefined>;
  items: InputSignal<readonly A2uiChild[]>;
  order: OutputEmitterRef<void>;
  total: Signal<number>;
  classic: boolean;
}

const base = { name: 'Quantity', description: '' };
const component = Quantity;
const loadComponent = async (): Promise<typeof Quantity> => Quantity;
const props = {
  label: prop.string(),
  size: prop.enum(['small', 'large']),
  value: prop.model(prop.number()),
  preview: prop.child(),
  items: prop.children(),
  order: prop.action(),
  checks: prop.checks(),
  classic: prop.boolean(),
};

defineComponent({ ...base, props, component });
defineComponent({ ...base, props, loadComponent });
defineComponent({ ...base, props, loadComponent: async () => ({ default: Quantity }) });

// @ts-expect-error the class has no such member
defineComponent({ ...base, component, props: { lable: prop.string() } });
// @ts-expect-error the input takes a string
defineComponent({ ...base, component, props: { label: prop.number() } });
// @ts-expect-error the input does not take every name
defineComponent({ ...base, component, props: { size: prop.enum(['small', 'huge']) } });
// @ts-expect-error an input cannot write back
defineComponent({ ...base, component, props: { label: prop.model(prop.string()) } });
// @ts-expect-error the model holds a number
defineComponent({ ...base, component, props: { value: prop.model(prop.string()) } });
// @ts-expect-error an action needs an output
defineComponent({ ...base, component, props: { label: prop.action() } });
// @ts-expect-error an output takes no value
defineComponent({ ...base, component, props: { order: prop.string() } });
// @ts-expect-error a computed signal is not an input
defineComponent({ ...base, component, props: { total: prop.number() } });
// @ts-expect-error the input takes one child
defineComponent({ ...base, component, props: { preview: prop.children() } });
// @ts-expect-error a lazy class is checked too
defineComponent({ ...base, loadComponent, props: { label: prop.number() } });
// @ts-expect-error there is no view
defineComponent({ ...base, props });
