import { examples, examplesV1 } from '../test/examples';
import { components, create, data, expect, test } from './fixtures';

const URL = '/playground/browser/';
const panel = (page, name) => page.getByRole('region', { name, exact: true });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const problem = (page, text) => panel(page, 'Problems').getByRole('button').filter({ hasText: text });
const position = (page) => page.getByRole('group', { name: 'Stream controls' }).getByRole('status');
const lines = (...messages) => messages.map((message) => JSON.stringify(message)).join('\n');
const greeting = [create(), components({ id: 'root', component: 'Text', text: { path: '/word' } })];

async function paste(page, text) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.getByRole('heading', { level: 1 }).click();
  await page.keyboard.press('ControlOrMeta+v');
}

test('it opens on a streaming form, and shows its data, actions and prose', async ({ page }) => {
  await page.goto(URL);
  await page.getByLabel('Your name').fill('Ada');
  await expect(panel(page, 'Data model')).toContainText('"name": "Ada"');
  await button(page, 'Book the table').click();
  await expect(panel(page, 'Actions')).toContainText(/book from submit.*"name": "Ada"/s);
  await expect(panel(page, 'Prose')).toContainText('Happy to.');
  await expect(panel(page, 'Problems')).toContainText('None.');

  await button(page, 'Replay').click();
  await expect(page.getByLabel('Your name')).toHaveValue('');
  await expect(panel(page, 'Actions')).not.toContainText('Ada');
});

test('it offers every official example, and fits a phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(URL);
  const picker = page.getByLabel('Example', { exact: true });
  await picker.selectOption('native-grid');
  const ids = await picker.locator('option').evaluateAll((all) => all.map((option) => option.value));
  expect(ids).toEqual(expect.arrayContaining(examples.map(({ name }) => name)));
  expect(ids).toEqual(expect.arrayContaining(examplesV1.map(({ name }) => `1.0/${name}`)));
  await expect(page.getByText('Apache 2.0')).toBeVisible();
  await problem(page, 'CustomGrid').first().click();
  await expect(page.locator('mark')).toContainText('CustomGrid');
  await expect(page.locator('mark')).toBeInViewport();
  await expect(page.locator('html')).toHaveJSProperty('scrollWidth', 360);
});

test('each problem points at its place, and strict mode finds more', async ({ page }) => {
  await page.goto(`${URL}#messy`);
  await expect(position(page)).toHaveText('7 of 7');
  const places = [
    ['MISSING_COMPONENT', 2, '"courier"'],
    ['UNKNOWN_COMPONENT_TYPE', 5, '"component":"MapView"'],
    ['UNKNOWN_FUNCTION', 5, /^"text":\{"call":"formatMoney".*\}$/],
    ['PARSE_ERROR', 6, /^\{"version".*"17:4$/],
    ['VALIDATION_FAILED', 7, '"contents":"Delivered"'],
  ] as const;
  await expect(problem(page, 'message')).toHaveCount(places.length);
  for (const [code, number, marked] of places) {
    await problem(page, code).press('Enter');
    await expect(page.locator('mark')).toHaveText(marked);
    await expect(page.locator('mark')).toBeInViewport();
    await expect(panel(page, 'Source text')).toContainText(`Message ${number}, line`);
    await expect(page.getByRole('option', { selected: true }).last()).toContainText(`${number}`);
  }

  await expect(page.getByRole('heading', { name: 'Order 4471' })).toBeVisible();
  await page.getByRole('switch', { name: 'Strict mode' }).check();
  await problem(page, '"H2"').click();
  await expect(page.locator('mark')).toHaveText('"variant":"H2"');
  await expect(page.getByRole('heading', { name: 'Order 4471' })).toBeHidden();
});

test('a problem is mended in the editor, which opens at its place', async ({ page }) => {
  await page.goto(`${URL}#messy`);
  await problem(page, 'MISSING_COMPONENT').click();
  await button(page, 'Paste or edit').press('Enter');
  await page.keyboard.type('"track-label"');
  await page.keyboard.press('Control+Enter');
  await expect(problem(page, 'message')).toHaveCount(4);
  await expect(problem(page, 'MISSING_COMPONENT')).toHaveCount(0);
  await expect(button(page, 'Paste or edit')).toBeFocused();
});

test('a pasted stream steps back and forth by keyboard, and survives a reload', async ({ page }) => {
  const surface = page.locator('a2ui-surface');
  await page.goto(URL);
  const messages = [...greeting, data('/word', 'one } \\'), data('/word', 'two')];
  await paste(page, `Look:\n\`\`\`json\n${JSON.stringify({ messages }, null, 2)}\n\`\`\``);
  await expect(surface).toHaveText('two');
  await button(page, 'Previous message').press('Enter');
  await expect(surface).toContainText('one');
  await expect(panel(page, 'Source text').locator('pre span')).toHaveText(
    JSON.stringify(messages[2], null, 2),
  );
  await page.getByRole('listbox', { name: 'Messages' }).press('Home');
  await expect(position(page)).toHaveText('0 of 4');
  await expect(panel(page, 'Data model')).toContainText('No surface yet');
  for (let i = 0; i < 3; i++) await page.keyboard.press('ArrowDown');
  await expect(surface).toContainText('one');
  await button(page, 'Next message').press('Enter');
  await expect(surface).toHaveText('two');
  await page.reload();
  await expect(surface).toHaveText('two');

  await paste(page, 'Sorry, I cannot help.');
  await expect(page.getByText('holds no A2UI messages')).toBeVisible();
});

test('a file is opened or dropped, and a paste into a field stays there', async ({ page }) => {
  await page.goto(URL);
  await paste(page, lines(create(), components({ id: 'root', component: 'TextField', label: 'Note' })));
  await page.getByLabel('Note').press('ControlOrMeta+v');
  await expect(page.getByLabel('Note')).toHaveValue(/createSurface/);

  const buffer = Buffer.from(lines(...greeting, data('/word', 'opened')));
  await page.locator('[type=file]').setInputFiles({ name: 'a.jsonl', mimeType: 'text/plain', buffer });
  await expect(page.locator('a2ui-surface')).toHaveText('opened');

  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'b.json'));
      return transfer;
    },
    JSON.stringify([...greeting, data('/word', 'dropped')]),
  );
  await page.dispatchEvent('main', 'dragover', { dataTransfer });
  await expect(page.getByText('Drop to read')).toBeVisible();
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(page.locator('a2ui-surface')).toHaveText('dropped');
  await expect(page.getByRole('heading', { name: 'b.json' })).toBeVisible();
});

test('it finds the one bad message among 5,000', async ({ page }) => {
  const messages = [...greeting, ...Array.from({ length: 4998 }, (_, i) => data('/word', `w${i + 3}`))];
  messages[2499] = data(7 as never, 'x');
  await page.goto(URL);
  await paste(page, lines(...messages));
  await expect(page.locator('a2ui-surface')).toHaveText('w5000');
  const rows = page.getByRole('listbox', { name: 'Messages' }).getByRole('option');
  await expect(rows.last()).toContainText('5000');
  expect(await rows.count()).toBeLessThan(50);
  await problem(page, 'message 2500').click();
  await expect(page.locator('mark')).toHaveText('"path":7');
  await expect(rows.filter({ hasText: '2500' })).toBeInViewport();
  await button(page, 'Previous message').click();
  await expect(page.locator('a2ui-surface')).toHaveText('w4999');
});
