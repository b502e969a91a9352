/** @jest-environment node */
import fc from 'fast-check';
import { basicSchema, createSurface, prop, updateComponents } from 'ngx-a2ui/protocol';
import { toCatalogJsonSchema, toInlineCatalog, validateA2uiMessages } from 'ngx-a2ui/validate';
import { examples } from '../../../test/examples';
import { officialSchemas, readSchema } from '../../../test/official-schemas';
import { order, shopSchema } from '../../../test/shop-schema';
import { findFaults } from './validate';

const copy = (value) => JSON.parse(JSON.stringify(value));
const alone = (component) => updateComponents('s', [{ id: 'x', ...component }]);
const generated = (catalog) => officialSchemas(copy(toCatalogJsonSchema(catalog)));
const official = officialSchemas();
const value = { path: '/v' };

const slots = (parent) =>
  typeof parent === 'object' && parent
    ? Object.keys(parent).flatMap((key) => [[parent, key], ...slots(parent[key])])
    : [];

/** Seeded copies of the messages, each with one key dropped, given another value, or added. */
function mutants(messages, numRuns) {
  const parts = messages.flatMap(slots);
  const odd = fc.constantFrom(
    null,
    true,
    0,
    -1,
    2.5,
    '',
    'string',
    '09:00',
    '2024-02-29',
    [],
    ['a'],
    [1],
    {},
    value,
  );
  const edits = fc.record({
    message: fc.constantFrom(...messages),
    at: fc.nat(),
    edit: fc.constantFrom('drop', 'replace', 'replace', 'add'),
    key: fc.constantFrom(
      ...new Set<string>(parts.filter(([at]) => !Array.isArray(at)).map(([, key]) => key)),
    ),
    other: fc.oneof(odd, fc.constantFrom(...parts.map(([parent, key]) => parent[key]))),
  });
  return fc.sample(edits, { seed: 1, numRuns, unbiased: true }).map(({ message, at, edit, key, other }) => {
    const mutant = copy(message);
    const all = slots(mutant);
    const [parent, own] = all[at % all.length];
    if (Array.isArray(parent))
      parent.splice(Number(own), Number(edit !== 'add'), ...(edit === 'drop' ? [] : [other]));
    else parent[edit === 'add' ? key : own] = edit === 'drop' ? undefined : other;
    return copy(mutant);
  });
}

function expectAgreement(messages, judge, oracle) {
  const verdicts = messages.map(oracle);
  const wrong = messages.filter((message, index) => judge(message) !== verdicts[index]);
  expect(wrong.slice(0, 3).map((message) => JSON.stringify(message))).toEqual([]);
  // Both verdicts have to be common for the agreement to mean anything.
  for (const verdict of [true, false]) {
    expect(verdicts.filter((one) => one === verdict).length).toBeGreaterThan(messages.length / 20);
  }
}

describe('the generated basic schema', () => {
  const { isServerMessage } = generated(basicSchema);
  const messages = examples.flatMap((example) => example.messages);

  it('judges each official example as the official one does', () => {
    expect(messages.map(isServerMessage)).toEqual(messages.map(official.isServerMessage));
  });

  it('judges 8,000 mutations as the official one does', () => {
    // One component for each type and set of props, so that rare types are mutated as often as Text.
    const components = messages.flatMap((message) => message.updateComponents?.components ?? []);
    const shapes = new Map(
      components.map((one) => [
        one.component +
          slots(one)
            .map(([, key]) => (isNaN(key) ? key : ''))
            .join(''),
        one,
      ]),
    );
    const conditions = [
      { call: 'numeric', args: { value, min: 1.5 } },
      { call: 'length', args: { value, max: 3 }, returnType: 'boolean' },
      { call: 'not', args: { value: { call: 'or', args: { values: [true, value] } } } },
    ];
    const rare = [
      { component: 'Icon', name: { svgPath: 'M0 0' }, accessibility: { label: 'a' }, weight: 1 },
      { component: 'DateTimeInput', value, min: '2024-02-29', max: '2025-01-01T10:00:00Z' },
      {
        component: 'Slider',
        value,
        max: 5,
        checks: conditions.map((condition) => ({ condition, message: 'm' })),
      },
      {
        component: 'Button',
        child: 'a',
        action: { functionCall: { call: 'openUrl', args: { url: 'tel:1' } } },
      },
    ];
    const theme = { primaryColor: '#00bfff', iconUrl: 'https://example.com/a.png', agentDisplayName: 'A' };
    const mutated = [
      ...mutants([...shapes.values()].map(alone), 6000),
      ...mutants([...rare.map(alone), createSurface('s', { theme })], 2000),
    ];
    expectAgreement(mutated, isServerMessage, official.isServerMessage);
  });
});

describe("a custom catalog's schema", () => {
  const first = { call: 'first', args: { of: ['a'], or: 1 } };
  const least = {
    component: 'Order',
    label: 'Bolts',
    parts: [{ name: value }],
    buy: { event: { name: 'buy' } },
  };
  const orders = [
    least,
    { ...least, label: { call: 'now' }, due: '2030-01-31', count: 2, step: 0.5, gift: true, size: 'large' },
    {
      ...least,
      picture: value,
      due: value,
      count: { ...first, returnType: 'number' },
      tags: first,
      codes: ['a'],
    },
    { ...least, extra: [1], raw: { a: null }, meta: { rank: 1, more: 2 }, price: { from: 1 }, notes: ['a'] },
    { ...least, price: first, notes: { componentId: 'a', path: '/a' }, parts: [{ name: 'a', body: 'b' }] },
    { ...least, price: 'free', buy: { functionCall: first }, checks: [{ condition: value, message: 'm' }] },
  ].map(alone);

  it('agrees with validateA2uiMessages on 6,000 mutations', () => {
    const options = { catalogs: [shopSchema], partial: true };
    expect(orders.flatMap((message) => validateA2uiMessages(message, options))).toEqual([]);
    // The validator also finds faults that no schema can see, such as a call of the wrong unstated type.
    const hasShape = (message) => !findFaults([message], options).some(({ shape }) => shape);
    expectAgreement([...orders, ...mutants(orders, 6000)], generated(shopSchema).isServerMessage, hasShape);
  });

  it('takes the last entry of a name, any name, and a catalog with no functions', () => {
    const type = (props) => ({ name: 'shop/Price tag', description: '', props });
    const components = [type({}), type({ text: prop.string() })];
    const { isServerMessage } = generated({ id: 'own', components, functions: [] });
    const verdicts = ['a', undefined, { call: 'now' }].map((text) =>
      isServerMessage(alone({ component: 'shop/Price tag', text })),
    );
    expect(verdicts).toEqual([true, false, false]);
  });
});

it('describes a catalog inline as the official capabilities schema asks, with schemas that stand alone', () => {
  const inline = copy(toInlineCatalog(shopSchema));
  const { ajv } = generated(shopSchema);
  const capabilities = { 'v0.9': { supportedCatalogIds: [shopSchema.id], inlineCatalogs: [inline] } };
  ajv.validate(readSchema('client_capabilities.json'), capabilities);
  expect(ajv.errors).toBeNull();
  const line = {
    id: 'x',
    component: order.name,
    label: 'Bolts',
    parts: [{ name: 'a' }],
    buy: { event: { name: 'buy' } },
  };
  expect([line, { ...line, count: 0 }].map((one) => ajv.validate(inline.components.Order, one))).toEqual([
    true,
    false,
  ]);
  expect(inline.functions.at(-1)).toMatchObject({
    name: 'first',
    returnType: 'any',
    parameters: { required: ['of'] },
  });
});
