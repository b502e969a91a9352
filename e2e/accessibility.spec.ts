import type { Page } from '@playwright/test';
import type Axe from 'axe-core';
import { expect, test } from './fixtures';
import { form, galleries, overflow, show } from './gallery';

declare const axe: typeof Axe;

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const everything = [...galleries['v0.9'].messages, ...form];

// A Material field switches its animations on 300 ms after it appears, and a message then fades in again.
const settled = (page: Page) =>
  page.waitForFunction(
    () =>
      !document.querySelector('mat-form-field:not(.mat-form-field-animations-enabled)') &&
      document.getAnimations().every(({ playState }) => playState !== 'running'),
  );

async function violations(page: Page, within = 'a2ui-surface') {
  if (!(await page.evaluate(() => 'axe' in window)))
    await page.addScriptTag({ path: require.resolve('axe-core/axe.min.js') });
  await settled(page);
  return page.evaluate(
    async ({ within, runOnly }) => {
      // Preloading waits for remote media, which never arrive.
      const { violations } = await axe.run(within, { runOnly, resultTypes: ['violations'], preload: false });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
    },
    { within, runOnly: WCAG },
  );
}

async function refuse(page: Page) {
  await page.getByRole('button', { name: 'Submit', exact: true }).press('Enter');
  await expect(page.getByText('This field is required.')).toHaveCount(8);
}

/** What is wrong with the focused control, or null once the focus has left the tag. */
const focusFaults = (page: Page, needsRing: boolean) =>
  page.evaluate((needsRing) => {
    const element = document.activeElement as HTMLElement;
    if (!element.closest('a2ui-surface')) return null;
    element.dataset['reached'] = '';
    const box = element.getClientRects()[0];
    const middle = (Math.max(box.top, 0) + Math.min(box.bottom, innerHeight)) / 2;
    const onTop = document.elementFromPoint(box.x + box.width / 2, middle);
    const control = element.closest('label, mat-form-field, mat-slider, mat-chip-option') ?? element;
    const { outlineStyle, outlineWidth } = getComputedStyle(element);
    // The browser draws the ring of the parts inside these.
    const native = element.matches('audio, video, [type^=date]');
    const target = control.getBoundingClientRect();
    return [
      !control.contains(onTop) && 'hidden',
      needsRing && !native && (outlineStyle === 'none' || parseFloat(outlineWidth) < 2) && 'no ring',
      !element.matches('a') && Math.min(target.width, target.height) < 24 && 'small',
    ].flatMap((fault) => (fault ? `${fault}: ${element.outerHTML.slice(0, 200)}` : []));
  }, needsRing);

for (const catalog of ['basic', 'Material']) {
  test.describe(catalog, () => {
    test.slow();

    for (const colorScheme of ['light', 'dark'] as const) {
      test.describe(colorScheme, () => {
        test.use({ colorScheme });

        for (const [version, { messages, count }] of Object.entries(galleries)) {
          test(`axe finds nothing in the ${version} examples`, async ({ page }) => {
            await show(page, catalog, ...messages);
            // axe takes a page with no background for white.
            await page.addStyleTag({ content: 'html { background: var(--mat-sys-surface, Canvas) }' });
            await expect(page.locator('a2ui-frame:visible')).toHaveCount(count);
            expect(await violations(page)).toEqual([]);
            await page.getByRole('button', { name: 'Open Modal' }).press('Enter');
            await expect(page.getByRole('dialog')).toBeVisible();
            expect(await violations(page, 'dialog[open], [role=dialog]')).toEqual([]);
          });
        }

        test('axe finds nothing in a form of every field, before or after it fails', async ({ page }) => {
          await show(page, catalog, ...form);
          await page.addStyleTag({ content: 'html { background: var(--mat-sys-surface, Canvas) }' });
          expect(await violations(page)).toEqual([]);
          await refuse(page);
          expect(await violations(page)).toEqual([]);
        });
      });
    }

    test('Tab reaches every control, in view and large enough, in forced colours', async ({ page }) => {
      await page.emulateMedia({ forcedColors: 'active' });
      await page.setViewportSize({ width: 320, height: 480 });
      const tag = await show(page, catalog, ...everything);
      const faults = [];
      for (let found = []; found; found = await focusFaults(page, catalog === 'basic')) {
        faults.push(...found);
        await page.keyboard.press('Tab');
        await tag.stable();
      }
      expect(faults).toEqual([]);
      // The arrow keys reach the rest of a group.
      const controls = ':is(input, textarea, button, a):not([type=radio], [role=tab], [role=option])';
      await expect(page.locator(`${controls}:not([data-reached], [tabindex="-1"]):visible`)).toHaveCount(0);
    });

    test('the message of the field just left does not push the focus out of view', async ({ page }) => {
      await page.setViewportSize({ width: 320, height: 480 });
      const tag = await show(page, catalog, ...form);
      await page.addStyleTag({ content: 'body { padding-bottom: 100vh }' });
      const submit = page.getByRole('button', { name: 'Submit', exact: true });
      await page.getByLabel('I accept').focus();
      await tag.stable();
      await submit.evaluate((button) => scrollBy(0, button.getBoundingClientRect().bottom - innerHeight + 1));
      await page.keyboard.press('Tab');
      await expect(page.getByText('Tick this box to continue.')).toBeVisible();
      await expect(submit).toBeFocused();
      await expect(submit).toBeInViewport({ ratio: 1 });
    });

    test('a form of every field is answered by keyboard alone', async ({ page }) => {
      const tag = await show(page, catalog, ...form);
      const native = catalog === 'basic';
      const answer = async (name: string | RegExp, keys: string, role = undefined) => {
        const control = role ? page.getByRole(role, { name }) : page.getByLabel(name);
        while (!(await control.first().evaluate((element) => element === document.activeElement)))
          await page.keyboard.press('Tab');
        for (const key of keys.split('|')) {
          await (/^(Arrow|Tab|Enter)/.test(key) ? page.keyboard.press(key) : page.keyboard.type(key));
          await tag.stable();
        }
      };
      await answer('Name', 'Ada|Tab|ada@example.com|Tab|No|Tab|ArrowDown|Tab| |Tab|Tab|Tab|20|Tab| ');
      await answer('Guests', 'ArrowRight');
      await answer('Date of birth', native ? '12101990' : '12/10/1990');
      await answer('Arrival', native ? '01312030|Tab|0900A' : '1/31/2030|Tab|Tab|9:00');
      await answer('I accept', ' ');
      await answer('Submit', 'Enter', 'button');
      expect((await tag.actions()).map(({ context }) => context)).toEqual([
        {
          name: 'Ada',
          email: 'ada@example.com',
          notes: 'No',
          travel: 'Bus',
          back: ['Bike'],
          room: 'Room 20',
          guests: 4,
          born: '1990-12-10',
          arrival: '2030-01-31T09:00:00',
          terms: true,
        },
      ]);
    });

    test('a choice shows in forced colours', async ({ page }) => {
      await page.emulateMedia({ forcedColors: 'active', reducedMotion: 'reduce' });
      await show(page, catalog, ...everything);
      for (const choice of [
        page.getByRole('checkbox', { name: 'I accept' }),
        page.getByRole('radio', { name: 'Train' }),
        page.getByRole(catalog === 'basic' ? 'radio' : 'option', { name: 'Grand Ballroom' }),
        page.getByRole('tab', { name: 'Ingredients' }),
      ]) {
        const before = await choice.screenshot({ animations: 'disabled' });
        await choice.evaluate((element: HTMLElement) => (element.click(), element.blur()));
        await expect
          .poll(async () => before.equals(await choice.screenshot({ animations: 'disabled' })))
          .toBe(false);
      }
    });

    test('nothing moves with reduced motion', async ({ page }) => {
      await page.emulateMedia({ reducedMotion: 'reduce' });
      const tag = await show(page, catalog, form[0]);
      await expect(page.getByRole('status', { name: 'Loading' })).toBeVisible();
      const moving = () => page.evaluate(() => document.getAnimations().length);
      expect(await moving()).toBe(0);
      await tag.send(...galleries['v0.9'].messages);
      await page.getByRole('button', { name: 'Open Modal' }).press('Enter');
      await tag.stable();
      expect(await moving()).toBe(0);
    });

    for (const [name, width, content] of [
      ['at 320 px', 320, 'html { font-size: 100% }'],
      ['with text at 200%', 640, 'html { font-size: 200% }'],
      [
        'with wide text spacing',
        360,
        '* { line-height: 1.5 !important; letter-spacing: 0.12em !important; word-spacing: 0.16em !important }',
      ],
    ] as const) {
      test(`everything fits ${name}`, async ({ page }) => {
        await page.setViewportSize({ width, height: 800 });
        await show(page, catalog, ...everything);
        await page.addStyleTag({ content });
        await refuse(page);
        await expect.poll(() => overflow(page)).toBe(0);
      });
    }

    for (const [name, sheet] of Object.entries({
      "Tailwind's reset": 'tailwindcss/preflight.css',
      Bootstrap: 'bootstrap/dist/css/bootstrap.css',
    })) {
      test(`${name} changes no size, place or colour`, async ({ page }) => {
        await show(page, catalog, ...everything);
        // What the tag inherits is the host's to change.
        await page.addStyleTag({ content: 'test-page { display: block; width: 600px; color: #222 }' });
        await refuse(page);
        const look = async () => {
          await settled(page);
          return page.locator('a2ui-frame :visible').evaluateAll((elements) =>
            elements.map((element) => {
              const { x, y, width, height } = element.getBoundingClientRect();
              const frame = element.closest('a2ui-frame').getBoundingClientRect();
              const { color, backgroundColor, fontSize, fontWeight, opacity } = getComputedStyle(element);
              const box = [x - frame.x, y - frame.y, width, height].map(Math.round);
              const name = `${element.localName}.${element.classList[0]}`;
              // Material's native inputs lie unseen over what it draws.
              if (opacity === '0') return [name, ...box].join(' ');
              return [name, ...box, color, backgroundColor, fontSize, fontWeight, opacity].join(' ');
            }),
          );
        };
        const before = await look();
        await page.addStyleTag({ path: require.resolve(sheet) });
        const after = await look();
        const changes = before.flatMap((was, index) =>
          was === after[index] ? [] : `${was} -> ${after[index]}`,
        );
        expect(changes.slice(0, 10)).toEqual([]);
      });
    }
  });
}
