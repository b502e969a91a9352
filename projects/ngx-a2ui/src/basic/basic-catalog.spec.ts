import { basicCatalog } from 'ngx-a2ui';
import { ICON_NAMES } from 'ngx-a2ui/protocol/internal';
import { describeBehaviour, surfacesOf } from '../../../../test/behaviour';
import { bind, text, write } from '../../../../test/render';

const { show } = surfacesOf(basicCatalog);

describeBehaviour(basicCatalog);

it('draws each icon, other spellings, a path and a fallback', async () => {
  const { element, send, problems } = await show([{ id: 'root', component: 'Icon', name: bind('/name') }]);
  const draw = async (name) => {
    await send(write('/name', name));
    return element.querySelector('path').getAttribute('d');
  };
  const fallback = await draw('constructor');
  expect(fallback).toMatch(/^M/);
  for (const name of ICON_NAMES) expect([fallback, null, '']).not.toContain(await draw(name));
  expect(await draw('shopping_cart')).toBe(await draw('shoppingCart'));
  expect(await draw({ svgPath: 'M0 0h9v9z' })).toBe('M0 0h9v9z');
  expect(problems).toMatchObject([
    { componentId: 'root', message: expect.stringContaining('no icon "constructor"') },
  ]);
});

it.each([
  ['#ff0000', '#ff0000'],
  ['red; background: url(https://example.com)', ''],
  [{}, ''],
])('takes only a colour from the primaryColor %j', async (primaryColor, applied) => {
  const creation = { theme: { primaryColor, agentDisplayName: 'Ada' } };
  const { element, surface } = await show([text('root', 'Hi')], undefined, { creation });
  expect(
    element.querySelector<HTMLElement>('a2ui-frame').style.getPropertyValue('--a2ui-theme-primary'),
  ).toBe(applied);
  expect(await surface.getTexts()).toEqual(['Ada', 'Hi']);
});
