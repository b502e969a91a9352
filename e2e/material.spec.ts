import type { Page } from '@playwright/test';
import { examples } from '../test/examples';
import { components, create, data, expect, Tag, test } from './fixtures';
import { form, overflow } from './gallery';

const text = (id: string, value: string, extra = {}) => ({ id, component: 'Text', text: value, ...extra });
const column = (id: string, ...children: string[]) => ({ id, component: 'Column', children });
const button = (id: string, variant = 'primary') => [
  {
    id,
    component: 'Button',
    variant,
    child: `${id}-label`,
    action: { event: { name: id, context: { v: { path: '/v' } } } },
  },
  text(`${id}-label`, id),
];
const field = (component: string, extra = {}) => ({
  id: 'field',
  component,
  label: 'Field',
  value: { path: '/v' },
  checks: [{ condition: { call: 'required', args: { value: { path: '/v' } } }, message: 'Needed' }],
  ...extra,
});
const modal = [
  { id: 'modal', component: 'Modal', trigger: 'Open', content: 'body' },
  ...button('Open', 'default'),
];

async function open(page: Page, settings = {}, zone = false) {
  await page.goto(
    `/test-page/browser/?material=${encodeURIComponent(JSON.stringify(settings))}${zone ? '&zone' : ''}`,
  );
  await page.waitForFunction('window.testPage');
  return new Tag(page);
}

const sent = async (tag: Tag) => (await tag.actions()).map(({ name, context }) => [name, context['v']]);

for (const width of [1280, 360]) {
  test(`the examples and a form of every field fit ${width} px`, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width, height: 800 });
    const tag = await open(page);
    for (const { name, messages } of [...examples, { name: 'form', messages: form }]) {
      await tag.restart();
      await tag.send(...messages);
      expect.soft(await overflow(page), name).toBe(0);
      // That one needs components of an app's own.
      if (name !== 'native-grid') expect.soft(await tag.problems(), name).toEqual([]);
    }
  });
}

test("plain text takes the theme, and the agent's colour needs the app's consent", async ({ page }) => {
  const tag = await open(page);
  await tag.send(
    create({ theme: { primaryColor: '#00ff00' } }),
    components(text('root', 'Hello', { variant: 'h1' })),
  );
  await expect(page.getByRole('heading')).toHaveCSS('font-size', '32px');
  await tag.send(components(column('root', 'Send'), ...button('Send')));
  await expect(page.getByRole('button')).toHaveCSS('background-color', 'rgb(125, 0, 250)');
  await page.locator('a2ui-surface').evaluate((element) => element.classList.add('a2ui-agent-color'));
  await expect(page.getByRole('button')).toHaveCSS('background-color', /^oklch\(0\.5\d* 0\.13 142/);
});

for (const zone of [false, true]) {
  test.describe(zone ? 'with Zone.js' : 'zoneless', () => {
    test('a calendar is part of its field, in the locale and wording of the app', async ({ page }) => {
      const tag = await open(
        page,
        { locale: 'de', labels: { picker: { openCalendar: 'Kalender', nextMonth: 'Weiter' } } },
        zone,
      );
      const date = field('DateTimeInput', { min: '2090-01-10' });
      await tag.send(create(), components(column('root', 'field', 'Send'), date, ...button('Send')));
      await page.getByRole('textbox').focus();
      await page.getByRole('button', { name: 'Kalender' }).click();
      await expect(page.getByRole('button', { name: '9. Januar 2090', exact: true })).toBeDisabled();
      await page.getByRole('button', { name: 'Weiter' }).click();
      await page.getByRole('button', { name: '3. Februar 2090', exact: true }).focus();
      await page.keyboard.press('PageDown');
      const day = page.getByRole('button', { name: '3. März 2090', exact: true });
      await expect(day).toBeFocused();
      await expect(page.getByRole('button', { name: 'MÄRZ 2090, Choose month and year' })).toBeVisible();
      await expect(page.getByText('Needed')).toBeHidden();
      await day.click();
      await expect(page.getByRole('textbox')).toHaveValue('3.3.2090');
      await page.getByRole('button', { name: 'Send' }).click();
      expect(await sent(tag)).toEqual([['Send', '2090-03-03']]);
    });

    test('a dialog is revealed, takes Enter and one of two clicks, and gives the focus back', async ({
      page,
    }) => {
      const tag = await open(page, {}, zone);
      const body = [
        column('body', 'title', 'other', 'field', 'Sign'),
        text('title', 'Terms', { variant: 'h2' }),
      ];
      const fields = [field('TextField'), { id: 'other', component: 'TextField', label: 'Other' }];
      await tag.send(
        create(),
        components(
          column('root', 'modal', 'Send'),
          ...modal,
          ...body,
          ...fields,
          ...button('Send'),
          ...button('Sign'),
        ),
      );
      await page.getByRole('button', { name: 'Send' }).click();
      const input = page.getByRole('dialog', { name: 'Terms' }).getByLabel('Field');
      await expect(page.locator('.mdc-dialog--open:not(.mdc-dialog--opening)')).toBeVisible();
      await expect(input).toBeFocused();
      await expect(input).toHaveAccessibleDescription('Needed');
      await page.keyboard.type('Ad');
      await tag.send(components(column('body', 'title', 'other', 'wrap', 'Sign'), column('wrap', 'field')));
      await page.keyboard.type('a\n');
      await page.getByRole('button', { name: 'Sign' }).dblclick();
      expect(await sent(tag)).toEqual([
        ['Sign', 'Ada'],
        ['Sign', 'Ada'],
      ]);
      await page.keyboard.press('Escape');
      await expect(page.getByRole('button', { name: 'Open' })).toBeFocused();
    });
  });
}

test('Enter picks from the list of times before it sends, and Escape loses nothing', async ({ page }) => {
  const tag = await open(page);
  const time = field('DateTimeInput', { enableTime: true, min: '09:00' });
  await tag.send(create(), components(column('root', 'field', 'Send'), time, ...button('Send')));
  await page.getByRole('combobox').click();
  await expect(page.getByRole('option').first()).toHaveText(/9:00\sAM/);
  for (const key of ['ArrowDown', 'Enter', 'Escape']) await page.keyboard.press(key);
  await expect(page.getByRole('combobox')).toHaveValue(/9:30\sAM/);
  expect(await sent(tag)).toEqual([]);
  await page.keyboard.press('Enter');
  expect(await sent(tag)).toEqual([['Send', '09:30']]);
});

test('in a dialog, both pickers work and text that is no time outlasts closing it', async ({ page }) => {
  const tag = await open(page, { timeZone: 'Asia/Tokyo' });
  const both = field('DateTimeInput', { enableDate: true, enableTime: true });
  await tag.send(
    create(),
    components(column('root', 'modal', 'Send'), ...modal, column('body', 'field'), both, ...button('Send')),
    data('/v', '2030-01-10T00:00:00Z'),
  );
  await page.getByRole('button', { name: 'Open', exact: true }).click();
  await page.getByRole('button', { name: 'Open calendar' }).click();
  await page.getByRole('button', { name: 'January 20, 2030' }).click();
  await expect(page.locator('mat-calendar')).toBeHidden();
  await page.getByRole('combobox').fill('noonish');
  await page.getByRole('button', { name: 'Close', exact: true }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.getByRole('button', { name: 'Send' }).click();
  await expect(page.getByRole('combobox')).toHaveValue('noonish');
  await expect(page.getByRole('combobox')).toHaveAccessibleDescription('Enter a valid value.');
  await page.getByRole('combobox').click();
  await page.getByRole('option', { name: /^10:00\sAM/ }).click();
  await expect(page.getByRole('textbox')).toHaveValue('1/20/2030');
});

test('a dialog gives way to a failing field behind it', async ({ page }) => {
  const tag = await open(page);
  await tag.send(
    create(),
    components(
      column('root', 'field', 'modal'),
      field('TextField'),
      ...modal,
      column('body', 'Sign'),
      ...button('Sign'),
    ),
  );
  await page.getByRole('button', { name: 'Open' }).click();
  await page.getByRole('button', { name: 'Sign' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByLabel('Field')).toBeFocused();
});

test('a message does not push a button from under the pointer, and a refused one can be pressed', async ({
  page,
}) => {
  const tag = await open(page);
  const [send, label] = button('Send');
  const input = field('TextField');
  await tag.send(
    create(),
    components(
      column('root', 'field', 'Back', 'Send'),
      input,
      ...button('Back', 'default'),
      { ...send, checks: input.checks },
      label,
    ),
  );
  await page.getByLabel('Field').focus();
  await page.getByRole('button', { name: 'Back' }).click({ position: { x: 100, y: 2 }, delay: 100 });
  await page.getByRole('button', { name: 'Send', disabled: true }).click({ force: true });
  await expect(page.getByLabel('Field')).toBeFocused();
  expect(await sent(tag)).toEqual([['Back', undefined]]);
});

test('a slider follows the pointer, the keys and the agent', async ({ page }) => {
  const tag = await open(page);
  await tag.send(
    create(),
    components(column('root', 'field', 'Send'), field('Slider', { min: 2, max: 8 }), ...button('Send')),
  );
  await page.getByRole('slider').click({ delay: 50 });
  await page.keyboard.press('ArrowRight');
  await page.getByRole('button').click();
  expect(await sent(tag)).toEqual([['Send', 6]]);
  await tag.send(data('/v', 2.25));
  await expect(page.getByRole('slider')).toHaveValue('2.25');
});
