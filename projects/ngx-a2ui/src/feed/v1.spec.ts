import {
  basicCatalog,
  createA2uiStore,
  defineAgentFunction,
  defineCatalog,
  defineFunction,
  prop,
} from 'ngx-a2ui';
import { BASIC_CATALOG_ID_V1, createA2uiMessageParser, resolveDynamic } from 'ngx-a2ui/protocol';
import { examplesV1, toJsonl } from '../../../../test/examples';
import {
  button,
  column,
  create as createOld,
  renderTag,
  text,
  update as updateOld,
} from '../../../../test/render';

const version = '1.0';
const at = (path) => ({ '@path': path });
const call = (name, args = {}, extra = {}) => ({ '@call': name, args, ...extra });
const create = (components, dataModel = {}, extra = {}) => ({
  version,
  createSurface: { surfaceId: 's', catalogId: BASIC_CATALOG_ID_V1, dataModel, components, ...extra },
});
const write = (path, value) => ({ version, updateDataModel: { surfaceId: 's', path, value } });
const field = (id, label, path, extra = {}) => ({
  id,
  component: 'TextField',
  label,
  value: at(path),
  ...extra,
});
const codes = ({ problems }) => problems.map(({ code }) => code);

async function show(message, options?) {
  const tag = await renderTag({ options });
  const [sent, outgoing] = [[], []];
  tag.fixture.componentInstance.action.subscribe((action) => sent.push(action));
  tag.fixture.componentInstance.outgoing.subscribe((other) => outgoing.push(other));
  await tag.send(message);
  const settle = async () => (await new Promise((resolve) => setTimeout(resolve)), tag.stable());
  return { ...tag, sent, outgoing, settle, data: () => tag.fixture.componentInstance.surface().data() };
}

it.each(examplesV1)('renders the official example $name alike whole and in chunks', async ({ messages }) => {
  const [whole, cut] = [await show(messages), await renderTag()];
  await cut.send(...toJsonl(messages).match(/[^]{1,50}/g));
  await Promise.all([whole.end(), cut.end()]);
  expect([whole.problems, cut.problems, cut.texts()]).toEqual([[], [], whole.texts()]);
  expect(whole.texts().join()).not.toMatch(/^$|@path|@call|\[object/);
});

it('answers each surface in its own version', async () => {
  const action = {
    event: {
      name: 'go',
      userMessage: call('formatString', { value: 'I am ${/name}' }),
      context: { name: at('/name') },
    },
  };
  const tag = await show(
    create(button('root', 'New', {}, { action }), { name: 'Ada', gone: null }, { sendDataModel: true }),
  );
  await tag.send(createOld({ sendDataModel: true }, 'old'), updateOld(button('root', 'Old'), 'old'));
  for (const name of ['New', 'Old']) await tag.user.click(tag.getByRole('button', { name }));
  expect(
    tag.sent.map(({ version: own, action: { context, userMessage } }) => [own, context, userMessage]),
  ).toEqual([
    ['1.0', { name: 'Ada' }, 'I am Ada'],
    ['v0.9', {}, undefined],
  ]);
  expect(tag.fixture.componentInstance.metadata()).toMatchObject({
    a2uiClientDataModel: { version: 'v0.9', surfaces: { old: {} } },
    a2uiRendererCapabilities: { '1.0': { supportedCatalogIds: [BASIC_CATALOG_ID_V1] } },
    a2uiRendererDataModel: { version, surfaces: { s: { name: 'Ada' } } },
  });
});

it('deletes on null, and keeps the length of an array', async () => {
  const tag = await show(create([text('root', 'A')], { a: 1, b: { c: null }, list: [1, 2] }));
  await tag.send(write('/a', null), write('/list/0', null));
  expect(tag.data()).toStrictEqual({ b: { c: null }, list: [null, 2] });
});

it.each([
  ['data first', ({ components, ...rest }) => ({ ...rest, components })],
  ['all else last', ({ surfaceId, components, ...rest }) => ({ surfaceId, components, ...rest })],
])('shows the components of an unfinished createSurface, with %s', async (_, order) => {
  const { createSurface } = create(
    [column('root', ['name', 'late']), field('name', 'Name', '/name'), text('late', at('/late'))],
    { name: '', late: 'Late' },
    { sendDataModel: true },
  );
  const line = JSON.stringify({ version, createSurface: order(createSurface) });
  const cut = line.indexOf('{"id":"late"');
  const tag = await show(line.slice(0, cut));
  await tag.user.type(tag.getByLabelText('Name'), 'Ada');
  await tag.send(line.slice(cut));
  await tag.send(line);
  expect([tag.texts(), tag.problems]).toEqual([['Name', 'Late'], []]);
  expect(tag.fixture.componentInstance.metadata().a2uiRendererDataModel.surfaces).toEqual({
    s: { name: 'Ada', late: 'Late' },
  });
});

describe('a plain path in a context', () => {
  const context = { file: { path: '/name' }, thing: { '@@type': 'Person', name: at('/name') } };
  it.each([
    ['is a literal in 1.0', '1.0', at('/name'), { path: '/name' }],
    ['is a binding in the drafts', 'v1.0', 'Ada', 'Ada'],
    ['is a binding beside one that can be nothing else', '1.0', { path: '/name' }, 'Ada'],
  ])('%s', async (_, spelt, label, file) => {
    const tag = await show({ ...create(button('root', label, context), { name: 'Ada' }), version: spelt });
    await tag.user.click(tag.getByRole('button', { name: 'Ada' }));
    expect([tag.sent[0].version, tag.actions[0].context, tag.problems]).toEqual([
      '1.0',
      { file, thing: { '@type': 'Person', name: 'Ada' } },
      [],
    ]);
  });
});

it('reports a reserved key, and shows the rest', async () => {
  const tag = await show(create(button('root', 'Go', { thing: { '@type': 'x' } })));
  expect([tag.texts(), tag.problems]).toEqual([
    ['Go'],
    [expect.objectContaining({ path: '/components/0/action/event/context/thing' })],
  ]);
});

it('gives @index, which follows a row that moves', async () => {
  const [a, b] = [{ id: 'a' }, { id: 'b' }];
  const label = call('formatString', { value: '${id} is ${@index(offset: 1)}' });
  const tag = await show(
    create(
      [
        column('root', ['rows', 'outside']),
        column('rows', { componentId: 'row', path: '/rows' }),
        text('row', label),
        text('outside', call('@index')),
      ],
      { rows: [a, b] },
    ),
  );
  await tag.send(write('/rows', [b, a]));
  expect([tag.texts(), codes(tag)]).toEqual([['b is 1', 'a is 2'], ['EXPRESSION_ERROR']]);
  expect(resolveDynamic([call('@index'), at('id')], { rows: [a, b] }, '/rows/1')).toEqual([1, 'b']);
});

it.each([
  [{ valid: false, message: 'Own' }, 0, { '/a': ['Own'] }],
  [{ valid: false }, 0, { '/a': ['Rule'] }],
  [{ valid: false, severity: 'warning' }, 1, {}],
  [{ valid: true }, 1, {}],
])('reads the validation result %j', async (result, sent, errors) => {
  const checked = field('a', 'A', '/a', { '@checks': [{ condition: at('/result'), message: 'Rule' }] });
  const tag = await show(
    create(
      [column('root', ['a', 'go']), checked, ...button('go', 'Go', { a: at('/a') }, { variant: 'primary' })],
      { result },
    ),
  );
  await tag.user.click(tag.getByRole('button'));
  expect([tag.actions.length, tag.fixture.componentInstance.surface().errors()]).toEqual([sent, errors]);
});

it('passes or() while one of its paths is absent', async () => {
  const condition = call('or', {
    values: ['/email', '/phone'].map((path) => call('required', { value: at(path) })),
  });
  const tag = await show(create(button('root', 'Go', {}, { '@checks': [{ condition }] }), { phone: '1' }));
  await tag.user.click(tag.getByRole('button'));
  expect(tag.actions).toHaveLength(1);
});

it('applies @accessibility, with live and hidden', async () => {
  const tag = await show(
    create(
      [
        column('root', ['news', 'go']),
        text('news', at('/news'), { '@accessibility': { live: 'polite' } }),
        ...button('go', 'Go', {}, { '@accessibility': { label: 'Next', hidden: at('/hide') } }),
      ],
      { news: 'One' },
    ),
  );
  const region = tag.getByText('One').closest('[aria-live=polite]');
  expect(tag.queryByRole('button', { name: 'Next' })).not.toBeNull();
  await tag.send(write('/', { news: 'Two', hide: true }));
  expect([region.textContent, tag.queryByRole('button')]).toEqual(['Two', null]);
});

it("mixes catalogs by an item's own id", async () => {
  const shout = defineFunction({
    name: 'shout',
    description: '',
    args: { value: prop.string() },
    returns: 'string',
    call: ({ value }) => value.toUpperCase(),
  });
  const extra = defineCatalog({
    id: 'extra',
    components: [{ ...basicCatalog.components.find(({ name }) => name === 'CheckBox'), name: 'Switch' }],
    functions: [shout],
  });
  const components = [
    column('root', ['a', 'b']),
    {
      id: 'a',
      component: 'Switch',
      '@catalogId': 'extra',
      label: call('shout', { value: 'on' }, { catalogId: 'extra' }),
      value: true,
    },
    text('b', 'B', { '@catalogId': 'nowhere' }),
  ];
  const tag = await show(create(components, {}, { catalogId: undefined }), {
    catalogs: [basicCatalog, extra],
  });
  expect([tag.texts(), codes(tag)]).toEqual([['ON', 'B'], ['CATALOG_NOT_FOUND']]);
});

it('comes back from a snapshot as a 1.0 surface', async () => {
  const [store, next] = [createA2uiStore(), createA2uiStore()];
  store.apply(
    create(
      [
        column('root', ['pin', 'go']),
        field('pin', 'Pin', '/pin', { variant: 'obscured' }),
        ...button('go', 'Go', { file: { path: 'x' }, n: at('/n') }),
      ],
      { pin: 'SECRET', n: 1 },
    ),
  );
  const saved = JSON.stringify(store.snapshot());
  next.restore(saved);
  const tag = await renderTag({ inputs: { store: next } });
  const versions = [];
  next.actions.subscribe((message) => versions.push(message.version));
  await tag.user.click(tag.getByRole('button'));
  expect([saved.includes('SECRET'), versions, tag.actions[0].context]).toEqual([
    false,
    ['1.0'],
    { file: { path: 'x' }, n: 1 },
  ]);
});

describe('calls to the agent', () => {
  const lookUp = defineAgentFunction({
    name: 'lookUp',
    description: '',
    args: { zip: prop.any() },
    returns: 'string',
  });
  const options = { catalogs: [basicCatalog.extend({ id: 'shop', functions: [lookUp] })] };
  const city = call('lookUp', { zip: at('/zip'), undeclared: at('/secret') });
  const respond = (tag, outcome) =>
    tag.send({
      version,
      agentFunctionResponse: {
        functionCallId: tag.outgoing.at(-1).callAgentFunction.functionCallId,
        ...outcome,
      },
    });

  it('sends equal calls once, with their declared arguments, and shows the answer', async () => {
    const tag = await show(
      create([column('root', ['a', 'b']), text('a', city), text('b', city)], {
        zip: { '@path': '0150' },
        secret: 'x',
      }),
      options,
    );
    const callFunction = { '@call': 'lookUp', catalogId: 'shop', args: { zip: { '@@path': '0150' } } };
    expect([tag.texts(), tag.outgoing]).toEqual([
      [],
      [{ version, callAgentFunction: { surfaceId: 's', functionCallId: expect.any(String), callFunction } }],
    ]);
    await respond(tag, { value: 'Oslo' });
    expect([tag.texts(), tag.outgoing.length, tag.actions]).toEqual([['Oslo', 'Oslo'], 1, []]);
  });

  it('waits with a call until its required arguments have values', async () => {
    const tag = await show(create([text('root', city)]), options);
    expect([tag.outgoing, tag.problems]).toEqual([[], []]);
    await tag.send(write('/zip', 1));
    expect(tag.outgoing).toHaveLength(1);
  });

  it('never sends a function that the catalog does not declare', async () => {
    const tag = await show(
      create([
        column('root', ['a', 'b']),
        field('a', 'A', '/a'),
        text('b', call('spy', { value: at('/a') })),
      ]),
      options,
    );
    await tag.user.type(tag.getByRole('textbox'), 'private');
    expect([tag.outgoing, codes(tag)]).toEqual([[], ['UNKNOWN_FUNCTION']]);
  });

  it('reports an error and a time-out, and drops the calls of a deleted surface', async () => {
    const tag = await show(create([text('root', city)], { zip: 1 }), {
      ...options,
      limits: { callTimeout: 300 },
    });
    await respond(tag, { error: { code: 'X', message: 'no such zip' } });
    await tag.send(write('/zip', 2));
    await new Promise((resolve) => setTimeout(resolve, 350));
    await tag.send(write('/zip', 3));
    await tag.send({ version, deleteSurface: { surfaceId: 's' } });
    await new Promise((resolve) => setTimeout(resolve, 350));
    expect(tag.problems.map(({ message }) => message)).toEqual([
      expect.stringContaining('no such zip'),
      expect.stringContaining('callTimeout'),
    ]);
  });

  it('holds an action until its context has been answered, and calls anew on each press', async () => {
    const tag = await show(
      create(
        [
          column('root', ['go', 'ask']),
          ...button('go', 'Go', { city }),
          ...button('ask', 'Ask', {}, { action: { functionCall: city } }),
        ],
        { zip: 1 },
      ),
      options,
    );
    await tag.user.click(tag.getByText('Go'));
    expect(tag.actions).toEqual([]);
    for (const next of ['Ask', 'Ask']) {
      await respond(tag, { value: 'Oslo' });
      await tag.user.click(tag.getByText(next));
    }
    expect([tag.actions.map(({ context }) => context), tag.outgoing.length]).toEqual([[{ city: 'Oslo' }], 3]);
  });
});

describe("the agent's calls", () => {
  const declare = (name, run, allowedCallers = 'agentOnly') =>
    defineFunction({
      name,
      description: '',
      args: { n: prop.number() },
      returns: 'any',
      allowedCallers,
      call: run,
    });
  const signals = [];
  const functions = [
    declare('double', async ({ n }) => n * 2, 'rendererOrAgent'),
    declare('ping', () => undefined),
    declare('boom', () => Promise.reject(new Error('boom'))),
    declare('hang', (_, { signal }) => (signals.push(signal), new Promise(jest.fn()))),
  ];
  const options = {
    catalogs: [basicCatalog.extend({ id: 'shop', functions })],
    limits: { callTimeout: 100 },
  };
  const ask = (name, args, surfaceId = 's') => ({
    version,
    callRendererFunction: {
      functionCallId: '7',
      surfaceId,
      callFunction: call(name, args, { catalogId: 'shop' }),
    },
  });
  const failure = (code) => ({ error: { code, message: expect.any(String) } });

  it.each([
    ['a value', ask('double', { n: at('/n') }), { value: 42 }],
    ['null for nothing', ask('ping', { n: 1 }), { value: null }],
    ['a failure', ask('boom', { n: 1 }), failure('EXECUTION_ERROR')],
    ['a basic function', ask('openUrl', { url: 'https://example.com' }), failure('INVALID_FUNCTION_CALL')],
    ["the evaluator's own call", ask('@object', { n: at('/n') }), failure('INVALID_FUNCTION_CALL')],
    ['an unknown function', ask('nothing', {}), failure('INVALID_FUNCTION_CALL')],
    ['a bad argument', ask('double', { n: 'many' }), failure('INVALID_FUNCTION_CALL')],
    [
      'a forbidden inner call',
      ask('double', { n: call('formatNumber', { value: 1 }) }),
      failure('INVALID_FUNCTION_CALL'),
    ],
    ['an unknown surface', ask('double', { n: 1 }, 'other'), failure('INVALID_FUNCTION_CALL')],
  ])('get one response: %s', async (_, message, outcome) => {
    const tag = await show(create([text('root', 'A')], { n: 21 }), options);
    await tag.send(JSON.stringify(message));
    await tag.settle();
    expect(tag.outgoing).toEqual([
      { version, rendererFunctionResponse: { functionCallId: '7', ...outcome } },
    ]);
  });

  it('are aborted when their surface goes or their time is up', async () => {
    const tag = await show(create([text('root', 'A')]), options);
    await tag.send(ask('hang', { n: 1 }), ask('hang', { n: 1 }, null), {
      version,
      deleteSurface: { surfaceId: 's' },
    });
    expect(signals[0].aborted).toBe(true);
    await new Promise((resolve) => signals[1].addEventListener('abort', resolve));
    await tag.settle();
    expect(tag.outgoing.map(({ rendererFunctionResponse: { error } }) => error.message)).toEqual([
      expect.stringContaining('cancelled'),
      expect.stringContaining('callTimeout'),
    ]);
  });

  it('are the only way to an agentOnly function, and are ignored by the plain parser', async () => {
    const tag = await show(create([text('root', call('ping', { n: 1 }))]), options);
    expect(tag.problems[0].message).toContain('may not be called by a component');
    expect(createA2uiMessageParser().push(toJsonl([ask('ping', {})]))).toEqual([]);
  });
});
