import { basicCatalog, defineAgentFunction, defineCatalog, defineFunction, prop } from 'ngx-a2ui';
import { createSurface, toErrorMessage, updateDataModel } from 'ngx-a2ui/protocol';
import { DEFAULT_LIMITS, readV1Components } from 'ngx-a2ui/protocol/internal';
import { toCatalogJsonSchema, toInlineCatalog, validateA2uiMessages } from 'ngx-a2ui/validate';
import { examplesV1, toJsonl } from '../../../../test/examples';
import { officialSchemas } from '../../../../test/official-schemas';
import { bind, button, call, column, renderTag, text } from '../../../../test/render';

const version = '1.0';
const strict = validateA2uiMessages;
const functions = [
  defineAgentFunction({
    name: 'lookUp',
    description: '',
    args: { key: prop.value(), n: prop.number({ optional: true }) },
    returns: 'string',
  }),
  defineFunction({
    name: 'ping',
    description: '',
    args: {},
    returns: 'void',
    allowedCallers: 'agentOnly',
    call: () => undefined,
  }),
];
const shop = basicCatalog.extend({ id: 'shop', functions });
const { errorsIn } = officialSchemas(toCatalogJsonSchema(shop, { version }), version);
const ask = (name) => ({
  version,
  callRendererFunction: { functionCallId: name, callFunction: { '@call': name, catalogId: 'shop' } },
});

it('sends only what the official schemas accept', async () => {
  const inlineCatalogs = [toInlineCatalog(shop), toInlineCatalog(shop, { version })];
  const tag = await renderTag({ options: { catalogs: [shop], inlineCatalogs } });
  const { componentInstance: host } = tag.fixture;
  const sent = [];
  for (const output of [host.action, host.outgoing]) output.subscribe((message) => sent.push(message));
  const event = {
    name: 'go',
    userMessage: bind('/name'),
    context: { key: bind('/key'), none: bind('/none') },
  };
  const components = [
    column('root', ['go', 'city', 'odd', 'bad', 'gone']),
    ...button('go', 'Go', {}, { action: { event } }),
    text('city', call('lookUp', { key: bind('/key'), n: bind('/none') })),
    { id: 'odd', component: 'Odd' },
    text('bad', 'Bad', { variant: 'loud' }),
  ];
  const options = { version, catalogId: 'shop', sendDataModel: true };
  await tag.send(
    createSurface('s', { ...options, components, dataModel: { name: 'Ada', key: { '@path': 'x' } } }),
    createSurface('list', options),
    updateDataModel('list', '/', [1], { version }),
    { version, updateDataModel: { path: '/a', value: 1 } },
    ask('ping'),
    ask('nothing'),
  );
  await tag.user.click(tag.getByRole('button'));
  await tag.end();

  const kinds = sent.map((message) => Object.keys(message)[1]).sort();
  expect(kinds).toEqual([
    'action',
    'callAgentFunction',
    'rendererFunctionResponse',
    'rendererFunctionResponse',
  ]);
  const codes = new Set(tag.problems.map(({ code }) => code));
  expect([...codes].sort()).toEqual([
    'CALL_FAILED',
    'MISSING_COMPONENT',
    'UNKNOWN_COMPONENT_TYPE',
    'VALIDATION_FAILED',
  ]);
  const all = [...sent, ...tag.problems.map((problem) => toErrorMessage(problem))];
  const { a2uiRendererCapabilities: capabilities, a2uiRendererDataModel: model } = host.metadata();
  expect([
    ...all.flatMap((message) => errorsIn('renderer_to_agent.json', message)),
    ...errorsIn('renderer_capabilities.json', capabilities),
    ...errorsIn('renderer_data_model.json', model),
  ]).toEqual([]);
  expect([capabilities[version].inlineCatalogs, Object.keys(model.surfaces)]).toEqual([
    [inlineCatalogs[1]],
    ['s'],
  ]);
});

describe('strict mode', () => {
  it.each(examplesV1)('takes the official example $name in chunks', async ({ messages }) => {
    const tag = await renderTag({ options: { strict } });
    await tag.send(...toJsonl(messages).match(/[^]{1,50}/g));
    await tag.end();
    expect([tag.problems, tag.texts().length > 0]).toEqual([[], true]);
  });

  it('takes mixed catalogs inline, and refuses an invalid message in its version', async () => {
    const extra = defineCatalog({
      id: 'extra',
      components: [{ ...basicCatalog.components.find(({ name }) => name === 'CheckBox'), name: 'Note' }],
    });
    const tag = await renderTag({ options: { strict, catalogs: [basicCatalog, extra] } });
    const note = { id: 'note', component: 'Note', '@catalogId': 'extra', label: 'Hi', value: true };
    const messages = [
      createSurface('s', { version, components: [column('root', ['note']), note] }),
      createSurface('t', { version, components: [text('root', 'Big', { variant: 'h1' })] }),
    ];
    await tag.send(...toJsonl(messages).match(/[^]{1,20}/g));
    expect([tag.texts(), tag.problems.map((problem) => toErrorMessage(problem))]).toEqual([
      ['Hi'],
      [{ version, error: expect.objectContaining({ surfaceId: 't', path: '/components/0/variant' }) }],
    ]);
  });
});

it("keeps a plain path literal wherever the component's own catalog takes any value", () => {
  const file = { path: 'a.txt' };
  const props = { rows: prop.list(prop.object({ data: prop.any() })) };
  const [{ rows }] = readV1Components(
    [{ component: 'Table', '@catalogId': 'extra', rows: [{ data: file }] }],
    {
      limits: DEFAULT_LIMITS,
      draft: false,
      propsOf: (_, id) => (id === 'extra' ? props : undefined),
    },
  );
  expect(rows).toEqual([{ data: { call: '@object', args: file } }]);
});
