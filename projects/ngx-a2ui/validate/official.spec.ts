import { BASIC_CATALOG_ID, parsePointer } from 'ngx-a2ui/protocol';
import { ENVELOPE_KEYS, valueAt } from 'ngx-a2ui/protocol/internal';
import { examples } from '../../../test/examples';
import { officialSchemas, readSchema } from '../../../test/official-schemas';
import { FORMATS } from './formats';
import { findFaults, validateA2uiMessages } from './validate';

const { ajv, isServerMessage, isClientMessage } = officialSchemas();
const copy = (value) => JSON.parse(JSON.stringify(value));
const update = (component) => ({
  version: 'v0.9',
  updateComponents: { surfaceId: 's', components: [component] },
});

let seed = 1;
const pick = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];

function slots(parent) {
  if (typeof parent !== 'object' || !parent) return [];
  return Object.keys(parent).flatMap((key) => [[parent, key], ...slots(parent[key])]);
}

// What the examples leave out.
const value = { path: '/v' };
const conditions = [
  { call: 'numeric', args: { value, min: 1.5 } },
  { call: 'length', args: { value, max: 3 }, returnType: 'boolean' },
  { call: 'not', args: { value: { call: 'or', args: { values: [true, value] } } } },
];
const theme = { primaryColor: '#00bfff', iconUrl: 'https://example.com/a.png', agentDisplayName: 'A' };
const extras = [
  { version: 'v0.9', createSurface: { surfaceId: 's', catalogId: BASIC_CATALOG_ID, theme } },
  { version: 'v0.9', deleteSurface: { surfaceId: 's' } },
  { version: 'v0.9', updateDataModel: { surfaceId: 's', path: '/a', value: 1 } },
  ...[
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
  ].map((component) => update({ id: 'x', ...component })),
];

// One component a message, grouped by type, so that rare types are mutated as often as Text.
const groups = new Map(extras.map((message, index) => [index, [message]]));
for (const message of examples.flatMap(({ messages }) => messages)) {
  for (const part of message.updateComponents?.components.map(update) ?? [message]) {
    const type = part.updateComponents?.components[0].component ?? Object.keys(part).join();
    groups.set(type, [...(groups.get(type) ?? []), part]);
  }
}
const seeds = [...groups.values()];
const donors = seeds.map((group) => group.flatMap(slots));
const declared = slots(readSchema('catalogs/basic/catalog.json'));
const keys = [
  ...new Set(
    declared.filter(([, key]) => key === 'properties').flatMap(([at]) => Object.keys(at.properties)),
  ),
];
const oddities = [
  null,
  true,
  0,
  -1,
  2.5,
  '',
  'text',
  'string',
  '09:00',
  '2023-02-29',
  [],
  ['a'],
  [1],
  {},
  value,
  ...conditions,
];

function donor() {
  const [parent, key] = pick(pick(donors));
  return copy(parent[key]);
}

const mutations = {
  drop: (parent, key) => (Array.isArray(parent) ? parent.splice(key, 1) : delete parent[key]),
  add: (parent) =>
    (parent[Array.isArray(parent) ? parent.length : pick(keys)] = pick([donor(), copy(pick(oddities))])),
  retype: (parent, key) => (parent[key] = copy(pick(oddities))),
  swap: (parent, key) => (parent[key] = donor()),
  nest: (parent, key, inner = parent[key]) =>
    (parent[key] = pick([
      [inner],
      { path: inner },
      { call: pick(['required', 'not', 'email', 'formatString', 'formatNumber']), args: { value: inner } },
    ])),
  rename(parent, key) {
    const moved = parent[key];
    mutations.drop(parent, key);
    parent[Array.isArray(parent) ? parent.length : pick([`${key}s`, 'constructor', pick(keys)])] = moved;
  },
};

it.each(examples)('judges the official example $name as Ajv does', ({ name, messages }) => {
  // This one uses component types that the basic catalog does not have.
  const valid = name !== 'native-grid';
  expect(messages.every(isServerMessage)).toBe(valid);
  const errors = validateA2uiMessages(messages);
  expect(errors.length === 0).toBe(valid);
  expect(errors.filter(({ message }) => !message.includes('unknown type'))).toEqual([]);
});

it.each(Object.keys(mutations))(
  'agrees with Ajv on 2,000 messages after a "%s", and points at what exists',
  (name) => {
    const wrong = [];
    let valid = 0;
    for (let run = 0; run < 2000; run++) {
      const message = copy(pick(pick(seeds)));
      mutations[name](...pick(slots(message)));
      if (run % 4 === 0) pick(Object.values(mutations))(...pick(slots(message)));
      const findings = findFaults([message], { partial: true });
      const expected = isServerMessage(message);
      valid += Number(expected);
      if (expected === findings.some(({ shape }) => shape))
        wrong.push({ json: JSON.stringify(message), findings });
      const body = message[ENVELOPE_KEYS.find((key) => key in message)];
      for (const error of validateA2uiMessages(message)) {
        const resolves = error.path === '' || valueAt(body, parsePointer(error.path)) !== undefined;
        const sendable = isClientMessage({ version: 'v0.9', error });
        if (!resolves || !sendable || error.message.includes('could not be read')) wrong.push(error);
      }
    }
    expect(wrong.slice(0, 3)).toEqual([]);
    // Both verdicts have to occur for the agreement to mean anything.
    expect(Math.min(valid, 2000 - valid)).toBeGreaterThan(20);
  },
);

it.each([
  ['date', ['2024-02-29', '1900-02-28', '0001-12-31']],
  ['time', ['17:30:00Z', '23:59:60Z', '08:05:09.25+05:30']],
  ['date-time', ['2025-12-31T17:30:00Z', '2016-12-31 18:59:60-0500']],
  ['uri', ['https://u:p@example.com:80/a%20b?q=1#top', 'mailto:a@b.c', 'http://[2001:db8::1]:8/x', 'a:b']],
])('agrees with Ajv on the format %s', (format, samples) => {
  const test = ajv.compile({ type: 'string', format });
  const texts = Array.from({ length: 2000 }, () => {
    const characters = [...pick(samples)];
    characters.splice(pick([...characters.keys()]), pick([0, 1]), pick(['', ...'012369:-+.TZ /%#?@[é']));
    return characters.join('');
  });
  expect([...samples, ...texts].filter((text) => FORMATS[format].test(text) !== test(text))).toEqual([]);
});
