import { test as base, expect, type Page } from '@playwright/test';
import type { TagInputs, TestPage } from '../projects/test-page/src/test-page';
import { stayOnLoopback } from './browser.mjs';

declare const testPage: TestPage;

const message = (kind: string, body: object) => ({ version: 'v0.9', [kind]: { surfaceId: 's', ...body } });
const catalogId = 'https://a2ui.org/specification/v0_9/catalogs/basic/catalog.json';

/** Messages for the one surface that most tests need. */
export const create = (options = {}) => message('createSurface', { catalogId, ...options });
export const components = (...list: object[]) => message('updateComponents', { components: list });
export const data = (path: string, value?: unknown) => message('updateDataModel', { path, value });

/** Drives the test page. Each method that changes something waits until the page is stable. */
export class Tag {
  constructor(readonly page: Page) {}

  async open({ zone = false } = {}) {
    await this.page.goto(`/test-page/browser/${zone ? '?zone' : ''}`);
    await this.page.waitForFunction('window.testPage');
  }

  /** Emits messages as JSON lines, in one chunk. */
  send(...messages: object[]) {
    return this.sendText(messages.map((each) => `${JSON.stringify(each)}\n`).join(''));
  }

  /** Emits raw chunks, and lets each one render before the next. */
  sendText(...chunks: string[]) {
    return this.page.evaluate(async (chunks) => {
      for (const chunk of chunks) {
        testPage.send(chunk);
        await testPage.stable();
      }
    }, chunks);
  }

  end = () => this.call('end');
  fail = (reason: string) => this.call('fail', reason);
  set = (inputs: TagInputs) => this.call('set', inputs);
  restart = () => this.call('restart');
  remove = () => this.call('remove');
  stable = () => this.call('stable');

  actions = () => this.page.evaluate(() => testPage.actions.map(({ action }) => action));
  problems = () => this.page.evaluate(() => testPage.problems);
  subscribed = () => this.page.evaluate(() => testPage.subscribed);

  private call(method: keyof TestPage, argument?: unknown) {
    return this.page.evaluate(
      async ({ method, argument }) => {
        await (testPage[method] as (argument: unknown) => unknown)(argument);
        await testPage.stable();
      },
      { method, argument },
    );
  }
}

/** `tag` opens the test page, on Zone.js after `test.use({ zone: true })`. Any error in a page fails its test. */
export const test = base.extend<{ zone: boolean; tag: Tag }>({
  zone: [false, { option: true }],

  page: async ({ page, context }, use) => {
    await stayOnLoopback(context);
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    // Angular's ErrorHandler logs what it catches. The browser's own notes on aborted requests have no arguments.
    page.on(
      'console',
      (entry) => entry.type() === 'error' && entry.args().length && errors.push(entry.text()),
    );
    await use(page);
    expect(errors, 'errors in the page').toEqual([]);
  },

  tag: async ({ page, zone }, use) => {
    const tag = new Tag(page);
    await tag.open({ zone });
    await use(tag);
  },
});

export { expect };
