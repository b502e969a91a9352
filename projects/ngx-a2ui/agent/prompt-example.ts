import {
  component,
  createSurface,
  isOptional,
  updateComponents,
  updateDataModel,
  type A2uiMessage,
  type A2uiVersion,
  type CatalogSchema,
  type ComponentDefinition,
  type PropSpec,
  type PropSpecs,
} from 'ngx-a2ui/protocol/internal';
import { validateA2uiMessages } from 'ngx-a2ui/validate';

const SURFACE = 'example';
const FORMAT_SAMPLES = {
  date: '2030-01-31',
  time: '09:00:00Z',
  'date-time': '2030-01-31T09:00:00Z',
  uri: 'https://example.com',
};

interface Sample {
  components: ComponentDefinition[];
  data: Record<string, unknown>;
}

function basicForm(): Sample {
  const name = { path: '/name' };
  const checks = [{ condition: { call: 'required', args: { value: name } }, message: 'Enter a name.' }];
  const action = { event: { name: 'save', context: { name } } };
  return {
    components: [
      component('root', 'Column', { children: ['name', 'save'] }),
      component('name', 'TextField', { label: 'Name', value: name, checks }),
      component('save', 'Button', { child: 'save-label', variant: 'primary', action }),
      component('save-label', 'Text', { text: 'Save' }),
    ],
    data: { name: '' },
  };
}

function sampleFields(specs: PropSpecs, data?: Sample['data']): Record<string, unknown> {
  const wanted = Object.entries(specs).filter(([, spec]) => spec.model || !isOptional(spec));
  return Object.fromEntries(
    wanted.map(([name, spec]) => {
      const value = sampleValue(spec, name);
      if (!data || !spec.model || spec.literal) return [name, value];
      data[name] = value;
      return [name, { path: `/${name}` }];
    }),
  );
}

function sampleValue(spec: PropSpec, name: string): unknown {
  switch (spec.kind) {
    case 'string':
      return spec.formats || spec.media ? FORMAT_SAMPLES[spec.formats?.[0] ?? 'uri'] : `Some ${name}`;
    case 'number':
      return Math.ceil(spec.minimum ?? 1);
    case 'boolean':
      return false;
    case 'enum':
      return spec.values[0];
    case 'list':
      return Array.from({ length: spec.minItems || 1 }, () => sampleValue(spec.item, name));
    case 'object':
      return sampleFields(spec.props);
    case 'oneOf':
      return sampleValue(spec.options[0], name);
    case 'action':
      return { event: { name } };
    case 'stringList':
    case 'children':
    case 'checks':
      return [];
    // As an id, this names nothing, so a type that needs a child is passed over.
    case 'child':
    case 'value':
    case 'any':
      return name;
  }
}

/** A short reply that is valid in this catalog: a basic form, or else one of its own components. */
export function exampleFor(catalog: CatalogSchema, version: A2uiVersion): A2uiMessage[] | undefined {
  const own = catalog.components.map(({ name, props }): Sample => {
    const data = {};
    return { components: [{ id: 'root', component: name, ...sampleFields(props, data) }], data };
  });
  const hasData = ({ data }: Sample): boolean => Object.keys(data).length > 0;
  return [basicForm(), ...own.filter(hasData), ...own]
    .map((sample) => [
      createSurface(SURFACE, { catalogId: catalog.id, version }),
      updateComponents(SURFACE, sample.components, { version }),
      ...(hasData(sample) ? [updateDataModel(SURFACE, '/', sample.data, { version })] : []),
    ])
    .find((messages) => validateA2uiMessages(messages, { catalogs: [catalog] }).length === 0);
}
