// Seeded mutations of messages, for comparing two validators.
import { basicSchema, createSurface, updateComponents } from 'ngx-a2ui/protocol';
import { writeV1Value } from 'ngx-a2ui/protocol/internal';
import { examples, examplesV1 } from './examples';

export const copy = (value) => JSON.parse(JSON.stringify(value));

/** Gives a function that picks from a list, the same way on every run. */
export function picker(seed = 1) {
  return (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
}

function slots(parent) {
  if (typeof parent !== 'object' || !parent) return [];
  return Object.keys(parent).flatMap((key) => [[parent, key], ...slots(parent[key])]);
}

const value = { path: '/v' };
const conditions = [
  { call: 'numeric', args: { value, min: 1.5 } },
  { call: 'length', args: { value, max: 3 }, returnType: 'boolean' },
  { call: 'not', args: { value: { call: 'or', args: { values: [true, value] } } } },
];
const checks = conditions.map((condition) => ({ condition, message: 'm' }));
// prettier-ignore
const ODDITIES = [
  null, true, 0, -1, 2.5, '', 'text', 'string', 'h1', '09:00', '2023-02-29', [], ['a'], [1], {}, value, ...conditions,
];

/** What the official examples leave out. */
function rarities(version) {
  const alone = (component) => updateComponents('s', [{ id: 'x', ...component }], { version });
  const open = (url) => ({
    component: 'Button',
    child: 'a',
    action: { functionCall: { call: 'openUrl', args: { url } } },
  });
  const shared = [
    { version, deleteSurface: { surfaceId: 's' } },
    { version, updateDataModel: { surfaceId: 's', path: '/a', value: 1 } },
    alone({ component: 'Icon', name: { svgPath: 'M0 0' }, accessibility: { label: 'a' }, weight: 1 }),
    alone({ component: 'DateTimeInput', value, min: '2024-02-29', max: '2025-01-01T10:00:00Z' }),
    alone({ component: 'Slider', value, max: 5, checks }),
    alone(open('tel:1')),
  ];
  const theme = { primaryColor: '#00bfff', iconUrl: 'https://example.com/a.png', agentDisplayName: 'A' };
  if (version !== '1.0') return [...shared, createSurface('s', { theme })];
  const metadata = { extensions: { größe: 1 } };
  const components = [{ id: 'root', component: 'Text', text: value }];
  const created = createSurface('s', { version, components, dataModel: { v: 1 }, metadata });
  const { catalogId } = created.createSurface;
  const index = { call: '@index', args: { offset: 1 } };
  const context = { thing: { '@@type': 'a', inner: { value } }, index, list: [value] };
  const callFunction = writeV1Value({ ...conditions[0], catalogId });
  return [
    ...shared,
    created,
    { version, callRendererFunction: { functionCallId: '1', surfaceId: 's', callFunction } },
    { version, agentFunctionResponse: { functionCallId: '1', value: null } },
    { version, agentFunctionResponse: { functionCallId: '1', error: { code: 'X', message: 'm' } } },
    alone(open(value)),
    alone({ component: 'Icon', name: { svgPath: value }, '@catalogId': catalogId, '@metadata': metadata }),
    alone({
      component: 'Video',
      url: 'a',
      posterUrl: value,
      accessibility: { live: 'polite', hidden: value },
    }),
    alone({ component: 'Slider', value: index, max: 5, steps: 2, checks: [{ condition: value }] }),
    alone({
      component: 'TextField',
      label: 'a',
      value,
      placeholder: { call: 'formatDate', catalogId, args: { value: { a: 1 }, format: 'd' } },
    }),
    alone({ component: 'Button', child: 'a', action: { event: { name: 'a', userMessage: value, context } } }),
  ];
}

/** Valid messages of one component each, grouped by type, so that rare types are mutated as often as Text. */
export function basicSeeds(version) {
  const groups = new Map<unknown, object[]>(rarities(version).map((message, index) => [index, [message]]));
  const alone = (one) => ({ version, updateComponents: { surfaceId: 's', components: [one] } });
  for (const message of (version === '1.0' ? examplesV1 : examples).flatMap(({ messages }) => messages)) {
    for (const part of message.updateComponents?.components.map(alone) ?? [message]) {
      const type = part.updateComponents?.components[0].component ?? Object.keys(part).join();
      groups.set(type, [...(groups.get(type) ?? []), part]);
    }
  }
  return [...groups.values()];
}

export const MUTATIONS = ['drop', 'add', 'retype', 'swap', 'nest', 'rename'];

/** Copies of the seeds, each after one of the `first` mutations, and every fourth after any other too. */
export function mutants(seeds, count, first = MUTATIONS) {
  const pick = picker(1 + MUTATIONS.indexOf(first[0]));
  const spell = seeds[0][0].version === '1.0' ? writeV1Value : (same) => same;
  const donors = seeds.map((group) => group.flatMap(slots));
  const declared = [...basicSchema.components, ...basicSchema.functions].flatMap((entry) =>
    Object.keys(entry.props ?? entry.args),
  );
  const used = donors.flat().flatMap(([parent, key]) => (Array.isArray(parent) ? [] : key));
  const structural = [
    '@',
    '@type',
    '@@type',
    '@path',
    '@call',
    'path',
    'call',
    'returnType',
    'catalogId',
    'value',
    'error',
  ];
  const keys = [[...new Set([...declared, ...used])], declared, structural];
  const key = () => pick(pick(keys));
  const odd = () => copy(pick([spell, spell, (same) => same])(pick(ODDITIES)));
  const donor = ([parent, name] = pick(pick(donors))) => copy(parent[name]);
  const mutations = {
    drop: (parent, name) => (Array.isArray(parent) ? parent.splice(name, 1) : delete parent[name]),
    add: (parent) => (parent[Array.isArray(parent) ? parent.length : key()] = pick([donor, odd])()),
    retype: (parent, name) => (parent[name] = odd()),
    swap: (parent, name) => (parent[name] = donor()),
    nest(parent, name) {
      const call = spell({ call: pick(['required', 'not', 'email', 'formatString', 'formatNumber']) });
      const [path] = Object.keys(spell(value));
      parent[name] = pick([
        [parent[name]],
        { [path]: parent[name] },
        { ...call, args: { value: parent[name] } },
      ]);
    },
    rename(parent, name) {
      const moved = parent[name];
      mutations.drop(parent, name);
      parent[Array.isArray(parent) ? parent.length : pick([`${name}s`, 'constructor', key()])] = moved;
    },
  };
  return Array.from({ length: count }, (_, run) => {
    const message = copy(pick(pick(seeds)));
    mutations[pick(first)](...pick(slots(message)));
    if (run % 4 === 0) mutations[pick(MUTATIONS)](...pick(slots(message)));
    return message;
  });
}
