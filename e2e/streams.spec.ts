import fc from 'fast-check';
import { examples, toJsonl } from '../test/examples';
import { components, create, data, expect, test } from './fixtures';
import { play } from './steps';

const text = (id, value) => ({ id, component: 'Text', text: value });
const column = (id, children) => ({ id, component: 'Column', children });
const input = (id, label, path) => ({ id, component: 'TextField', label, value: { path } });
const saveButton = (context) => [
  { id: 'save', component: 'Button', child: 'save-label', action: { event: { name: 'save', context } } },
  text('save-label', 'Save'),
];
const save = { click: { role: 'button', name: 'Save' } };

const guests = (...names) => names.map((name) => ({ id: name, name, note: '' }));
const group = (...children) => components(column('group', children));
const form = [
  create(),
  components(
    column('root', ['status', 'group', 'other', 'guests']),
    text('status', { path: '/status' }),
    column('group', ['note', 'hint']),
    column('other', []),
    input('note', 'Note', '/note'),
    text('hint', 'Optional'),
    { id: 'guests', component: 'List', children: { componentId: 'guest', path: '/guests' } },
    input('guest', { path: 'name' }, 'note'),
  ),
  data('/', { status: 'Draft', guests: guests('Ada', 'Bo', 'Cy') }),
];

/** What the agent may send while the user is in the field with this label. */
const updates = [
  ['other data changes', 'Note', data('/status', 'Saved')],
  ['the whole stream is replayed', 'Note', ...form],
  ['the field is redefined', 'Note', components({ ...input('note', 'Note', '/note'), weight: 1 })],
  ['a sibling is inserted', 'Note', components(text('new', 'New')), group('new', 'note', 'hint')],
  ['siblings swap', 'Note', group('hint', 'note')],
  ['the field changes parent', 'Note', components(column('group', ['hint']), column('other', ['note']))],
  ['its row moves down', 'Ada', data('/guests', guests('Bo', 'Cy', 'Ada'))],
  ['its row moves up', 'Cy', data('/guests', guests('Cy', 'Ada', 'Bo'))],
  ['a row is inserted above', 'Bo', data('/guests', guests('Di', 'Ada', 'Bo', 'Cy'))],
] as [string, string, ...object[]][];

for (const zone of [false, true]) {
  test.describe(zone ? 'on Zone.js' : 'zoneless', () => {
    test.use({ zone });

    test('a streamed form is filled in and sent', async ({ tag, page }) => {
      expect(await page.evaluate(() => 'Zone' in window)).toBe(zone);
      const jsonl = toJsonl([
        create(),
        components(column('root', ['intro', 'city', 'save']), text('intro', 'Where **to**?')),
        components(input('city', 'City', '/city'), ...saveButton({ city: { path: '/city' } })),
      ]);
      await play(tag, [
        { sendText: jsonl.slice(0, -40) },
        { expectText: 'Where to?' },
        { sendText: jsonl.slice(-40) },
        { type: { label: 'City', text: 'Tromsø' } },
        save,
        { expectAction: { name: 'save', context: { city: 'Tromsø' } } },
        { expectActionCount: 1 },
        { expectProblem: false },
      ]);
    });

    for (const [what, label, ...messages] of updates) {
      test(`focus and selection stay when ${what}`, async ({ tag, page }) => {
        const field = page.getByLabel(label, { exact: true });
        await tag.send(...form);
        await field.pressSequentially('no nuts');
        await field.evaluate((element: HTMLInputElement) => element.setSelectionRange(3, 6));
        await tag.send(...messages);
        await expect(field).toBeFocused();
        await page.keyboard.type('egg');
        await expect(field).toHaveValue('no eggs');
      });

      test(`an IME composition goes on when ${what}`, async ({ tag, page, context }) => {
        const field = page.getByLabel(label, { exact: true });
        const cdp = await context.newCDPSession(page);
        const compose = (text) =>
          cdp.send('Input.imeSetComposition', {
            text,
            selectionStart: text.length,
            selectionEnd: text.length,
          });
        await tag.send(...form);
        await field.focus();
        await compose('に');
        await tag.send(...messages);
        await compose('にほん');
        await cdp.send('Input.insertText', { text: '日本' });
        await tag.stable();
        await expect(field).toHaveValue('日本');
        await expect(field).toBeFocused();
      });
    }

    test('the page and a text area stay scrolled', async ({ tag, page }) => {
      const rows = Array.from({ length: 200 }, (_, i) => ({ id: i, name: `Row ${i}` }));
      const layout = components(
        column('root', ['story', 'rows']),
        { ...input('story', 'Story', '/story'), variant: 'longText' },
        { id: 'rows', component: 'List', children: { componentId: 'row', path: '/rows' } },
        text('row', { path: 'name' }),
      );
      const story = 'line\n'.repeat(100);
      await tag.send(create(), layout, data('/', { story, rows }));
      await page.getByLabel('Story').evaluate((element) => (element.scrollTop = 120));
      const row = page.getByText('Row 100', { exact: true });
      await row.scrollIntoViewIfNeeded();
      await expect(row).toBeInViewport();
      // A trial click waits until the row has stopped moving.
      await row.click({ trial: true });
      const before = await row.boundingBox();

      await tag.send(layout, data('/', { story, rows: rows.with(101, { id: 101, name: 'Changed' }) }));
      await expect(page.getByText('Changed')).toBeInViewport();
      expect(await row.boundingBox()).toEqual(before);
      await expect(page.getByLabel('Story')).toHaveJSProperty('scrollTop', 120);
    });

    test('the chosen tab stays through updates and a move', async ({ tag }) => {
      const tabs = (title) => ({
        id: 'tabs',
        component: 'Tabs',
        tabs: [
          { title: 'Out', child: 'out' },
          { title, child: 'back' },
        ],
      });
      const panels = [text('out', 'Leaves Monday'), text('back', 'Returns Friday')];
      await play(tag, [
        { send: [create(), components(column('root', ['tabs']), tabs('Back'), ...panels)] },
        { click: { role: 'tab', name: 'Back' } },
        { send: [components(column('root', ['title', 'tabs']), text('title', 'Trip'), tabs('Home'))] },
        { expectRole: { role: 'tab', name: 'Home', count: 1 } },
        { expectText: 'Returns Friday' },
        { send: [components(column('root', ['title', 'inner']), column('inner', ['tabs']))] },
        { expectText: 'Returns Friday' },
        { expectNoText: 'Leaves Monday' },
      ]);
    });

    test('a failed stream keeps what is shown', async ({ tag, page }) => {
      await tag.send(...form);
      await tag.fail('Connection lost');
      await expect(page.getByText('Draft')).toBeVisible();
      expect(await tag.problems()).toMatchObject([{ code: 'STREAM_FAILED' }]);
    });

    test('destroying the tag releases the stream and its styles', async ({ tag, page }) => {
      await tag.send(...form, components(column('other', ['save']), ...saveButton({})));
      expect(await tag.subscribed()).toBe(true);
      await expect(page.locator('style')).not.toHaveCount(0);
      await tag.remove();
      expect(await tag.subscribed()).toBe(false);
      await expect(page.locator('style, test-page *')).toHaveCount(0);
    });
  });
}

test.describe('west of Greenwich', () => {
  test.use({ timezoneId: 'Pacific/Honolulu' });

  test('a date with no time keeps its day', async ({ tag }) => {
    const due = { path: '/due' };
    const view = components(
      column('root', ['shown', 'due', 'save']),
      text('shown', { call: 'formatDate', args: { value: due, format: 'd MMMM yyyy' } }),
      { id: 'due', component: 'DateTimeInput', label: 'Due', value: due, enableDate: true },
      ...saveButton({ due }),
    );
    await play(tag, [
      { send: [create(), view, data('/due', '2030-01-01')] },
      { expectText: '1 January 2030' },
      { expectValue: { label: 'Due', value: '2030-01-01' } },
      { fill: { label: 'Due', value: '2030-07-01' } },
      { expectText: '1 July 2030' },
      save,
      { expectAction: { name: 'save', context: { due: '2030-07-01' } } },
    ]);
  });
});

function cutAtRandom(jsonl: string, seed: number) {
  const cuts = fc.sample(fc.noBias(fc.nat(jsonl.length)), { seed, numRuns: 40 }).sort((a, b) => a - b);
  return [0, ...cuts].map((start, i) => jsonl.slice(start, cuts[i]));
}

for (const [seed, { name, messages }] of examples.entries()) {
  test(`the ${name} example renders alike whole and in chunks`, async ({ tag, page }) => {
    const unknownTypes = name === 'native-grid' ? ['CustomGrid', 'CustomSlider'] : [];
    const render = async (chunks: string[]) => {
      await tag.restart();
      await tag.sendText(...chunks);
      await tag.end();
      const reported = (await tag.problems()).map(({ code, message }) =>
        code === 'UNKNOWN_COMPONENT_TYPE' ? unknownTypes.find((type) => message.includes(type)) : message,
      );
      expect(new Set(reported)).toEqual(new Set(unknownTypes));
      await expect(page.locator('a2ui-surface')).toHaveText(/\S/, { useInnerText: true });
      return page.locator('a2ui-surface').ariaSnapshot();
    };
    const jsonl = toJsonl(messages);
    expect(await render(cutAtRandom(jsonl, seed))).toBe(await render([jsonl]));
  });
}
