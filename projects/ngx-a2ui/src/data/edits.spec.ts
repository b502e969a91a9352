import {
  bind,
  button,
  column,
  create,
  field,
  renderSurface,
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
