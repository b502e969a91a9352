import { effect } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { createA2uiStore } from 'ngx-a2ui';
import { bind, button, column, create, field, renderTag, text, update, write } from '../../../../test/render';

const note = { id: 'note', component: 'TextField', label: 'Note', value: '' };
const stream = [
  create({ sendDataModel: true }),
  update([
    column('root', ['name', 'city', 'note', 'go']),
    field('name', 'Name', '/name'),
    field('city', 'City', '/city'),
    note,
    ...button('go', 'Go'),
  ]),
  write('/', { name: '', city: '' }),
  write('/name', 'A'),
];

async function show(fill) {
  const store = createA2uiStore();
  fill(store);
  return { store, ...(await renderTag({ inputs: { store } })) };
}

async function draft() {
  const tag = await show((store) => store.apply(stream));
  await tag.user.type(tag.getByLabelText('City'), 'Oslo');
  await tag.user.click(tag.getByRole('button'));
  await tag.user.type(tag.getByLabelText('Name'), 'da');
  await tag.user.type(tag.getByLabelText('Note'), 'Hi');
  return JSON.stringify(tag.store.snapshot());
}

it("brings back the surfaces with the user's edits, which are still told from the agent's data", async () => {
  const saved = await draft();
  const tag = await show((store) => store.restore(saved));
  expect(['Name', 'City', 'Note'].map(tag.value)).toEqual(['Ada', 'Oslo', 'Hi']);
  expect(JSON.stringify(tag.store.snapshot())).toBe(saved);
  tag.store.apply(stream);
  expect(tag.store.metadata().a2uiClientDataModel.surfaces).toEqual({ s: { name: 'Ada', city: '' } });
  tag.store.surface('s').reset();
  expect(tag.store.surface('s').data()).toEqual({ name: 'A', city: '' });
});

it('opens version 1 of the format', async () => {
  const saved = {
    format: 'ngx-a2ui/snapshot',
    version: 1,
    surfaces: [
      {
        creation: {
          version: 'v0.9',
          createSurface: {
            surfaceId: 's',
            catalogId: 'https://a2ui.org/specification/v0_9/catalogs/basic/catalog.json',
          },
        },
        components: [
          { id: 'root', component: 'Column', children: [] },
          { id: 'root', component: 'Column', children: ['name', 'note'] },
          { id: 'name', component: 'TextField', label: 'Name', value: { path: '/name' } },
          { id: 'note', component: 'TextField', label: 'Note', value: '' },
        ],
        data: { name: 'A', step: 2 },
        edits: [{ path: '/name', value: 'Ada', sent: false }],
        unbound: [{ scope: '', id: 'note', prop: 'value', value: 'Hi', over: '' }],
        secrets: ['/pin'],
        writes: [],
      },
    ],
  };
  const tag = await show((store) => store.restore(saved));
  expect([tag.value('Note'), tag.store.surface('s').data(), tag.problems]).toEqual([
    'Hi',
    { name: 'Ada', step: 2 },
    [],
  ]);
  expect(tag.store.snapshot()).toEqual(saved);
});

describe('a secret', () => {
  const obscured = { variant: 'obscured' };

  it('is left out even after its step is gone, and after a restore', async () => {
    const components = [
      column('root', ['pin', 'loose', 'rows']),
      field('pin', 'Pin', '/login/pin', obscured),
      { ...note, id: 'loose', label: 'Loose', value: 'SECRET', ...obscured },
      column('rows', { componentId: 'key', path: '/rows' }),
      field('key', 'Key', 'key', obscured),
    ];
    const tag = await show((store) =>
      store.apply([create(), update(components), write('/', { rows: [{ n: 1, key: 'SECRET' }] })]),
    );
    for (const label of ['Pin', 'Loose', 'Key']) await tag.user.type(tag.getByLabelText(label), 'SECRET');
    tag.store.apply(update(['root', 'pin', 'loose', 'key'].map((id) => text(id, 'Done'))));
    tag.store.surface('s').setValue({
      login: { pin: 'SECRET', user: 'ada' },
      rows: [
        { n: 1, key: 'SECRET' },
        { n: 2, key: 'SECRET' },
      ],
    });
    const saved = JSON.stringify(tag.store.snapshot());
    expect(saved).not.toContain('SECRET');

    const next = createA2uiStore();
    next.restore(saved);
    expect(next.surface('s').data()).toEqual({ login: { user: 'ada' }, rows: [{ n: 1 }, { n: 2 }] });
    next.apply(write('/login/pin', 'SECRET'));
    expect(JSON.stringify(next.snapshot())).not.toContain('SECRET');
  });

  it('is left out when its row has moved from the index that was bound', () => {
    const [store, row] = [createA2uiStore(), { id: 'a', pin: 'SECRET' }];
    store.apply([create(), update([field('root', 'Pin', '/rows/0/pin', obscured)]), write('/rows', [row])]);
    store.apply(write('/rows', [{ id: 'b' }, row]));
    expect(JSON.stringify(store.snapshot())).not.toContain('SECRET');
  });

  it('is left out of a store that no tag has shown', () => {
    const store = createA2uiStore();
    store.apply([
      create(),
      update([field('root', 'Pin', '/pin', obscured)]),
      update([text('root', bind('/pin'))]),
      write('/pin', 'SECRET'),
    ]);
    expect(JSON.stringify(store.snapshot())).not.toContain('SECRET');
  });
});

it.each([
  ['cut short', (saved) => saved.slice(0, -9), /JSON/],
  ['of another kind', () => '{"a":1}', /not an ngx-a2ui snapshot/],
  ['missing', () => null, /not an ngx-a2ui snapshot/],
  ['newer', (saved) => saved.replace('"version":1', '"version":2'), /version 2, from a newer release/],
  ['without its edits', (saved) => saved.replace('"edits"', '"edts"'), /"edits" is missing or malformed/],
  [
    'with an impossible edit',
    (saved) => saved.replace('"path":"/name","value"', '"path":"/city/x","value"'),
    /Cannot write/,
  ],
  ['with a bad second surface', (saved) => saved.replace(/]}$/, ',{}]}'), /"creation"/],
])('refuses a snapshot that is %s, and changes nothing', async (_, damage, message) => {
  const damaged = damage(await draft());
  const store = createA2uiStore();
  store.apply(stream);
  const before = store.snapshot();
  expect(() => store.restore(damaged)).toThrow(message);
  expect(store.snapshot()).toEqual(before);
});

it('is taken again by an effect after an edit of an unbound field, and after an action', async () => {
  const store = createA2uiStore();
  const note = { id: 'note', component: 'TextField', label: 'Note', value: '' };
  store.apply([create(), update([column('root', ['note', 'go']), note, ...button('go', 'Go')])]);
  const tag = await renderTag({ inputs: { store } });
  let saved;
  TestBed.runInInjectionContext(() => effect(() => ([saved] = store.snapshot().surfaces)));
  await tag.user.type(tag.getByLabelText('Note'), 'A');
  expect(saved.unbound).toMatchObject([{ value: 'A' }]);
  store.surface('s').prefill({ name: 'Ada' });
  await tag.user.click(tag.getByRole('button'));
  expect(saved.edits).toEqual([{ path: '/name', value: 'Ada', sent: true }]);
});
