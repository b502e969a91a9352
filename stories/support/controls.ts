import type { ArgTypes } from '@storybook/angular-vite';
import type { PropSpec, PropSpecs } from 'ngx-a2ui/protocol';

type ArgType = ArgTypes[string];

function controlOf(spec: PropSpec): ArgType {
  switch (spec.kind) {
    case 'string':
    case 'child':
      return { control: 'text' };
    case 'number':
    case 'boolean':
      return { control: spec.kind };
    case 'enum':
      return { control: spec.values.length > 3 ? 'select' : 'inline-radio', options: spec.values };
    case 'oneOf':
      return controlOf(spec.options[0]);
    default:
      return { control: 'object' };
  }
}

/** A control for each declared prop, with its description, kind and default. */
export function controlsOf(props: PropSpecs): ArgTypes {
  const entries = Object.entries(props).map(([name, spec]): [string, ArgType] => [
    name,
    {
      ...controlOf(spec),
      description: spec.description,
      table: {
        category: 'Props',
        type: { summary: spec.model ? `${spec.kind}, two-way` : spec.kind },
        defaultValue: spec.default === undefined ? undefined : { summary: String(spec.default) },
      },
    },
  ]);
  return Object.fromEntries(entries);
}

/** Each prop's default, if it has one. Controls are listed in this order. */
export function defaultsOf(props: PropSpecs): Record<string, unknown> {
  return Object.fromEntries(Object.entries(props).map(([name, spec]) => [name, spec.default]));
}

/** The control for the tag's `[disabled]`. */
export const DISABLED_CONTROL: ArgType = {
  control: 'boolean',
  description: 'Locks inputs and actions.',
  table: { category: 'Surface' },
};
