import type { Page } from '@playwright/test';
import { examples } from '../test/examples';
import { expect, test } from './fixtures';

interface Story {
  id: string;
  tags: string[];
}

interface Finished {
  storyId: string;
  status: string;
  reporters: { result: { violations?: { id: string; nodes: { html: string }[] }[] } }[];
}

declare const __STORYBOOK_ADDONS_CHANNEL__: {
  on(event: string, listener: (finished: Finished) => void): void;
  emit(event: string, detail: object): void;
};

async function stories(page: Page, section: string): Promise<Story[]> {
  const index = await (await page.request.get('/storybook/index.json')).json();
  return Object.values<Story>(index.entries).filter(({ id }) => new RegExp(section).test(id));
}

/** Shows a story without loading the page again, and gives the verdict of Storybook and its a11y addon. */
function show(page: Page, storyId: string): Promise<Finished> {
  return page.evaluate(
    (storyId) =>
      new Promise<Finished>((resolve) => {
        __STORYBOOK_ADDONS_CHANNEL__.on('storyFinished', (end) => end.storyId === storyId && resolve(end));
        __STORYBOOK_ADDONS_CHANNEL__.emit('setCurrentStory', { storyId, viewMode: 'story' });
      }),
    storyId,
  );
}

const SECTIONS = {
  components: '^components-',
  'official examples': '^showcase-official-',
  'the rest': '^(?!components-|showcase-official-)',
};

for (const [name, section] of Object.entries(SECTIONS)) {
  test(`opens every story: ${name}`, async ({ page }) => {
    const list = await stories(page, section);
    expect(list).not.toEqual([]);
    test.setTimeout(30_000 + list.length * 2000);
    await page.goto('/storybook/iframe.html');
    await expect(page.locator('body')).toHaveClass(/sb-show-nopreview/);
    const root = page.locator('#storybook-root');
    const problems = root.locator('.story-problem');

    for (const { id, tags } of list) {
      await test.step(id, async () => {
        const { status, reporters } = await show(page, id);
        const violations = reporters.flatMap(({ result }) => result.violations ?? []);
        expect
          .soft(
            violations.map((rule) => `${rule.id}: ${rule.nodes[0].html}`),
            id,
          )
          .toEqual([]);
        expect.soft(status, id).toBe('success');
        // A story named Invalid, or tagged so, must show what is wrong. No other may have a problem.
        if (id.endsWith('--invalid') || tags.includes('invalid')) {
          await expect
            .soft(
              problems
                .or(root.locator('[aria-live], .a2ui-button-errors').filter({ hasText: /\S/ }))
                .or(root.locator('.a2ui-image svg'))
                .first(),
              id,
            )
            .toBeVisible();
        } else {
          await expect(root.locator('a2ui-frame, story-stream-player').first(), id).toBeVisible();
          expect.soft(await problems.allTextContents(), id).toEqual([]);
        }
      });
    }
  });
}

test('has a story for each official example', async ({ page }) => {
  const expected = examples.map(({ name }) => `showcase-official-examples--${name}`);
  expect((await stories(page, '^showcase-official-')).map(({ id }) => id).sort()).toEqual(expected.sort());
});

test('follows the controls and the toolbar, and lists actions', async ({ page }) => {
  await page.goto('/storybook/?path=/story/components-button--default');
  const story = page.frameLocator('#storybook-preview-iframe');
  const button = story.getByRole('button', { name: 'Place order' });
  await page.getByRole('radio', { name: 'primary' }).check();
  await expect(button).toHaveClass(/primary/);

  await page.getByRole('button', { name: /Light or dark/ }).click();
  await page.getByRole('option', { name: 'Dark' }).click();
  await expect(story.locator('body')).toHaveCSS('background-color', 'rgb(20, 22, 28)');

  await page.getByRole('tab', { name: /Actions/ }).click();
  await button.click();
  await expect(page.getByRole('tabpanel')).toContainText('order');
});

test('rebuilds the form when its field list is edited', async ({ page }) => {
  await page.goto('/storybook/?path=/story/showcase-form-tool--default');
  const story = page.frameLocator('#storybook-preview-iframe');
  await page.getByRole('switch', { name: 'Edit fields as JSON' }).click();
  const editFields = async (...fields: object[]) => {
    const editor = page.locator('textarea[name=fields]');
    await editor.fill(JSON.stringify(fields));
    await editor.blur();
  };
  await editFields({ id: 'dish', label: 'Dish', type: 'choice' });
  await expect(story.locator('.story-problem')).toContainText('options');
  await editFields({ id: 'dish', label: 'Dish', type: 'choice', options: ['Soup'] });
  await expect(story.getByRole('radio', { name: 'Soup' })).toBeVisible();
});

test('steps through a stream, then plays it to the end', async ({ page }) => {
  await page.goto('/storybook/iframe.html?id=showcase-stream-player--step-by-step&args=speed:2000');
  const step = page.getByRole('button', { name: 'Step' });
  const submit = page.getByRole('button', { name: 'Book' });
  await expect(async () => {
    await step.click();
    expect(await page.getByRole('heading', { name: 'Book a table' }).count()).toBe(1);
  }).toPass({ intervals: [0] });
  await expect(submit).toHaveCount(0);

  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(step).toBeDisabled();
  await expect(submit).toBeVisible();
  await page.getByRole('button', { name: 'Replay' }).click();
  await expect(submit).toHaveCount(0);
});

test('switches between the basic and the Material catalog', async ({ page }) => {
  await page.goto('/storybook/?path=/story/components-button--default');
  const button = page.frameLocator('#storybook-preview-iframe').getByRole('button', { name: 'Place order' });
  await button.waitFor();
  for (const [name, look] of [
    ['Material', /mat-mdc-button-base/],
    ['Basic', /a2ui-button/],
  ] as const) {
    await expect(button).not.toHaveClass(look);
    await page.getByRole('button', { name: /Basic or Material/ }).click();
    await page.getByRole('option', { name }).click();
    await expect(button).toHaveClass(look);
  }
});
