// A tag in a block that hydrates on interaction.
import type { Page } from '@playwright/test';
import { expect } from './fixtures';
import { test, type Visit } from './ssr-fixtures';
import {
  ANSWERS,
  bound,
  button,
  customForm,
  field,
  form,
  labelled,
  SAME,
  surface,
  text,
} from './ssr-surfaces';

const send = (page: Page) => page.getByRole('button').click();
const expectSent = (visit: Visit, context: object) =>
  expect.poll(async () => (await visit.log()).actions).toMatchObject([{ context }]);

for (const material of [false, true]) {
  for (const [name, interact, change] of [
    ['a press', async () => undefined, {}],
    ['a tick', (page: Page) => labelled(page, 'news').click(), { news: true }],
    ['a tick on a label', (page: Page) => page.getByText('agree').click(), { agree: false }],
    ['a choice', (page: Page) => labelled(page, 'L').click(), { size: ['L'] }],
    ['a key', (page: Page) => labelled(page, 'name').pressSequentially('Dr '), { name: 'Dr Ada' }],
    ['a paste', (page: Page) => labelled(page, 'name').fill('Grace'), { name: 'Grace' }],
  ] as const) {
    test(`${name} counts once in ${material ? 'Material' : 'basic'}`, async ({ page, visit }) => {
      await visit.open({ deferred: form, material });
      await visit.hydrate();
      await expect(page.locator('a2ui-surface[ngh]')).toBeAttached();
      await interact(page);
      await send(page);
      await expectSent(visit, { all: { ...ANSWERS, ...change } });
    });
  }
}

test('two presses before the block has hydrated are sent once, and a later one again', async ({
  page,
  visit,
}) => {
  await visit.open({ deferred: form });
  await visit.hydrate();
  await page.getByRole('button').evaluate((button: HTMLElement) => (button.click(), button.click()));
  await expectSent(visit, { all: ANSWERS });
  await send(page);
  expect((await visit.log()).actions).toHaveLength(2);
});

for (const [name, interact, change] of [
  ["a custom row's tick", (page: Page) => labelled(page, 'on').click(), { on: true }],
  ["a select's choice", (page: Page) => labelled(page, 'size').press('ArrowDown'), { size: 'L' }],
] as const) {
  test(`${name} counts once`, async ({ page, visit }) => {
    await visit.open({ deferred: customForm });
    await visit.hydrate();
    await interact(page);
    await send(page);
    await expectSent(visit, { all: { on: false, size: 'M', other: '', ...change } });
  });
}

test('a long list keeps its elements, and an edit in the last row', async ({ page, visit }) => {
  const rows = Array.from({ length: 600 }, (_, i) => ({ name: `Row ${i}` }));
  const list = { id: 'list', component: 'List', children: { componentId: 'name', path: '/rows' } };
  const rest = [field('TextField', 'name', { value: bound('name') }), text('caption', 'Send')];
  const submit = button('send', 'caption', { last: bound('/rows/599/name') });
  await visit.open({ deferred: surface([list, submit], { rows }, rest) });
  await visit.hydrate();
  await page.locator('input').last().fill('Changed');
  await send(page);
  await expectSent(visit, { last: 'Changed' });
  expect(await visit.changes()).toEqual(SAME);
});

test('typing goes on in a lazy component while it loads', async ({ page, visit }) => {
  await visit.open({ deferred: form });
  const finish = await visit.start();
  await labelled(page, 'note').fill('Latr');
  await expect(page.locator('a2ui-surface[ngh]')).toHaveCount(0);
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('t');
  await finish();
  await page.keyboard.type('e');
  await expect(labelled(page, 'note')).toHaveValue('Latter');
  await send(page);
  await expectSent(visit, { all: { note: 'Latter' } });
});

test("a lazy component that arrives meanwhile does not take its neighbour's edit", async ({
  page,
  visit,
}) => {
  await visit.open({ deferred: surface([field('Note', 'note')]) });
  const finish = await visit.start();
  await labelled(page, 'note').fill('Mine');
  await expect(page.locator('a2ui-surface[ngh]')).toHaveCount(0);
  const [, reply] = surface([field('Note', 'note'), field('Note', 'other')]);
  await visit.reply(reply);
  await expect(page.locator('.a2ui-placeholder')).toHaveCount(1);
  await finish();
  await expect(labelled(page, 'note')).toHaveValue('Mine');
  await expect(labelled(page, 'other')).toHaveValue('');
});

for (const isDeleted of [false, true]) {
  test(`a press waits for the edit in a lazy component${isDeleted ? ', and goes with its surface' : ''}`, async ({
    page,
    visit,
  }) => {
    await visit.open({ deferred: form });
    const finish = await visit.start();
    await labelled(page, 'note').fill('Later');
    await send(page);
    await expect(page.locator('a2ui-frame')).toHaveAttribute('aria-busy', 'true');
    if (isDeleted) {
      await visit.reply({ version: 'v0.9', deleteSurface: { surfaceId: 's' } });
      await expect(page.locator('a2ui-frame')).toHaveCount(0);
    }
    await finish();
    expect((await visit.log()).actions).toMatchObject(
      isDeleted ? [] : [{ context: { all: { note: 'Later' } } }],
    );
  });
}
