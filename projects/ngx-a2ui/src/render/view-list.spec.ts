import fc from 'fast-check';
import {
  bind,
  button,
  check,
  column,
  field,
  renderSurface,
  text,
  update,
  write,
} from '../../../../test/render';

const names = (count, from = 0) => Array.from({ length: count }, (_, i) => `Row ${from + i}`);
const rows = (labels) => labels.map((id) => ({ id }));

describe('a list that takes long to build', () => {
  // Each look at the clock finds that 20 ms have passed.
  beforeEach(() => {
    let now = 0;
    jest.spyOn(performance, 'now').mockImplementation(() => (now += 20));
  });
  afterEach(() => jest.restoreAllMocks());
  const list = [column('root', { componentId: 'row', path: '/rows' }), text('row', bind('id'))];

  it('shows its first rows at once, and the rest before the page is stable', async () => {
    const tag = await renderSurface(list);
    tag.stream.next(write('/rows', rows(names(300))));
    tag.fixture.detectChanges();
    const first = tag.texts();
    expect([first.length > 0, first.length < 300, first]).toEqual([true, true, names(first.length)]);
    await tag.stable();
    expect(tag.texts()).toEqual(names(300));
  });

  it('takes updates meanwhile, and can be removed', async () => {
    const tag = await renderSurface(list);
    for (const labels of [names(300), ['Head', ...names(200, 10)], ['Head', ...names(400, 5)]]) {
      tag.stream.next(write('/rows', rows(labels)));
      tag.fixture.detectChanges();
    }
    await tag.stable();
    expect(tag.texts()).toEqual(['Head', ...names(400, 5)]);
    tag.stream.next(write('/rows', rows(names(300, 1000))));
    tag.fixture.detectChanges();
    await tag.send(update([text('root', 'Gone')]));
    expect(tag.texts()).toEqual(['Gone']);
  });

  it('can focus a failing field that is not built yet', async () => {
    const checks = [check('required', { value: bind('n') }, 'Needed')];
    const tag = await renderSurface([list[0], field('row', bind('id'), 'n', { checks })]);
    tag.stream.next(write('/rows', [...names(99).map((id) => ({ id, n: 1 })), { id: 'Last' }]));
    tag.fixture.detectChanges();
    tag.fixture.componentInstance.revealErrors();
    await tag.stable();
    expect(document.activeElement).toBe(tag.getByLabelText('Last'));
  });
});

describe('when the focused control is removed', () => {
  it('goes on from the start of the next step', async () => {
    const tag = await renderSurface([
      column('root', ['title', 'a', 'next']),
      text('title', 'Claim'),
      field('a', 'A', '/a'),
      ...button('next', 'Next'),
    ]);
    await tag.user.click(tag.getByRole('button'));
    await tag.send(
      update([
        column('root', ['title', 'step', 'b', 'done']),
        text('step', 'Step 2'),
        field('b', 'B', '/b'),
        ...button('done', 'Done'),
      ]),
    );
    expect(document.activeElement).toBe(tag.getByText('Step 2'));
    await tag.user.tab();
    expect(document.activeElement).toBe(tag.getByLabelText('B'));
  });

  it('goes on from the next row', async () => {
    const tag = await renderSurface(
      [column('root', { componentId: 'row', path: '/rows' }), ...button('row', bind('id'))],
      { rows: rows(names(3)) },
    );
    await tag.user.click(tag.getByText('Row 1'));
    await tag.send(write('/rows', rows(['Row 0', 'Row 2'])));
    expect(document.activeElement.textContent).toBe('Row 2');
  });
});

it('keeps widgets, templates and components in order through any change of children', async () => {
  const kinds = [
    (id) => text(id, id),
    (id) => ({ id, component: 'Button', text: id, action: 'go' }),
    (id) => ({ id, component: 'CheckBox', label: id, value: false }),
    (id) => text(id, id, { accessibility: { live: 'polite' } }),
    (id) => ({ id, component: 'ChoicePicker', label: id, options: [], value: [] }),
    (id) => ({ id, component: 'List', children: [text(`${id} item`, id)] }),
    (id) => column(id, [text(`${id} inner`, id)]),
  ];
  const ids = names(40);
  const change = fc.record({
    children: fc.shuffledSubarray(ids),
    length: fc.constantFrom(3, 9, 40),
    retyped: fc.array(fc.tuple(fc.constantFrom(...ids), fc.constantFrom(...kinds)), { maxLength: 1 }),
  });
  const tag = await renderSurface([column('root', []), ...ids.map((id, i) => kinds[i % kinds.length](id))]);
  for (const { children, length, retyped } of fc.sample(change, { seed: 5, numRuns: 80 })) {
    const shown = children.slice(0, length);
    await tag.send(update([column('root', [...shown, 'awaited']), ...retyped.map(([id, kind]) => kind(id))]));
    expect(tag.texts()).toEqual(shown);
  }
  expect(tag.problems).toEqual([]);
});
