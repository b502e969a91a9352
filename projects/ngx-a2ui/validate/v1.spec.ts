/** @jest-environment node */
import {
  BASIC_CATALOG_ID,
  basicSchema,
  createSurface,
  defineFunction,
  prop,
  updateComponents,
  updateDataModel,
} from 'ngx-a2ui/protocol';
import { validateA2uiMessages } from 'ngx-a2ui/validate';

const version = '1.0';
const declare = (name, allowedCallers) =>
  defineFunction({ name, description: '', args: {}, returns: 'string', allowedCallers, call: () => '' });
const menus = {
  id: 'menus',
  components: [
    {
      name: 'Menu',
      description: '',
      props: { children: prop.children() },
      allowedChildren: ['Item'],
      allowedParents: ['Surface'],
    },
    { name: 'Item', description: '', props: {}, allowedParents: ['Menu'] },
  ],
  functions: [declare('size', 'agentOnly'), declare('now', 'rendererOrAgent'), declare('own', undefined)],
};
const said = (messages) =>
  validateA2uiMessages(messages, { catalogs: [basicSchema, menus] }).map(({ message }) => message);
const create = (...components) => createSurface('s', { version, components });
const text = (value, id = 'root') => ({ id, component: 'Text', text: value });
const column = (children) => ({ id: 'root', component: 'Column', children });
const menu = (...children) => ({ id: 'root', component: 'Menu', '@catalogId': 'menus', children });
const item = (id) => ({ id, component: 'Item', '@catalogId': 'menus' });
const format = (value, id?) => text({ call: 'formatString', args: { value } }, id);
const ask = (name) => ({
  version,
  callRendererFunction: { functionCallId: '1', callFunction: { '@call': name, catalogId: 'menus' } },
});
const raw = (component) => ({ version, createSurface: { surfaceId: 's', components: [component] } });
const press = (context) => ({
  id: 'root',
  component: 'Button',
  child: 'a',
  action: { event: { name: 'a', context } },
});

it.each([
  ['mixed catalogs', create(menu('a'), item('a'))],
  ["another catalog's function", create(text({ call: 'now', catalogId: 'menus' }))],
  [
    '@index in a template',
    create(column({ componentId: 'a', path: '/a' }), format('${@index(offset: 1)}', 'a')),
  ],
  ['literal objects', create(press({ a: { '@@type': 'x', path: '/a', b: { path: '/b' } } }), text('', 'a'))],
  ["the agent's calls", [ask('size'), ask('now')]],
  ['a delete', [create(text('')), updateDataModel('s', '/a', undefined, { version })]],
  ['both versions', [create(text('')), createSurface('t'), updateComponents('t', [text({ path: '/a' })])]],
])('accepts %s', (_, messages) => {
  expect(said(messages)).toEqual([]);
});

it.each([
  [{ ...create(text('')), version: 'v1.0' }, '"version" must be "1.0", not "v1.0"'],
  [{ ...ask('now'), version: 'v0.9' }, '"version" must be "1.0"'],
  [raw(text({ path: '/a' })), 'a {"@path"} binding or a {"@call"}, not an object'],
  [raw({ ...text(''), accessibility: {} }), 'did you mean "@accessibility"?'],
  [create({ ...text(''), variant: 'h1' }), 'must be one of "caption", "body"'],
  [create(press({ a: { b: { '@type': 'x' } } }), text('', 'a')), 'in a literal object, write "@@type"'],
  [
    raw({
      id: 'root',
      component: 'CheckBox',
      label: '',
      value: { '@call': 'required', args: { value: { path: '/a' } } },
    }),
    'write "@path" for a binding',
  ],
  [create(format('${@index()}')), 'calls "@index" outside a template'],
  [create(format('${formatDate(value: /a)}')), 'lacks "format"'],
  [create(text({ call: 'email', args: { value: '' } })), 'returns "validationResult"'],
  [create(text({ call: 'size', catalogId: 'menus' })), 'only the agent may call'],
  [ask('own'), 'only a component may call'],
  [create({ ...text(''), '@catalogId': BASIC_CATALOG_ID }), 'names the unknown catalog'],
  [create(menu('a'), text('', 'a')), 'refers to the Text "a", but Menu may hold only "Item"'],
  [create(column(['a']), item('a')), 'refers to the Item "a", which only "Menu" may hold'],
  [create(item('root')), 'cannot be the root'],
  [[create(text('')), updateDataModel('s', '/a', 1)], 'names a 1.0 surface'],
  [{ version, agentFunctionResponse: { functionCallId: '1' } }, 'exactly one of "value" and "error"'],
])('words the fault in %j', (messages, wording) => {
  expect(said(messages)).toEqual([expect.stringContaining(wording)]);
});
