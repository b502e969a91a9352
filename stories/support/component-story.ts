import type { Args, Meta, StoryObj } from '@storybook/angular-vite';
import {
  type A2uiMessage,
  type CheckRule,
  component,
  type ComponentDefinition,
  type ComponentSchema,
  createSurface,
  updateComponents,
  updateDataModel,
} from 'ngx-a2ui/protocol';
import { controlsOf, defaultsOf, DISABLED_CONTROL } from './controls';
import { showMessages } from './story-surface';

const SURFACE = 'story';

/** A two-way prop is bound to the path of its own name, where checks can read it. */
function toMessages(schema: ComponentSchema, args: Args): A2uiMessage[] {
  const definition: ComponentDefinition = { id: 'root', component: schema.name };
  const data: Args = { ...args['data'] };
  for (const [name, spec] of Object.entries(schema.props)) {
    if (spec.model) data[name] = args[name];
    const value = spec.model ? { path: `/${name}` } : args[name];
    if (value !== undefined) definition[name] = value;
  }
  return [
    createSurface(SURFACE),
    updateDataModel(SURFACE, '/', data),
    updateComponents(SURFACE, [definition, ...args['components']]),
  ];
}

/** The controls and rendering of one component type. `args` holds its props, and any other `components` and `data`. */
export function componentMeta(schema: ComponentSchema, args: Args): Meta {
  const table = { category: 'Surface' };
  return {
    args: { ...defaultsOf(schema.props), components: [], data: {}, disabled: false, touched: false, ...args },
    argTypes: {
      ...controlsOf(schema.props),
      components: { control: 'object', description: 'The other components, which props name by id.', table },
      data: { control: 'object', description: 'The data model.', table },
      disabled: DISABLED_CONTROL,
      touched: { control: 'boolean', description: 'Shows the messages of failing checks at once.', table },
    },
    render: (current: Args) =>
      showMessages(toMessages(schema, current), {
        disabled: current['disabled'],
        touched: current['touched'],
        note: schema.description,
      }),
  };
}

/** A state that these args make invalid: a failing check, or a fault of the agent's. */
export const invalid = (args: Args): StoryObj => ({ args: { touched: true, ...args } });

export const disabled = (): StoryObj => ({ args: { disabled: true } });

export const rightToLeft = (args: Args = {}): StoryObj => ({ args, globals: { direction: 'rtl' } });

/** A check that calls a function on the component's `value`. */
export function check(call: string, message: string, args: Args = {}): CheckRule {
  return { condition: { call, args: { value: { path: '/value' }, ...args } }, message };
}

export const text = (id: string, text: string): ComponentDefinition => component(id, 'Text', { text });

/** A Button and its label. Its action is named after its id. */
export function button(id: string, label: string): ComponentDefinition[] {
  return [
    component(id, 'Button', { child: `${id}-label`, action: { event: { name: id } } }),
    text(`${id}-label`, label),
  ];
}

/** The address of a file in `stories/media`. */
export const media = (file: string): string => new URL(`media/${file}`, document.baseURI).href;
