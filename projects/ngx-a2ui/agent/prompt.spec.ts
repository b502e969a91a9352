/** @jest-environment node */
import { toCatalogPrompt } from 'ngx-a2ui/agent';
import { basicComponents, basicSchema, createA2uiMessageParser } from 'ngx-a2ui/protocol';
import { toCatalogJsonSchema, validateA2uiMessages } from 'ngx-a2ui/validate';
import { officialSchemas } from '../../../test/official-schemas';
import { order, shopSchema } from '../../../test/shop-schema';

const only = (...components) => ({ id: 'own', components, functions: [] });

function exampleIn(catalog, version?) {
  const parser = createA2uiMessageParser();
  return [...parser.push(toCatalogPrompt(catalog, { version })), ...parser.flush()];
}

it.each([
  ['the basic catalog', basicSchema],
  ['an extended catalog', shopSchema],
  ['a catalog from scratch', only(basicComponents.Card, order)],
])('gives an example that is valid in %s', (_, catalog) => {
  for (const version of ['v0.9', '1.0']) {
    const messages = exampleIn(catalog, version);
    expect([messages.length, validateA2uiMessages(messages, { catalogs: [catalog] })]).toEqual([3, []]);
    expect(
      messages.every(officialSchemas(toCatalogJsonSchema(catalog, { version }), version).isServerMessage),
    ).toBe(true);
  }
});

it('makes an example from any one type that needs no child', () => {
  const without = basicSchema.components.filter((type) => exampleIn(only(type)).length === 0);
  expect(without.map(({ name }) => name)).toEqual(['Card', 'Tabs', 'Modal', 'Button']);
});

it('has one line for each component and function', () => {
  const names = toCatalogPrompt(shopSchema).match(/(?<=^- )\w+(?= \{|\()/gm);
  expect(names).toEqual([...shopSchema.components, ...shopSchema.functions].map(({ name }) => name));
});

it.each([
  'catalogId: "https://example.com/shop.json"',
  'label: ~string /* What is ordered. */',
  'due?: ~string<date>',
  'count?: ~integer>=1 = 1 /* two-way */',
  'step?: number>=0.5',
  'size?: "small"|"large" = "small"',
  'parts: [{name: ~string, body?: Id}, ... at least 1]',
  'price?: ~number|~string|{from: ~number}|Binding',
  'notes?: Children, buy: Action, checks?: Checks} An order line.',
  '- first(of: ~string[], or?: ~any): any. The first item.',
  'Needs min or max.',
  'Only in an Action.',
])('says %s', (words) => {
  expect(toCatalogPrompt(shopSchema)).toContain(words);
});

it('teaches each version only what it has', () => {
  const [first] = shopSchema.functions.slice(-1);
  const functions = [
    ...shopSchema.functions,
    { ...first, allowedCallers: 'agentOnly' },
    { ...first, name: 'ask', remote: true },
  ];
  const [older, newer] = ['v0.9', '1.0'].map((version) =>
    toCatalogPrompt({ ...shopSchema, functions }, { version }),
  );
  const found = (prompt) =>
    [
      '"h1"',
      'validationRegexp',
      '{"path"',
      'placeholder',
      '@checks',
      '{"@path"',
      'callRendererFunction',
      'You run it.',
    ].filter((word) => prompt.includes(word));
  expect(found(older)).toEqual(['"h1"', 'validationRegexp', '{"path"']);
  expect(found(newer)).toEqual(['placeholder', '@checks', '{"@path"', 'callRendererFunction', 'You run it.']);
});
