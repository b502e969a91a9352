/** @jest-environment node */
import { basicSchema, defineAgentFunction, prop, updateComponents } from 'ngx-a2ui/protocol';
import { toCatalogJsonSchema, toInlineCatalog, validateA2uiMessages } from 'ngx-a2ui/validate';
import { examples, examplesV1 } from '../../../test/examples';
import { basicSeeds, copy, mutants } from '../../../test/mutants';
import { officialSchemas, readSchema } from '../../../test/official-schemas';
import { order, shopSchema } from '../../../test/shop-schema';
import { findFaults } from './validate';

const alone = (component, version?) => updateComponents('s', [{ id: 'x', ...component }], { version });
const generated = (catalog, version?) =>
  officialSchemas(copy(toCatalogJsonSchema(catalog, { version })), version);
const value = { path: '/v' };

function expectAgreement(messages, judge, oracle) {
  const verdicts = messages.map(oracle);
  const wrong = messages.filter((message, index) => judge(message) !== verdicts[index]);
  expect(wrong.slice(0, 3).map((message) => JSON.stringify(message))).toEqual([]);
  // Both verdicts have to be common for the agreement to mean anything.
  for (const verdict of [true, false]) {
    expect(verdicts.filter((one) => one === verdict).length).toBeGreaterThan(messages.length / 20);
  }
}

describe.each([
  ['v0.9', examples],
  ['1.0', examplesV1],
])('the generated basic schema of %s', (version, all) => {
  const { isServerMessage } = generated(basicSchema, version);
  const official = officialSchemas(undefined, version);
  const messages = all.flatMap((example) => example.messages);

  it('judges each official example as the official one does', () => {
    expect(messages.map(isServerMessage)).toEqual(messages.map(official.isServerMessage));
  });

  it('judges 8,000 mutations as the official one does', () => {
    expectAgreement(mutants(basicSeeds(version), 8000), isServerMessage, official.isServerMessage);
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
  const lines = [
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
  ];

  it.each(['v0.9', '1.0'])('agrees in %s with validateA2uiMessages on 6,000 mutations', (version) => {
    const orders = lines.map((line) => alone(line, version));
    const options = { catalogs: [shopSchema], partial: true };
    expect(orders.flatMap((message) => validateA2uiMessages(message, options))).toEqual([]);
    // The validator also finds faults that no schema can see, such as a call of the wrong unstated type.
    const hasShape = (message) => !findFaults([message], options).some(({ shape }) => shape);
    expectAgreement(
      [...orders, ...mutants([orders], 6000)],
      generated(shopSchema, version).isServerMessage,
      hasShape,
    );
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

it('describes a catalog for 1.0 as the official schemas ask, with what only 1.0 has', () => {
  const lookUp = defineAgentFunction({ name: 'lookUp', description: '', args: {}, returns: 'string' });
  const catalog = {
    ...shopSchema,
    components: [
      ...shopSchema.components,
      { ...order, allowedParents: ['List'] },
      { ...order, name: 'Surface' },
    ],
    functions: [
      ...shopSchema.functions,
      lookUp,
      { ...lookUp, name: 'size', remote: false, allowedCallers: 'agentOnly' },
    ],
  };
  const inline = toInlineCatalog(catalog, { version: '1.0' });
  const capabilities = { '1.0': { supportedCatalogIds: [catalog.id], inlineCatalogs: [inline] } };
  expect(officialSchemas(undefined, '1.0').errorsIn('renderer_capabilities.json', capabilities)).toEqual([]);
  expect(inline).toMatchObject({
    protocolVersion: '1.0',
    components: { Order: { allowedParents: ['List'] } },
    functions: {
      size: { allowedCallers: 'agentOnly' },
      email: { returnType: 'validationResult' },
      openUrl: { requiresUserActivation: true },
    },
  });
  expect(toInlineCatalog(catalog).functions.map(({ name }) => name)).toEqual(
    shopSchema.functions.map(({ name }) => name),
  );
});
