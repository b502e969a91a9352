import { fireEvent } from '@testing-library/dom';
import fc from 'fast-check';
import {
  bind,
  button,
  column,
  create,
  field,
  renderSurface,
  renderTag,
  text,
  update,
  write,
} from '../../../../test/render';

const form = [
  column('root', ['name', 'city', 'go']),
  field('name', 'Name', '/form/name'),
  field('city', 'City', '/form/city'),
  ...button('go', 'Go', { form: bind('/form') }),
];

const surfaceOf = (tag) => tag.fixture.componentInstance.surface();

async function typed(data?) {
  const tag = await renderSurface(form, data);
  await tag.user.clear(tag.getByLabelText('Name'));
  await tag.user.type(tag.getByLabelText('Name'), 'Ada');
  return tag;
}

describe('an unsent edit', () => {
  it('survives initial data that arrives late', async () => {
    const tag = await typed();
    await tag.send(write('/', { form: { name: '', city: 'Oslo' } }));
    expect([tag.value('Name'), tag.value('City')]).toEqual(['Ada', 'Oslo']);
  });

  it('survives cumulative snapshots, even one that lacks its parent', async () => {
    const tag = await typed({ form: { name: '' } });
    await tag.send(write('/', {}), write('/', { form: { name: '', city: 'Oslo' } }));
    expect([tag.value('Name'), tag.value('City')]).toEqual(['Ada', 'Oslo']);
  });

  it('yields to a write at exactly its path, even of the old value', async () => {
    const tag = await typed({ form: { name: 'A' } });
    await tag.send(write('/form/name', 'A'));
    expect(tag.value('Name')).toBe('A');
  });

  it('yields to an ancestor write only when that changes what the agent had given', async () => {
    const tag = await typed({ form: { name: 'A' } });
    await tag.send(write('/form', { name: 'A', city: 'Oslo' }));
    expect(tag.value('Name')).toBe('Ada');
    await tag.send(write('/form', { name: 'B' }));
    expect(tag.value('Name')).toBe('B');
  });

  it("is the agent's to replace once an action has gone", async () => {
    const tag = await typed({ form: { name: '' } });
    await tag.user.click(tag.getByRole('button'));
    await tag.user.type(tag.getByLabelText('City'), 'Oslo');
    await tag.send(write('/', { form: { name: '' } }));
    expect([tag.value('Name'), tag.value('City')]).toEqual(['', 'Oslo']);
  });

  it('is not carried onto an object with another id', async () => {
    const tag = await typed({ form: { id: 1 } });
    await tag.send(write('/form', { id: 2 }));
    expect(tag.value('Name')).toBe('');
  });

  it('stays in an unbound field until the agent gives another literal', async () => {
    const literal = (value, label = 'Note') => ({ id: 'root', component: 'TextField', label, value });
    const tag = await renderSurface([literal('a')]);
    await tag.user.type(tag.getByLabelText('Note'), 'b');
    await tag.send(update([literal('a', 'Remark')]));
    expect(tag.value('Remark')).toBe('ab');
    await tag.send(update([literal('c')]));
    expect(tag.value('Note')).toBe('c');
  });
});

describe('an edit in a row', () => {
  const list = [column('root', { componentId: 'row', path: '/rows' }), field('row', bind('name'), 'note')];
  const edited = async (rows) => {
    const tag = await renderSurface(list, { rows });
    await tag.user.type(tag.getByLabelText('Lamp'), 'mine');
    const notes = () => tag.getAllByRole('textbox').map((input: HTMLInputElement) => input.value);
    return { ...tag, notes };
  };
  const [desk, lamp, sofa] = ['Desk', 'Lamp', 'Sofa'].map((name, id) => ({ id, name }));

  it('follows its id, with the focus', async () => {
    const tag = await edited([desk, lamp]);
    await tag.send(write('/rows', [lamp, sofa, desk]));
    expect(tag.notes()).toEqual(['mine', '', '']);
    expect(document.activeElement).toBe(tag.getByLabelText('Lamp'));
    await tag.user.keyboard('!');
    await tag.send(write('/', { rows: [desk, lamp] }));
    expect(tag.notes()).toEqual(['', 'mine!']);
  });

  it('goes with its row', async () => {
    const tag = await edited([desk, lamp]);
    await tag.send(write('/rows', [desk, sofa]));
    expect(tag.notes()).toEqual(['', '']);
    await tag.send(write('/rows', [desk]));
    expect(tag.notes()).toEqual(['']);
  });

  it('is dropped when its index is given to another record', async () => {
    const tag = await edited([desk, lamp]);
    await tag.send(write('/rows/1', sofa));
    expect(tag.notes()).toEqual(['', '']);
  });

  it('stays at its index without ids, as long as the record there is the same', async () => {
    const tag = await edited([{ name: 'Lamp', price: 1 }, { name: 'Desk' }]);
    await tag.send(write('/rows', [{ name: 'Lamp', price: 2 }, { name: 'Sofa' }]));
    expect(tag.notes()).toEqual(['mine', '']);
    await tag.send(write('/rows', [{ name: 'Sofa' }]));
    expect(tag.notes()).toEqual(['']);
  });

  it('does not bring back a row that the agent deletes', async () => {
    const tag = await edited([desk, lamp]);
    await tag.send(write('/rows/1'));
    expect(surfaceOf(tag).data()).toEqual({ rows: [desk, null] });
  });

  it.each([
    ['an object inside it', 'item/name', 'note', (name) => ({ item: { name }, count: 1 })],
    ['its first column', '0', '1', (name) => [name, '']],
  ])('is not carried onto a row that differs only in %s', async (_, label, note, row) => {
    const tag = await renderSurface([list[0], field('row', bind(label), note)], {
      rows: ['Desk', 'Lamp'].map(row),
    });
    await tag.user.type(tag.getByLabelText('Lamp'), 'mine');
    await tag.send(write('/rows', ['Desk', 'Lamp', 'Sofa'].map(row)));
    expect(tag.value('Lamp')).toBe('mine');
    await tag.send(write('/rows', ['Lamp', 'Desk'].map(row)));
    expect(tag.value('Desk')).toBe('');
  });

  it('stays when the agent takes up the name that the row was given', async () => {
    const tag = await edited([{ name: 'Lamp' }]);
    surfaceOf(tag).setValue({ rows: [{ name: 'Light', note: 'mine' }] });
    await tag.send(write('/rows', [{ name: 'Light' }]));
    expect(tag.notes()).toEqual(['mine']);
  });

  it('follows its row after the id was edited too', async () => {
    const tag = await renderSurface(
      [list[0], column('row', ['id', 'note']), field('id', 'Id', 'id'), field('note', bind('name'), 'note')],
      { rows: [desk, lamp] },
    );
    await tag.user.clear(tag.getAllByLabelText('Id')[1]);
    await tag.user.type(tag.getByLabelText('Lamp'), 'mine');
    await tag.send(write('/rows', [lamp, desk]), write('/rows', [lamp, desk]));
    expect([tag.value('Lamp'), tag.value('Desk')]).toEqual(['mine', '']);
  });

  it("outlasts the host's array that the row was in", async () => {
    const tag = await renderSurface(list, { rows: [desk] });
    surfaceOf(tag).setValue({ rows: [sofa, lamp, desk] });
    await tag.stable();
    await tag.user.type(tag.getByLabelText('Lamp'), 'mine');
    await tag.send(write('/', { rows: [lamp, desk] }));
    expect(surfaceOf(tag).data()).toEqual({ rows: [{ ...lamp, note: 'mine' }, desk] });
  });

  it('shares nothing with an equal row that takes its index', async () => {
    const rows = (...tags) => ({ rows: [desk, lamp].map((row, i) => ({ ...row, tags: tags[i] })) });
    const tag = await renderSurface(list, rows([], []));
    surfaceOf(tag).setValue(rows(['a'], []));
    await tag.send(write('/rows', rows([], ['a']).rows.reverse()), write('/rows/0/tags/1', 'b'));
    expect(
      surfaceOf(tag)
        .data()
        .rows.map(({ tags }) => tags),
    ).toEqual([['a', 'b'], ['a']]);
  });

  it('is spared by a prefill, which replaces an earlier one', async () => {
    const tag = await edited([desk, lamp]);
    surfaceOf(tag).prefill({ rows: [sofa], who: 'Ada' });
    surfaceOf(tag).prefill({ who: 'Grace' });
    expect(surfaceOf(tag).data()).toEqual({ rows: [desk, { ...lamp, note: 'mine' }], who: 'Grace' });
  });

  it.each([
    ['with ids', [desk, lamp], [{ id: 0 }, { id: 1, note: 'host' }]],
    ['without', [{ name: 'Desk' }, { name: 'Lamp' }], [{}, { note: 'host' }]],
  ])('from a prefill %s is merged into rows that come late', async (_, rows, given) => {
    const tag = await renderSurface(list);
    surfaceOf(tag).prefill({ rows: given });
    await tag.send(write('/', { rows }), write('/', { rows: [{ ...rows[0], price: 1 }, rows[1]] }));
    expect([tag.value('Desk'), tag.value('Lamp')]).toEqual(['', 'host']);
  });

  it("stays the host's when the id that it gave is another row's too", async () => {
    const tag = await renderSurface(list, { rows: [{}, { id: 2 }] });
    surfaceOf(tag).setValue({ rows: [{ id: 2, note: 'host' }, { id: 2 }] });
    await tag.send(write('/rows', [{ id: 1 }]), write('/rows', [{ id: 1 }]));
    expect(surfaceOf(tag).data()).toEqual({ rows: [{ id: 2, note: 'host' }] });
  });

  it('keeps to the rules for any sequence of edits, actions and writes of nested rows', async () => {
    const tag = await renderSurface([
      column('root', ['groups', 'go']),
      column('groups', { componentId: 'group', path: '/groups' }),
      column('group', { componentId: 'row', path: 'rows' }),
      field('row', bind('id'), 'note'),
      ...button('go', 'Go'),
    ]);
    const some = fc.shuffledSubarray([...'abc'], { minLength: 2 });
    const steps = fc.record({
      kind: fc.constantFrom(
        'type',
        'type',
        'type',
        'root',
        'root',
        'groups',
        'rows',
        'change',
        'exact',
        'send',
      ),
      at: fc.nat(),
      groups: some,
      rows: fc.tuple(some, some, some),
    });
    // What should show: each row has the agent's `note` and perhaps the user's.
    let model = [];
    const wire = (rows) => rows.map(({ id, note }) => ({ id, note }));
    const wireAll = () => model.map(({ id, rows }) => ({ id, rows: wire(rows) }));
    const resend = (group, letters) => ({
      id: group,
      rows: letters.map((letter) => {
        const old = model.flatMap(({ rows }) => rows).find(({ id }) => id === group + letter);
        return old && !old.sent ? old : { id: group + letter, note: old?.note ?? '' };
      }),
    });
    for (const [n, { kind, at, groups, rows }] of fc.sample(steps, { seed: 4, numRuns: 250 }).entries()) {
      const g = at % model.length;
      const r = (at >> 4) % model[g]?.rows.length;
      const row = model[g]?.rows[r];
      if (!row || kind === 'root' || kind === 'groups') {
        model = groups.map((id, i) => resend(id, rows[i]));
        await tag.send(kind === 'root' ? write('/', { groups: wireAll() }) : write('/groups', wireAll()));
      } else if (kind === 'type') {
        Object.assign(row, { typed: `user ${n}`, sent: false });
        fireEvent.input(tag.getByLabelText(row.id), { target: { value: row.typed } });
      } else if (kind === 'rows') {
        model[g] = resend(model[g].id, rows[0]);
        await tag.send(write(`/groups/${g}/rows`, wire(model[g].rows)));
      } else if (kind === 'send') {
        tag.getByText('Go').click();
        for (const each of model.flatMap((group) => group.rows)) each.sent = true;
      } else {
        model[g].rows[r] = { id: row.id, note: `agent ${n}` };
        const path = `/groups/${g}/rows/${r}`;
        await tag.send(
          kind === 'exact' ? write(`${path}/note`, `agent ${n}`) : write(path, model[g].rows[r]),
        );
      }
      await tag.stable();
      expect([...tag.element.querySelectorAll('input')].map(({ value }) => value)).toEqual(
        model.flatMap((group) => group.rows.map(({ typed, note }) => typed ?? note)),
      );
    }
  });
});

describe('a repeated createSurface', () => {
  it('changes nothing alone, or before an ordinary update', async () => {
    const tag = await typed({ form: { city: 'Oslo' } });
    await tag.send(create(), update([text('go-label', 'Send')]));
    expect([tag.value('Name'), tag.value('City'), tag.texts().at(-1)]).toEqual(['Ada', 'Oslo', 'Send']);
  });

  it('changes nothing when the whole stream is replayed', async () => {
    const stream = [
      create(),
      update(form),
      write('/', { form: { name: '' } }),
      write('/form/name', 'A'),
      update([column('root', ['name', 'go'])]),
    ];
    const tag = await renderSurface(form);
    await tag.send(stream.slice(2));
    await tag.user.type(tag.getByLabelText('Name'), 'da');
    await tag.send(stream);
    expect([tag.value('Name'), tag.texts()]).toEqual(['Ada', ['Name', 'Go']]);
    await tag.send(write('/form/name', 'A'));
    expect(tag.value('Name')).toBe('A');
  });

  const step = (name) => [create(), update([field('root', name, `/${name}`)]), write(`/${name}`, '')];

  it('keeps what is typed when a flow that reuses its id is replayed', async () => {
    const flow = [...step('a'), ...step('b'), ...step('c')];
    const tag = await renderTag();
    await tag.send(flow);
    await tag.user.type(tag.getByLabelText('c'), 'mine');
    await tag.send(flow);
    expect(tag.value('c')).toBe('mine');
  });

  it("leaves a server's errors behind with the old form", async () => {
    const tag = await renderSurface([field('root', 'Name', '/name')]);
    surfaceOf(tag).setErrors({ '/name': 'Needed' });
    await tag.send(step('a'));
    expect(surfaceOf(tag).errors()).toEqual({});
  });

  it.each([
    [1, 'Ada'],
    [2, 'Grace'],
  ])('carries an edit of record 1 to a new form for record %d as %j', async (id, name) => {
    const tag = await typed({ form: { id: 1 } });
    await tag.send(create(), update([field('root', 'Who', '/form/name')]));
    await tag.send(write('/', { form: { id, name: 'Grace' } }));
    expect(tag.value('Who')).toBe(name);
  });

  it.each([
    ['in one message', (components) => [update(components)]],
    ['one by one', (components) => components.map((component) => update([component]))],
  ])('starts afresh for other components %s, keeping unsent edits that they bind', async (_, pack) => {
    const tag = await typed({ form: { name: '' }, old: 'data' });
    await tag.user.type(tag.getByLabelText('City'), 'Oslo');
    const next = [
      column('root', ['who', 'send', 'city']),
      field('who', 'Who', '/form/name'),
      ...button('send', 'Send', { all: bind('/') }),
    ];
    await tag.send(create(), write('/step', 2), ...pack(next));
    await tag.user.click(tag.getByRole('button'));
    expect(tag.texts()).toEqual(['Who', 'Send']);
    expect(tag.actions[0].context).toEqual({ all: { step: 2, form: { name: 'Ada' } } });
  });
});
