import { ICON_NAMES } from 'ngx-a2ui/protocol/internal';
import { fireEvent } from '@testing-library/dom';
import {
  bind,
  button,
  check,
  column,
  create,
  renderSurface,
  renderTag,
  text,
  update,
  write,
} from '../../../../test/render';

describe('Button', () => {
  it('says why it is refused, and sends once its check passes', async () => {
    const checks = [check('required', { value: bind('/v') }, 'Pick one first')];
    const { getByRole, user, actions, send } = await renderSurface(button('root', 'Go', {}, { checks }));
    const go = getByRole('button', { name: 'Go' });
    expect([go.getAttribute('type'), go.getAttribute('aria-disabled')]).toEqual(['button', 'true']);
    await user.click(go);
    expect(getByRole('button', { description: 'Pick one first' })).toBe(go);
    await send(write('/v', 'x'));
    await user.click(go);
    expect(actions).toMatchObject([{ name: 'root' }]);
    expect(go.hasAttribute('aria-disabled')).toBe(false);
  });

  it('is named after an icon only when that is all it shows', async () => {
    const icon = { id: 'icon', component: 'Icon', name: 'skipNext' };
    const [root, label] = button('root', 'Next');
    const { getByRole, send } = await renderSurface([{ ...root, child: 'icon' }, icon]);
    expect(getByRole('button', { name: 'skip next' })).toBeTruthy();
    await send(update([{ ...root, child: 'both' }, column('both', ['icon', label.id]), label]));
    expect(getByRole('button', { name: 'Next' })).toBeTruthy();
  });
});

it('draws each icon, other spellings, a path and a fallback', async () => {
  const { element, send } = await renderSurface([{ id: 'root', component: 'Icon', name: bind('/name') }]);
  const draw = async (name) => {
    await send(write('/name', name));
    return element.querySelector('path').getAttribute('d');
  };
  const fallback = await draw('constructor');
  expect(fallback).toMatch(/^M/);
  for (const name of ICON_NAMES) expect([fallback, null, '']).not.toContain(await draw(name));
  expect(await draw('shopping_cart')).toBe(await draw('shoppingCart'));
  expect(await draw({ svgPath: 'M0 0h9v9z' })).toBe('M0 0h9v9z');
});

it('replaces a broken Image with a named stand-in until its address changes', async () => {
  const image = { id: 'root', component: 'Image', url: bind('/url'), description: 'A cat' };
  const { getByRole, send, stable } = await renderSurface([image], { url: 'https://example.com/a.png' });
  const picture = () => getByRole('img', { name: 'A cat' });
  expect(picture().getAttribute('referrerpolicy')).toBe('no-referrer');
  fireEvent.error(picture());
  await stable();
  expect(picture().tagName).toBe('svg');
  await send(write('/url', 'https://example.com/b.png'));
  expect(picture().tagName).toBe('IMG');
});

it.each(['Image', 'Video', 'AudioPlayer'])('loads nothing for an %s with no address', async (component) => {
  const { element } = await renderSurface([{ id: 'root', component, url: bind('/missing') }]);
  expect(element.querySelector('svg, video, audio')).not.toBeNull();
  expect(element.querySelector('[src]')).toBeNull();
});

it('gives containers their roles, names and weights', async () => {
  const { getByRole, getAllByRole } = await renderSurface(
    [
      { id: 'root', component: 'Row', children: ['list', 'line'], accessibility: { label: 'Stock' } },
      { id: 'list', component: 'List', children: { componentId: 'item', path: '/items' }, weight: 2 },
      { id: 'line', component: 'Divider', axis: 'vertical' },
      text('item', bind('name')),
    ],
    { items: Array.from({ length: 70 }, (_, name) => ({ name })) },
  );
  expect((getByRole('group', { name: 'Stock' }).firstElementChild as HTMLElement).style.flexGrow).toBe('2');
  expect(getAllByRole('listitem')).toHaveLength(70);
  expect(getByRole('separator').getAttribute('aria-orientation')).toBe('vertical');
});

it('keeps the chosen tab when the agent puts another before it', async () => {
  const tabs = (...ids) => ({
    id: 'root',
    component: 'Tabs',
    tabs: ids.map((id) => ({ title: id, child: id })),
  });
  const panels = ['a', 'b', 'c'].map((id) => text(id, `Panel ${id}`));
  const { getByRole, getByText, user, send } = await renderSurface([tabs('a', 'b'), ...panels]);
  await user.click(getByRole('tab', { name: 'b' }));
  await send(update([tabs('c', 'a', 'b')]));
  expect(getByRole('tabpanel', { name: 'b' }).textContent).toBe('Panel b');
  expect(getByText('Panel a')).toBeTruthy();
});

it.each([
  ['#ff0000', '#ff0000'],
  ['red; background: url(https://example.com)', ''],
  [{}, ''],
])('takes only a colour from the primaryColor %j', async (primaryColor, applied) => {
  const { element, send, texts } = await renderTag();
  await send(create({ theme: { primaryColor, agentDisplayName: 'Ada' } }), update([text('root', 'Hi')]));
  expect(
    element.querySelector<HTMLElement>('a2ui-frame').style.getPropertyValue('--a2ui-theme-primary'),
  ).toBe(applied);
  expect(texts()).toEqual(['Ada', 'Hi']);
});

it('renders the content of a Modal when its trigger is pressed, and sends the action', async () => {
  const { getByRole, queryByRole, texts, user, actions } = await renderSurface([
    { id: 'root', component: 'Modal', trigger: 'open', content: 'terms' },
    ...button('open', 'Read'),
    text('terms', 'Terms', { variant: 'h2' }),
  ]);
  expect(texts()).toEqual(['Read']);
  await user.click(getByRole('button', { name: 'Read' }));
  expect(getByRole('dialog', { name: 'Terms' })).toBeTruthy();
  expect(actions).toMatchObject([{ name: 'open' }]);
  await user.click(getByRole('button', { name: 'Close' }));
  expect(queryByRole('dialog')).toBeNull();
});
