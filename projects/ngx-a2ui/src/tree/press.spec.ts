import { bind, button, check, column, field, renderSurface, write } from '../../../../test/render';

const primary = { variant: 'primary' };
const needed = (path) => ({ checks: [check('required', { value: bind(path) }, 'Needed')] });
const form = (...more) => [
  column('root', [
    'name',
    'notes',
    'back',
    'go',
    ...more.filter(({ component }) => component !== 'Text').map(({ id }) => id),
  ]),
  field('name', 'Name', '/name'),
  field('notes', 'Notes', '/notes', { variant: 'longText' }),
  ...button('back', 'Back'),
  ...button('go', 'Go', { name: bind('/name') }, primary),
  ...more,
];
const names = ({ actions }) => actions.map(({ name }) => name);

describe('Enter', () => {
  async function inHostForm(components) {
    const tag = await renderSurface(components);
    const host = document.createElement('form');
    const submitted = jest.fn((event) => event.preventDefault());
    host.addEventListener('submit', submitted);
    tag.element.replaceWith(host);
    host.append(tag.element, Object.assign(document.createElement('button'), { type: 'submit' }));
    return { ...tag, submitted };
  }

  it("presses the one primary Button from a single-line field, and never submits the host's form", async () => {
    const tag = await inHostForm(form());
    await tag.user.type(tag.getByLabelText('Notes'), 'a{Enter}b');
    await tag.user.type(tag.getByLabelText('Name'), 'Ada{Enter}');
    expect([names(tag), tag.actions[0].context, tag.value('Notes')]).toEqual([
      ['go'],
      { name: 'Ada' },
      'a\nb',
    ]);
    expect(tag.submitted).not.toHaveBeenCalled();
  });

  it('does nothing when there are two', async () => {
    const tag = await inHostForm(form(...button('pay', 'Pay', {}, primary)));
    await tag.user.type(tag.getByLabelText('Name'), '{Enter}');
    expect([names(tag), tag.submitted.mock.calls]).toEqual([[], []]);
  });
});

it('sends one action for a double click, and two for two clicks', async () => {
  const tag = await renderSurface(form());
  await tag.user.dblClick(tag.getByRole('button', { name: 'Go' }));
  await tag.user.click(tag.getByRole('button', { name: 'Back' }));
  await tag.user.keyboard('{Enter}');
  expect(names(tag)).toEqual(['go', 'back', 'back']);
});

it('locks inputs and actions while it is disabled', async () => {
  const tag = await renderSurface(form());
  await tag.set({ disabled: true });
  await tag.user.type(tag.getByLabelText('Name'), 'Ada');
  await tag.user.click(tag.getByRole('button', { name: 'Back' }));
  expect([tag.value('Name'), names(tag)]).toEqual(['', []]);
  await tag.set({ disabled: false });
  await tag.user.click(tag.getByRole('button', { name: 'Back' }));
  expect(names(tag)).toEqual(['back']);
});

it('reveals a failing field on another tab, inside tabs', async () => {
  const tabs = (id, first, second) => ({
    id,
    component: 'Tabs',
    tabs: [
      { title: `${id} 1`, child: first },
      { title: `${id} 2`, child: second },
    ],
  });
  const tag = await renderSurface([
    tabs('root', 'go', 'inner'),
    tabs('inner', 'city', 'name'),
    field('city', 'City', '/city'),
    field('name', 'Name', '/name', needed('/name')),
    ...button('go', 'Go', { name: bind('/name') }, primary),
  ]);
  await tag.user.click(tag.getByRole('button'));
  const name = tag.getByRole('textbox', { name: 'Name', description: 'Needed' });
  expect([document.activeElement, name.getAttribute('aria-required'), tag.actions]).toEqual([
    name,
    'true',
    [],
  ]);
});

describe("a server's error", () => {
  it('shows at once, refuses the primary Button, and goes with the next edit', async () => {
    const tag = await renderSurface(form(), { name: 'Ada' });
    const surface = tag.fixture.componentInstance.surface();
    surface.setErrors({ '/name': 'Taken' });
    await tag.user.click(tag.getByRole('button', { name: 'Go' }));
    expect(tag.getByRole('textbox', { description: 'Taken' })).toBe(document.activeElement);
    expect([surface.errors(), tag.actions]).toEqual([{ '/name': ['Taken'] }, []]);
    await tag.user.type(tag.getByLabelText('Name'), '!{Backspace}{Enter}');
    expect([surface.errors(), tag.queryByText('Taken'), names(tag)]).toEqual([{}, null, ['go']]);
  });

  it('about a missing value lasts through any number of other writes', async () => {
    const tag = await renderSurface(form());
    const surface = tag.fixture.componentInstance.surface();
    surface.setErrors({ '/consent': 'Needed' });
    await tag.send(Array.from({ length: 600 }, (_, n) => write('/n', n)));
    expect(surface.errors()).toEqual({ '/consent': ['Needed'] });
  });

  it('follows its row, and goes with it', async () => {
    const [a, b] = [
      { id: 'a', n: '1' },
      { id: 'b', n: '2' },
    ];
    const tag = await renderSurface(
      [column('root', { componentId: 'n', path: '/rows' }), field('n', bind('id'), 'n')],
      { rows: [a, b] },
    );
    const surface = tag.fixture.componentInstance.surface();
    surface.setErrors({ '/rows/1/n': ['Too many'] });
    await tag.send(write('/rows', [b, a]));
    expect([surface.errors(), tag.texts()]).toEqual([{ '/rows/0/n': ['Too many'] }, ['b', 'Too many', 'a']]);
    await tag.send(write('/rows', [a]));
    expect(surface.errors()).toEqual({});
  });
});

it('shows and focuses what fails on revealErrors(), in translated wording', async () => {
  const components = [field('root', 'Name', '/name', { checks: [{ condition: bind('/name') }] })];
  const tag = await renderSurface(components, {}, { options: { labels: { invalid: 'Ugyldig' } } });
  expect(tag.fixture.componentInstance.revealErrors()).toBe(true);
  await tag.stable();
  expect(tag.getByRole('textbox', { description: 'Ugyldig' })).toBe(document.activeElement);
});
