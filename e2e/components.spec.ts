import type { Locator } from '@playwright/test';
import { examples } from '../test/examples';
import { components, create, data, expect, test } from './fixtures';
import { form, overflow, show } from './gallery';

const text = (id: string, value: unknown, extra = {}) => ({ id, component: 'Text', text: value, ...extra });
const column = (id: string, children: unknown) => ({ id, component: 'Column', children });
const button = (id: string, extra = {}) => [
  { id, component: 'Button', child: `${id}-label`, action: { event: { name: id } }, ...extra },
  text(`${id}-label`, id),
];
const required = (id: string) => ({
  id,
  component: 'TextField',
  label: id,
  value: { path: `/${id}` },
  checks: [{ condition: { call: 'required', args: { value: { path: `/${id}` } } }, message: 'Needed' }],
});
const submit = button('Send', {
  variant: 'primary',
  action: { event: { name: 'Send', context: { name: { path: '/Name' } } } },
});
const modal = (id: string, trigger: string, content: string) => ({
  id,
  component: 'Modal',
  trigger,
  content,
});
const tabs = (id: string, ...children: string[]) => ({
  id,
  component: 'Tabs',
  tabs: children.map((child) => ({ title: child, child })),
});

/** The WCAG contrast of an element's text with all that is painted behind it. */
const contrast = (target: Locator) =>
  target.evaluate((element) => {
    const canvas = document.createElement('canvas').getContext('2d');
    const paint = (color: string) => {
      canvas.fillStyle = color;
      canvas.fillRect(0, 0, 1, 1);
      const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map((byte) =>
        byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
      );
      return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    const layers = [];
    for (let at: Element = element; at; at = at.parentElement)
      layers.unshift(getComputedStyle(at).backgroundColor);
    const behind = ['#fff', ...layers].map(paint).at(-1);
    const ink = paint(getComputedStyle(element).color);
    return Math.max(ink / behind, behind / ink);
  });

test.describe('Modal', () => {
  test('opens, sends its action, closes three ways and returns focus', async ({ tag, page }) => {
    await tag.send(create(), components(modal('root', 'Open', 'Name'), ...button('Open'), required('Name')));
    const trigger = page.getByRole('button', { name: 'Open' });
    const dialog = page.getByRole('dialog', { name: 'Open' });
    await expect(page.locator('input')).toHaveCount(0);
    for (const close of [
      () => page.keyboard.press('Escape'),
      () => page.getByRole('button', { name: 'Close' }).click(),
      () => page.mouse.click(2, 2),
    ]) {
      await trigger.click();
      await expect(dialog.getByRole('textbox')).toBeFocused();
      await close();
      await expect(dialog).toBeHidden();
      await expect(trigger).toBeFocused();
    }
    expect((await tag.actions())[0].name).toBe('Open');
  });

  test('makes a button of a trigger that is none, even one that comes late', async ({ tag, page }) => {
    await tag.send(
      create(),
      components(modal('root', 'more', 'title'), text('title', 'Terms', { variant: 'h2' })),
    );
    await tag.send(components(text('more', 'More')));
    await page.getByRole('button', { name: 'More' }).press('Space');
    await expect(page.getByRole('dialog', { name: 'Terms' })).toBeVisible();
    await page.keyboard.press('Escape');
    await tag.send(components(...button('more')));
    await expect(page.getByRole('button')).toHaveCount(1);
  });
});

for (const [name, holder] of Object.entries({
  tab: tabs('holder', 'Other', 'Name'),
  dialog: modal('holder', 'Other', 'Name'),
})) {
  test(`a refused press reveals a field in a hidden ${name}`, async ({ tag, page }) => {
    await tag.send(
      create(),
      components(column('root', ['holder', 'Send']), holder, text('Other', 'x'), required('Name'), ...submit),
    );
    await page.getByRole('button', { name: 'Send' }).click();
    await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused();
  });
}

for (const [dir, next, back] of [
  ['ltr', 'ArrowRight', 'ArrowLeft'],
  ['rtl', 'ArrowLeft', 'ArrowRight'],
]) {
  test(`Tabs follow the keyboard in ${dir}`, async ({ tag, page }) => {
    await page.evaluate((dir) => (document.dir = dir), dir);
    await tag.send(create(), components(tabs('root', ...'abc'), ...[...'abc'].map((id) => text(id, id))));
    for (const [key, name] of [
      ['Tab', 'a'],
      [next, 'b'],
      ['End', 'c'],
      [next, 'a'],
      [back, 'c'],
      ['Home', 'a'],
    ]) {
      await page.keyboard.press(key);
      await expect(page.getByRole('tab', { name, selected: true })).toBeFocused();
      await expect(page.getByRole('tabpanel')).toHaveText(name);
    }
    await page.keyboard.press('Tab');
    await expect(page.getByRole('tabpanel')).toBeFocused();
  });
}

test('a message does not push a button from under a click', async ({ tag, page }) => {
  await tag.send(create(), components(column('root', ['Name', 'Back']), required('Name'), ...button('Back')));
  await page.getByRole('textbox').focus();
  await page.getByRole('button').click({ position: { x: 20, y: 3 }, delay: 150 });
  await expect(page.getByText('Needed')).toBeVisible();
  expect(await tag.actions()).toHaveLength(1);
});

test('a half-filled date survives typing and updates', async ({ tag, page }) => {
  const date = {
    id: 'root',
    component: 'DateTimeInput',
    label: { path: '/label' },
    value: { path: '/date' },
  };
  await tag.send(create(), components(date), data('/', { label: 'Day', date: '2026-03-04' }));
  await page.getByLabel('Day').press('Backspace');
  await tag.send(data('/label', 'Date'));
  await page.keyboard.type('11', { delay: 30 });
  await expect(page.getByLabel('Date')).toHaveValue('2026-11-04');
});

for (const catalog of ['basic', 'Material']) {
  test.describe(`${catalog} inputs`, () => {
    const input = (component: string, extra: object) => [
      create(),
      components(
        column('root', ['Name', 'Send']),
        { id: 'Name', component, label: 'Answer', value: { path: '/Name' }, ...extra },
        ...submit,
      ),
    ];

    for (const [name, messages, unreadable, rest, value] of [
      ['number', input('TextField', { variant: 'number' }), '1e', '2', '1e2'],
      ['date', input('DateTimeInput', {}), '12', catalog === 'basic' ? '102030' : '/10/2030', '2030-12-10'],
    ] as const) {
      test(`half a ${name} is refused, not sent as empty`, async ({ page }) => {
        const tag = await show(page, catalog, ...messages);
        await page.getByLabel('Answer').pressSequentially(`${unreadable}\n`);
        await expect(page.getByLabel('Answer')).toHaveAccessibleDescription('Enter a valid value.');
        await page.keyboard.type(`${rest}\n`);
        expect((await tag.actions()).map(({ context }) => context)).toEqual([{ name: value }]);
      });
    }

    for (const [from, to] of [
      ['shortText', 'longText'],
      ['longText', 'shortText'],
    ]) {
      test(`typing goes on when a ${from} field is made ${to}`, async ({ page }) => {
        const checks = [{ condition: false, message: 'Not yet' }];
        const tag = await show(page, catalog, ...input('TextField', { variant: from, checks }));
        await page.getByLabel('Answer').pressSequentially('Aa');
        await page.keyboard.press('ArrowLeft');
        await tag.send(input('TextField', { variant: to, checks })[1]);
        await page.keyboard.type('d');
        await expect(page.getByLabel('Answer')).toHaveValue('Ada');
        await expect(page.getByText('Not yet')).toHaveCount(0);
      });
    }

    test("do not hold up the host's form", async ({ page }) => {
      const tag = await show(page, catalog);
      await page.locator('test-page').evaluate((element) => {
        element.parentElement.appendChild(document.createElement('form')).append(element);
      });
      await tag.send(
        create(),
        components(
          column('root', ['number', 'early', 'half']),
          { id: 'number', component: 'TextField', label: 'Number', variant: 'number' },
          { id: 'early', component: 'DateTimeInput', value: '2020-01-01', min: '2030-01-01' },
          { id: 'half', component: 'DateTimeInput', label: 'Half' },
        ),
      );
      await page.getByLabel('Number').pressSequentially('1e');
      await page.getByLabel('Half').pressSequentially('12');
      expect(await page.evaluate(() => document.forms[0].checkValidity())).toBe(true);
    });

    test('a Button looks locked only when a press can do nothing', async ({ page }) => {
      const tag = await show(page, catalog, ...form);
      const button = page.getByRole('button', { name: 'Submit', disabled: true });
      const look = () =>
        button.evaluate((element) => {
          const { backgroundColor, opacity } = getComputedStyle(element);
          return `${backgroundColor} ${opacity}`;
        });
      const opaque = /^rgb\(.*\) 1$/;
      expect(await look()).toMatch(opaque);
      await tag.set({ disabled: true });
      await expect.poll(look).not.toMatch(opaque);
    });
  });
}

test('a Text whose data is yet to come takes no room', async ({ tag, page }) => {
  await tag.send(
    create(),
    components(column('root', ['late', 'b']), text('late', { path: '/a' }), text('b', 'B')),
  );
  expect(await page.getByText('B').boundingBox()).toEqual(await page.locator('a2ui-frame').boundingBox());
  await tag.send(data('/a', 'A'));
  await expect(page.getByText('A')).toBeVisible();
});

test('a table follows the width of its tag, and keeps its numbers whole', async ({ tag, page }) => {
  await tag.send(...examples.find(({ name }) => name.includes('financial-data-grid')).messages);
  const number = page.getByText('$850,000,000,000.00');
  for (const [width, size] of [
    [700, 15],
    [400, 12],
    [288, 12],
    [550, 15],
  ]) {
    await page.addStyleTag({ content: `a2ui-surface { width: ${width}px }` });
    await expect(number).toHaveCSS('font-size', `${size}px`);
    const lines = await number.evaluate((element) => {
      const range = new Range();
      range.selectNodeContents(element);
      return range.getClientRects().length;
    });
    expect([lines, await overflow(page)]).toEqual([1, 0]);
  }
});

test.describe('at 360 px', () => {
  test.use({ viewport: { width: 360, height: 700 } });

  test('no official example overflows', async ({ tag, page }) => {
    test.slow();
    for (const { name, messages } of examples) {
      await tag.restart();
      await tag.send(...messages);
      await expect(page.locator('.a2ui-text').first()).toBeVisible();
      expect(await overflow(page), name).toBe(0);
    }
  });

  test('wide content wraps or scrolls', async ({ tag, page }) => {
    const word = 'w'.repeat(200);
    await tag.send(
      create(),
      components(
        { id: 'root', component: 'Row', children: ['word', 'wide', 'list', 'tabs', word, 'Name'] },
        text('word', word),
        text('wide', `\`\`\`\n${word}\n\`\`\`\n\n| ${word} |\n|---|`),
        { id: 'list', component: 'List', direction: 'horizontal', children: ['word', 'wide', word] },
        tabs('tabs', word, 'word'),
        ...button(word),
        required('Name'),
      ),
    );
    expect(await overflow(page)).toBe(0);
  });

  test('weighted rows line up like a table', async ({ tag, page }) => {
    await tag.send(...examples.find(({ name }) => name.includes('financial-data-grid')).messages);
    await expect(page.locator('.a2ui-narrow')).toBeVisible();
    const edges = await page
      .locator('.a2ui-weighted')
      .evaluateAll((rows) =>
        rows.map((row) => [...row.children].map((cell) => cell.getBoundingClientRect().x)),
      );
    expect(edges).toEqual(Array(4).fill(edges[0]));
  });
});

for (const [host, css] of Object.entries({
  light: 'body { color: #333 }',
  'color-scheme': ':root { color-scheme: dark; background: Canvas }',
  'text colour': 'body { background: #1e1e24; color: #ddd }',
})) {
  test(`text is readable on any primaryColor in a ${host} host`, async ({ tag, page }) => {
    await page.addStyleTag({ content: css });
    for (const primaryColor of [
      '#ffffff',
      '#000000',
      '#ffee00',
      '#ff0000',
      '#0000ff',
      '#767676',
      '#00bfff',
    ]) {
      await tag.restart();
      await tag.send(
        create({ theme: { primaryColor } }),
        components(
          { id: 'root', component: 'Card', child: 'all' },
          column('all', ['Send', 'Skip', 'note', 'Name']),
          ...submit,
          ...button('Skip', { variant: 'borderless' }),
          text('note', 'Note [link](https://example.com)', { variant: 'caption' }),
          required('Name'),
        ),
      );
      await page.getByRole('button', { name: 'Send' }).press('Enter');
      for (const label of ['Send', 'Skip', 'Note', 'link', 'Needed']) {
        expect(await contrast(page.getByText(label)), `${label} on ${primaryColor}`).toBeGreaterThanOrEqual(
          4.5,
        );
      }
    }
  });
}

test("the host's tokens win from any ancestor", async ({ tag, page }) => {
  await page.addStyleTag({ content: 'body { --a2ui-primary: rgb(1, 2, 3); --a2ui-radius: 3px }' });
  await tag.send(
    create({ theme: { primaryColor: '#ff0000' } }),
    components(...button('root', { variant: 'primary' })),
  );
  await expect(page.getByRole('button')).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  await expect(page.getByRole('button')).toHaveCSS('border-radius', '3px');
});

test('no style rule can match outside a surface', async ({ tag, page }) => {
  await tag.send(...examples.flatMap(({ messages }) => messages));
  const selectors = await page.evaluate(() => {
    const collect = (rule) => rule.selectorText ?? [...(rule.cssRules ?? [])].flatMap(collect);
    return [...document.styleSheets].flatMap(collect);
  });
  expect(selectors.length).toBeGreaterThan(100);
  const heads = selectors.flatMap((selector) => selector.split(/,\s*(?![^(]*\))/));
  expect(heads.filter((head) => !/^(:(is|where)\()?\.?a2ui-/.test(head))).toEqual([]);
});
