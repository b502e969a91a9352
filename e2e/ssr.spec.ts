import type { Page } from '@playwright/test';
import { examples } from '../test/examples';
import { components, data, expect } from './fixtures';
import { test } from './ssr-fixtures';
import {
  ANSWERS,
  bound,
  button,
  customForm,
  field,
  form,
  labelled,
  options,
  SAME,
  surface,
  text,
} from './ssr-surfaces';

const ids = (page: Page) => page.locator('ssr-page [id]').evaluateAll((all) => all.map(({ id }) => id));
const words = (page: Page) => page.locator('ssr-page').evaluate((root) => root.textContent);

for (const material of [false, true]) {
  test.describe(material ? 'Material' : 'basic', () => {
    test("every official example hydrates on the server's elements", async ({ page, visit }) => {
      test.slow();
      const tags = examples.map(({ messages }) => messages);
      const { problems } = await visit.open({ tags, material, timeZone: 'UTC' });
      await expect(page.locator('a2ui-frame:not([data-empty])')).toHaveCount(tags.length);
      const before = await words(page);
      await visit.hydrate();
      expect(await words(page)).toBe(before);
      const { removed, added } = await visit.changes();
      // Chromium cannot load the remote images, which then give way to their fallback. Material draws
      // the line under a tab only in a browser.
      expect(removed.filter((name) => !name.startsWith('img'))).toEqual([]);
      expect(added.filter((name) => !/^(svg|path|span.mdc-tab-indicator)/.test(name))).toEqual([]);
      expect((await visit.log()).problems).toEqual(problems);
      const all = await ids(page);
      expect(all).toEqual([...new Set(all)]);
    });

    test('the HTML has the values of the fields, but no password', async ({ page, visit }) => {
      const { html } = await visit.open({ tags: [form], material });
      expect(html.includes(ANSWERS.pin)).toBe(false);
      await expect(labelled(page, 'name')).toHaveValue('Ada');
      await expect(labelled(page, 'story')).toHaveValue(/Once/);
      await expect(labelled(page, 'level')).toHaveValue('3');
      await expect(labelled(page, 'note')).toHaveValue('Soon');
      for (const label of ['agree', 'M', 'ham']) await expect(labelled(page, label)).toBeChecked();
      await expect(page.locator(':checked')).toHaveCount(3);
      await visit.hydrate();
      await expect(labelled(page, 'pin')).toHaveValue(ANSWERS.pin);
      await page.getByRole('button').click();
      expect((await visit.log()).actions).toMatchObject([{ context: { all: ANSWERS } }]);
    });

    test('a field that was edited and left early shows its message, and the focused one does not', async ({
      page,
      visit,
    }) => {
      const email = (id: string) =>
        field('TextField', id, {
          checks: [{ condition: { call: 'email', args: { value: bound(`/${id}`) } }, message: `Bad ${id}` }],
        });
      await visit.open({ tags: [surface([email('home'), email('work')])], material });
      await labelled(page, 'home').fill('ada');
      await labelled(page, 'work').fill('ada');
      await visit.hydrate();
      await expect(page.getByText(/^Bad/)).toHaveText(['Bad home']);
    });

    for (const replay of [false, true]) {
      test(`early edits are kept ${replay ? 'with' : 'without'} event replay`, async ({ page, visit }) => {
        await visit.open({ tags: [form], material, replay });
        await labelled(page, 'story').fill('Twice');
        await labelled(page, 'pin').fill('1234');
        for (const label of ['agree', 'news', 'S', 'L', 'ham', 'egg'])
          await labelled(page, label).press('Space');
        await labelled(page, 'level').fill('7');
        await labelled(page, 'name').fill('Grce');
        for (const key of ['ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
        const finish = await visit.start();
        await page.keyboard.type('a');
        await labelled(page, 'note').fill('Later');
        if (replay) await page.getByRole('button').click();
        await finish();
        if (!replay) await page.getByRole('button').click();
        const all = {
          name: 'Grace',
          story: 'Twice',
          pin: '1234',
          agree: false,
          news: true,
          size: ['L'],
          extras: ['egg'],
          level: 7,
          note: 'Later',
        };
        expect((await visit.log()).actions).toMatchObject([{ context: { all } }]);
        for (const label of ['news', 'L', 'egg']) await expect(labelled(page, label)).toBeChecked();
        await expect(page.locator(':checked')).toHaveCount(3);
        await page.getByRole('button').click();
        expect((await visit.log()).actions[1]).toMatchObject({ context: { all } });
      });
    }

    test("instants move from the server's zone to the viewer's", async ({ page, visit }) => {
      const shown = text('shown', {
        call: 'formatDate',
        args: { value: bound('/at'), format: 'd MMM HH:mm' },
      });
      const at = '2030-01-31T20:00:00Z';
      const input = field('DateTimeInput', 'at', { enableDate: true, enableTime: true });
      await visit.open({
        tags: [
          surface([shown, input, button('send', 'caption', { at: bound('/at') })], { at }, [
            text('caption', 'Send'),
          ]),
        ],
        material,
      });
      await expect(page.getByText('1 Feb 05:00')).toBeVisible();
      await expect(page.locator('input').first()).toHaveValue(material ? /^0?2\/0?1\// : '2030-02-01T05:00');
      await visit.hydrate();
      await expect(page.getByText('31 Jan 20:00')).toBeVisible();
      await expect(page.locator('input').first()).toHaveValue(material ? /^0?1\/31\// : '2030-01-31T20:00');
      await page.getByRole('button', { name: 'Send' }).click();
      expect((await visit.log()).actions).toMatchObject([{ context: { at } }]);
    });

    test('a button inside a button leaves the page whole', async ({ page, visit }) => {
      const inside = [
        { id: 'row', component: 'Row', children: ['inner'] },
        button('inner', 'caption'),
        text('caption', 'Go'),
      ];
      await visit.open({
        tags: [surface([button('outer', 'row'), text('after', 'After')], {}, inside)],
        material,
      });
      await visit.hydrate();
      await expect(page.locator('button button')).toHaveText('Go');
      await expect(page.locator('a2ui-frame').getByText('After')).toHaveCount(1);
      expect((await visit.log()).problems).toEqual([]);
    });
  });
}

test("messages that come after the first render find the server's elements", async ({ page, visit }) => {
  await visit.open({ tags: [form], late: true, replay: true });
  await labelled(page, 'name').fill('Grace');
  await page.getByRole('button').click();
  await visit.hydrate();
  expect(await visit.changes()).toEqual(SAME);
  expect((await visit.log()).actions).toMatchObject([{ context: { all: { name: 'Grace' } } }]);
});

test('an agent can rearrange and add to what was hydrated', async ({ page, visit }) => {
  const rows = (numbers: number[]) => numbers.map((n) => ({ id: `r${n}`, name: `Row ${n}` }));
  const numbers = Array.from({ length: 40 }, (_, i) => i);
  const row = (...children: string[]) => ({ id: 'row', component: 'Row', children });
  const messages = surface(
    [{ id: 'list', component: 'List', children: { componentId: 'row', path: '/rows' } } as { id: string }],
    { rows: rows(numbers) },
    [row('name'), text('name', bound('name'))],
  );
  await visit.open({ tags: [messages] });
  await visit.hydrate();
  const shown = [99, ...numbers.slice(5).reverse(), 100];
  const reply = [
    data('/rows', rows(shown)),
    components(
      row('icon', 'name', 'go'),
      { id: 'icon', component: 'Icon', name: 'add' },
      button('go', 'caption', { name: bound('name') }),
      text('caption', 'Go'),
    ),
  ];
  await visit.reply(...reply);
  await expect(page.getByRole('listitem')).toHaveText(shown.map((n) => `Row ${n}Go`));
  await expect(page.locator('[role=listitem] > svg:first-child')).toHaveCount(shown.length);
  for (const index of [0, 1]) await page.getByRole('button').nth(index).click();
  const { actions, problems } = await visit.log();
  expect([actions, problems]).toMatchObject([
    [{ context: { name: 'Row 99' } }, { context: { name: 'Row 39' } }],
    [],
  ]);
});

test("a password manager's elements in the server's field are left alone", async ({ page, visit }) => {
  const checks = [{ condition: { call: 'required', args: { value: bound('/name') } }, message: 'Needed' }];
  await visit.open({ tags: [surface([field('TextField', 'name', { checks })])] });
  await page.locator('input').evaluate((input) => {
    const icon = () => Object.assign(document.createElement('i'), { textContent: 'Key' });
    input.before(icon());
    input.after(icon());
  });
  await visit.hydrate();
  await labelled(page, 'name').press('Tab');
  await expect(page.locator('a2ui-errors')).toHaveText('Needed');
  await expect(page.locator('i')).toHaveText(['Key', 'Key']);
  await expect(page.locator('input')).toHaveCount(1);
});

test('an early double click is sent once, with what was entered before it', async ({ page, visit }) => {
  await visit.open({ tags: [form], replay: true });
  await labelled(page, 'name').fill('Grace');
  await labelled(page, 'egg').check();
  await page.getByRole('button').dblclick();
  await visit.hydrate();
  expect((await visit.log()).actions).toMatchObject([
    { context: { all: { name: 'Grace', extras: ['ham', 'egg'] } } },
  ]);
});

for (const replay of [false, true]) {
  test(`a custom row's tick and a select's choice count once ${replay ? 'with' : 'without'} event replay`, async ({
    page,
    visit,
  }) => {
    await visit.open({ tags: [customForm], replay });
    await labelled(page, 'on').click();
    await labelled(page, 'size').press('ArrowDown');
    await visit.hydrate();
    await page.getByRole('button').click();
    expect((await visit.log()).actions).toMatchObject([
      { context: { all: { on: true, size: 'L', other: '' } } },
    ]);
  });
}

for (const [change, order] of [
  ['adds a field before it', ['name', 'new', 'note']],
  ['moves it', ['note', 'name']],
  ['removes it', ['name']],
] as const) {
  test(`a lazy component that is loading follows an agent that ${change}`, async ({ page, visit }) => {
    const fields = (ids: readonly string[]) =>
      surface(ids.map((id) => field(id === 'note' ? 'Note' : 'TextField', id)));
    await visit.open({ tags: [fields(['name', 'note'])] });
    const finish = await visit.start();
    await labelled(page, 'note').fill('Mine');
    await visit.reply(fields(order)[1]);
    await expect(page.locator('label')).toHaveText(order);
    await finish();
    await expect(page.locator('label')).toHaveText(order);
    const focused = await page
      .locator('input:focus')
      .evaluateAll((all: HTMLInputElement[]) => all.map(({ value }) => value));
    expect(focused).toEqual(change === 'removes it' ? [] : ['Mine']);
  });
}

test('a lazy component that fails to load goes, and is reported', async ({ page, visit }) => {
  await visit.open({ tags: [surface([field('Note', 'note'), field('TextField', 'name')])] });
  await page.route('**/chunk-*.js', (route) => route.abort());
  await visit.hydrate();
  await expect(page.locator('label')).toHaveText(['name']);
  expect((await visit.log()).problems).toMatchObject([{ code: 'LOAD_FAILED', componentId: 'note' }]);
});

test('nothing changes on screen while Markdown and a lazy component load', async ({ page, visit }) => {
  const more = surface([
    text('title', 'A *title*', { variant: 'h2' }),
    { id: 'badge', component: 'Badge', text: 'New' },
    { id: 'quote', component: 'Quote', text: 'Said' },
    text('code', '```\n\nx\n```\n\n|a|\n|-|\n|b|'),
  ]);
  await visit.open({ tags: [form, more] });
  await expect(page.locator('h2 em, mark, q, td')).toHaveText(['title', 'New', 'Said', 'b']);
  const look = () =>
    page.screenshot({ fullPage: true, mask: [labelled(page, 'pin'), labelled(page, 'story')] });
  const before = await look();
  const finish = await visit.start();
  expect(await visit.changes()).toEqual(SAME);
  expect((await look()).equals(before), 'the same pixels while loading').toBe(true);
  await finish();
  expect(await visit.changes()).toEqual(SAME);
  expect((await look()).equals(before), 'the same pixels afterwards').toBe(true);
});

for (const zone of [false, true]) {
  test.describe(zone ? 'with Zone.js' : 'zoneless', () => {
    test('a hydrated list follows what is typed into it', async ({ page, visit }) => {
      const rows = Array.from({ length: 40 }, (_, i) => ({ name: `Row ${i}` }));
      const messages = surface(
        [{ id: 'list', component: 'List', children: { componentId: 'row', path: '/rows' } }],
        { rows },
        [
          { id: 'row', component: 'Row', children: ['name', 'badge', 'echo', 'go'] },
          field('TextField', 'name', { value: bound('name') }),
          { id: 'badge', component: 'Badge', text: bound('name') },
          text('echo', bound('name')),
          button('go', 'echo', { name: bound('name') }),
        ],
      );
      await visit.open({ tags: [messages], zone });
      await visit.hydrate();
      await page.locator('input').nth(20).fill('Changed');
      await expect(page.getByText('Changed')).toHaveCount(3);
      await page.getByRole('button', { name: 'Changed' }).click();
      expect((await visit.log()).actions).toMatchObject([{ name: 'go', context: { name: 'Changed' } }]);
    });

    test('long lists are whole, and keep an early edit in the last row', async ({ page, visit }) => {
      const rows = Array.from({ length: 600 }, (_, i) => ({ name: `Row ${i}` }));
      const list = (id: string, componentId: string, path: string) => ({
        id,
        component: 'List',
        children: { componentId, path },
      });
      const messages = surface(
        [
          text('last', bound('/rows/599/name')),
          list('icons', 'icon', '/few'),
          list('texts', 'label', '/few'),
          list('fields', 'name', '/rows'),
        ],
        { rows, few: rows.slice(0, 3) },
        [
          { id: 'icon', component: 'Icon', name: 'add' },
          text('label', bound('name')),
          field('TextField', 'name', { value: bound('name') }),
        ],
      );
      await visit.open({ tags: [messages], zone });
      await expect(page.locator('[role=listitem]')).toHaveCount(606);
      await page.locator('input').last().fill('Changed');
      await visit.hydrate();
      expect(await visit.changes()).toEqual(SAME);
      await expect(page.getByText('Changed')).toHaveCount(1);
    });

    for (const kind of ['subject', 'iterable', 'agent'] as const) {
      test(`an open ${kind} does not hold the response, and is released`, async ({ server }) => {
        const list = [
          { id: 'root', component: 'Column', children: ['known', 'asked'] },
          text('known', 'So far'),
          text('asked', { '@call': 'ask', args: {} }),
        ];
        const messages = [
          { version: '1.0', createSurface: { surfaceId: 's', catalogId: 'custom', components: list } },
        ];
        const [{ html, released, sent }] = await server.render({ open: { kind, messages }, zone });
        // An iterable's first chunk comes later, and nothing waits for it.
        expect(html).toContain(kind === 'iterable' ? '<a2ui-surface' : 'So far');
        expect(released).toBe(true);
        expect(sent).toEqual(kind === 'agent' ? ['callAgentFunction'] : []);
      });
    }
  });
}

test('two tags with the same messages have their own ids and choices', async ({ page, visit }) => {
  await visit.open({ tags: [form, form] });
  const served = await ids(page);
  expect(served).toEqual([...new Set(served)]);
  await visit.hydrate();
  const all = await ids(page);
  expect(all).toEqual([...new Set(all)]);
  await labelled(page, 'L').last().check();
  await expect(labelled(page, 'M').first()).toBeChecked();
  await expect(labelled(page, 'M').last()).not.toBeChecked();
});

test('a form control is prefilled, and checked by a pattern whose engine loads lazily', async ({
  page,
  visit,
}) => {
  const condition = { call: 'regex', args: { value: bound('/name'), pattern: '^(a+)+$' } };
  const messages = surface([field('TextField', 'name', { checks: [{ condition, message: 'Only a' }] })]);
  const name = 'a'.repeat(60);
  await visit.open({ form: { messages, value: { name } } });
  await expect(labelled(page, 'name')).toHaveValue(name);
  await expect(page.locator('output')).toHaveText(`VALID pristine ${name}`);
  await labelled(page, 'name').fill(`${name}b`);
  await visit.hydrate();
  await expect(page.locator('output')).toHaveText(`INVALID dirty ${name}b`);
});

test('concurrent requests give the HTML that each gives alone', async ({ server }) => {
  const price = text('price', { call: 'formatCurrency', args: { value: 1234.5, currency: 'EUR' } });
  const day = text('day', { call: 'formatDate', args: { value: '2030-01-31T20:00:00Z', format: 'EEEE' } });
  const scenarios = [
    { locale: 'de-DE', timeZone: 'Europe/Berlin', says: /1\.234,50.*Donnerstag/s },
    { locale: 'en-US', timeZone: 'Asia/Tokyo', says: /1,234\.50.*Friday/s, material: true },
    { locale: 'fr-FR', timeZone: 'Asia/Tokyo', says: /234,50.*vendredi/s },
  ].map((each) => ({
    ...each,
    tags: [surface([price, day, field('TextField', 'name')], { name: `visitor-${each.locale}` }), form],
  }));
  // Material numbers some elements of its own through the whole process.
  const comparable = (html: string) => html.replace(/\b(mat-[a-z-]+-)\w*\d+/g, '$1');
  const together = await server.render(...scenarios, ...scenarios);
  for (const [i, scenario] of scenarios.entries()) {
    const [{ html }] = await server.render(scenario);
    expect(html).toMatch(scenario.says);
    expect(html.match(/visitor-[\w-]+/g)).toEqual([`visitor-${scenario.locale}`]);
    for (const other of [together[i], together[i + 3]]) expect(comparable(other.html)).toBe(comparable(html));
  }
});

test("the agent's text stays text in the HTML", async ({ page, visit }) => {
  const odd = `"'></textarea></style></script>--><b id="made">&amp;`;
  const messages = surface(
    [
      text(odd, odd, { accessibility: { label: odd }, weight: '1; color: red' }),
      text('marked', `[link](https://example.com/ '${odd.slice(2)}') \`${odd}\``),
      field('TextField', 'line', { label: odd }),
      field('TextField', 'area', { variant: 'longText' }),
      field('ChoicePicker', 'pick', { options: options(odd) }),
      { id: 'icon', component: 'Icon', name: { svgPath: odd } },
    ],
    { line: odd, area: odd },
    [],
    { theme: { primaryColor: `red; color: red${odd}`, agentDisplayName: odd } },
  );
  await visit.open({ tags: [messages] });
  for (const hydrated of [false, true]) {
    if (hydrated) await visit.hydrate();
    await expect(page.locator('#made, [style*=red]')).toHaveCount(0);
    await expect(page.locator('bdi')).toHaveText(odd);
    await expect(page.locator('input[type=text]')).toHaveValue(odd);
    await expect(page.locator('textarea')).toHaveValue(odd);
  }
  expect(await visit.changes()).toEqual(SAME);
});
