import fc from 'fast-check';
import { BASIC_CATALOG_ID, basicSchema, defineFunction, prop } from 'ngx-a2ui/protocol';
import { validateA2uiMessages as validate } from 'ngx-a2ui/validate';

const message = (kind, body) => ({ version: 'v0.9', [kind]: { surfaceId: 's', ...body } });
const create = message('createSurface', { catalogId: BASIC_CATALOG_ID });
const update = (components) => message('updateComponents', { components });
const said = (messages, options?) => validate(messages, options).map((error) => error.message);
const surface = (...components) => said([create, update(components)]);
const column = (id, children) => ({ id, component: 'Column', children });
const text = (value, id = 'root') => ({ id, component: 'Text', text: value });
const format = (value) => text({ call: 'formatString', args: { value } });
const containing = (...parts) => parts.map((part) => expect.stringContaining(part));

it('gives the error in the shape of the protocol', () => {
  expect(validate([create, update([{ ...text('Hi'), variant: 'H1' }])])).toEqual([
    {
      code: 'VALIDATION_FAILED',
      surfaceId: 's',
      path: '/components/0/variant',
      message: 'In message 2 (updateComponents), Text "root", "variant" cannot be "H1"; did you mean "h1"?',
    },
  ]);
});

it('takes an array, a wrapper or one message, in either version', () => {
  const messages = [create, { ...update([text('Hi')]), version: 'v0.9.1' }];
  expect([...said(messages), ...said({ messages }), ...said(messages[1], { partial: true })]).toEqual([]);
});

it.each([
  [
    { id: 'root', component: 'Text' },
    'the component lacks "text"; add it as a string, a {"path"} binding or a {"call"}.',
  ],
  [{ id: 'root', component: 'Textfeild' }, 'names the unknown type "Textfeild"; did you mean "TextField"?'],
  [{ ...text('Hi'), varient: 'h1' }, '"varient" is not allowed; did you mean "variant"?'],
  [text(5), '"text" must be a string, a {"path"} binding or a {"call"}, not 5.'],
  [{ id: 'root', component: 'Icon', name: 'arrow_back' }, 'did you mean "arrowBack"?'],
  [column('root', [text('Hi')]), '"children[0]" must be the id of a component that is defined separately'],
  [column('root', ['gone']), '"children[0]" refers to "gone", which is not defined; add a component'],
  [column('root', ['root']), 'refers to "root", which then contains itself; remove the reference.'],
  [text('Hi', 'top'), 'the surface "s" has no component with the id "root"; give the top component that id.'],
  [text({ call: 'email', args: { value: 'a' } }), 'needs the type "string", but "email" returns "boolean"'],
  [format('${/a'), 'is not a valid template (expected "}" at position 4'],
  [format('${formatNumbr(value: 1)}'), 'unknown function "formatNumbr"; did you mean "formatNumber"?'],
  [format('${formatDate(value: /a)}'), 'in the template at "text.args.value", "args" lacks "format"'],
  [format("${openUrl(url: 'tel:1')}"), 'runs only from a press'],
  [
    { id: 'root', component: 'TextField', label: '', validationRegexp: '(' },
    '"validationRegexp" is not a pattern',
  ],
])('words the fault in %j', (component, wording) => {
  expect(surface(component)).toEqual(containing(wording));
});

it.each([
  ['text', 'must be a JSON object, not "text"'],
  [{ beginRendering: {} }, 'is A2UI v0.8'],
  [{ version: 'v0.9', updateComponent: {} }, 'did you mean "updateComponents"?'],
  [{ createSurface: create.createSurface }, 'lacks "version"'],
  [{ ...create, ...update([]) }, 'send each as a message of its own'],
  [message('createSurface', { catalogId: 'basic' }), `unknown catalog "basic"; use "${BASIC_CATALOG_ID}"`],
  [[create, create], 'creates "s" again'],
  [update([text('a'), text('b')]), '"id" is used twice'],
])('words the fault in the message %j', (input, wording) => {
  expect(said(input, { partial: true })).toEqual(containing(wording));
});

it('judges the final state of each surface', () => {
  const start = [create, update([column('root', ['a', 'root'])])];
  expect(said([...start, update([column('root', ['a'])]), update([text('Hi', 'a')])])).toEqual([]);
  expect(said([...start, message('deleteSurface', {})])).toEqual([]);
  expect(said([create])).toEqual(containing('no component with the id "root"'));
  expect(said(update([text('Hi')]))).toEqual(containing('send its createSurface first'));
  expect(said([create, update([column('a', ['b'])])], { partial: true })).toEqual([]);
});

it('allows recursion only where it goes deeper into the data', () => {
  const over = (id, componentId, path) => column(id, { componentId, path });
  const root = over('root', 'node', '/tree');
  expect(surface(root, over('node', 'node', 'kids'))).toEqual([]);
  for (const loop of [
    over('node', 'node', '/tree'),
    over('node', 'node', '.'),
    over('node', 'root', 'kids'),
  ]) {
    expect(surface(root, loop)).toEqual(containing('contains itself'));
  }
});

it('finds a cycle exactly when a component can reach itself', () => {
  const graphs = fc.array(fc.array(fc.nat(7), { maxLength: 2 }), { maxLength: 7, minLength: 1 });
  const property = fc.property(graphs, (edges) => {
    const walks = (from, steps) => steps === 0 || (edges[from] ?? []).some((next) => walks(next, steps - 1));
    const errors = said(update(edges.map((next, id) => column(`${id}`, next.map(String)))), {
      partial: true,
    });
    return errors.length > 0 === edges.some((_, id) => walks(id, 9));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it('uses the catalog that the surface names, or the first one', () => {
  const now = defineFunction({ name: 'now', description: '', args: {}, returns: 'number', call: () => 0 });
  const props = { value: prop.oneOf([prop.string(), prop.number()]) };
  const shop = { id: 'shop', components: [{ name: 'Price', description: '', props }], functions: [now] };
  const price = update([{ id: 'root', component: 'Price', value: { call: 'now' } }]);
  const catalogs = [basicSchema, shop];
  expect(said([message('createSurface', { catalogId: 'shop' }), price], { catalogs })).toEqual([]);
  expect(said([create, price], { catalogs })).toEqual(containing('unknown type "Price"'));
  expect(said(price, { catalogs: [shop], partial: true })).toEqual([]);
});

it('names the limit that is passed', () => {
  const chain = (length, times) =>
    Array.from({ length }, (_, at) =>
      column(at ? `${at}` : 'root', at + 1 < length ? Array(times).fill(`${at + 1}`) : []),
    );
  expect(surface(...chain(40, 2))).toEqual(containing('"nodes" limit'));
  expect(said([create, update(chain(20_000, 1))])).toEqual(containing('"depth" limit'));
  for (const name of ['components', 'messageSize', 'surfaces']) {
    expect(said([create, update(chain(2, 1))], { limits: { [name]: 0 } })[0]).toContain(`"${name}" limit`);
  }
});

it('survives circular, shared, endless and hostile input', () => {
  const circular = { call: 'not', args: {} };
  circular.args = { value: circular };
  const shared = Array.from({ length: 60 }).reduce((inner) => [inner, inner], 1);
  const options = { partial: true, limits: { messageSize: 100_000 } };
  expect(said(update([text(circular)]), options)).toEqual(containing('"depth" limit'));
  expect(said(message('updateDataModel', { value: shared }), options)).toEqual(
    containing('"messageSize" limit'),
  );
  expect(said(update(Array(2 ** 32 - 1)), options)).toEqual(containing('"messageSize" limit'));
  expect(validate(Array(2 ** 32 - 1))).toHaveLength(100);
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  expect(said(proxy)).toEqual(containing('could not be read'));
});
