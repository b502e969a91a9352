import type { Page } from '@playwright/test';
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import type { Log, Scenario } from '../projects/ssr-page/src/scenario';
import { test as base, expect } from './fixtures';

declare const hydrate: (scenario: Scenario) => Promise<void>;
declare const stable: () => Promise<void>;
declare const log: Log;
declare const served: Element[];

/** Angular locates a view's first element this way if a `@let` before it is shared, and then misses it. */
const PATH_FROM_BODY = /"\d+":"b[fn\d]+"/g;

/** A server in Tokyo, with a process for Zone.js and one without. */
export class Server {
  private readonly processes = new Map<boolean, ChildProcess>();

  /** Renders the scenarios as concurrent requests. */
  async render(...scenarios: Scenario[]): Promise<(Log & { html: string })[]> {
    const zone = !!scenarios[0].zone;
    let child = this.processes.get(zone);
    if (!child) {
      const folder = resolve(process.env['E2E_OUT'] ?? 'dist/e2e', 'ssr-page/server');
      const options = { env: { TZ: 'Asia/Tokyo' }, execArgv: [] };
      child = fork(join(__dirname, 'ssr-server.mjs'), [folder, zone ? 'zone' : ''], options);
      this.processes.set(zone, child);
      await once(child, 'message');
    }
    child.send(scenarios);
    const [{ responses, complaints }] = await once(child, 'message');
    expect(complaints, 'errors and warnings on the server').toEqual([]);
    for (const { html } of responses) expect(html.match(PATH_FROM_BODY)).toBeNull();
    return responses;
  }

  stop() {
    this.processes.forEach((child) => child.kill());
  }
}

/** One visit to a server-rendered page, which hydrates when told to. */
export class Visit {
  private scenario: Scenario = {};

  constructor(
    private readonly page: Page,
    private readonly server: Server,
  ) {}

  async open(scenario: Scenario) {
    const [response] = await this.server.render((this.scenario = scenario));
    await this.page.route('**/browser/', (route) =>
      route.fulfill({ contentType: 'text/html', body: response.html }),
    );
    await this.page.goto('/ssr-page/browser/');
    await this.page.evaluate(() =>
      Object.assign(window, { served: [...document.querySelectorAll('ssr-page *')] }),
    );
    return response;
  }

  /** Starts the app, and keeps its lazy chunks from loading until the result is called. */
  async start() {
    let open: () => void;
    const gate = new Promise<void>((resolve) => (open = resolve));
    await this.page.route('**/chunk-*.js', (route) => gate.then(() => route.continue()));
    await this.page.evaluate((scenario) => hydrate(scenario), this.scenario);
    return () => (open(), this.settle());
  }

  async hydrate() {
    await this.page.evaluate((scenario) => hydrate(scenario), this.scenario);
    await this.settle();
  }

  /** Gives the tags further messages. */
  reply(...messages: object[]) {
    return this.page.evaluate(
      (detail) => document.dispatchEvent(new CustomEvent('agent-reply', { detail })),
      messages,
    );
  }

  log = () => this.page.evaluate(() => log);

  /** The server's elements that have left the page, and the elements that the server did not send. */
  changes() {
    return this.page.evaluate(() => {
      const [before, now] = [new Set(served), new Set(document.querySelectorAll('ssr-page *'))];
      const describe = (element: Element) => `${element.localName}.${element.getAttribute('class')}`;
      return {
        removed: [...before].filter((element) => !now.has(element)).map(describe),
        added: [...now].filter((element) => !before.has(element)).map(describe),
      };
    });
  }

  /** Angular replays events and removes what it has not claimed once the app is first stable. */
  private settle() {
    return this.page.evaluate(async () => {
      await stable();
      await new Promise(requestAnimationFrame);
      await stable();
    });
  }
}

/** A warning in the page fails its test, as an error does. */
export const test = base.extend<{ visit: Visit }, { server: Server }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = new Server();
      await use(server);
      server.stop();
    },
    { scope: 'worker' },
  ],

  visit: async ({ page, server }, use) => {
    const warnings: string[] = [];
    page.on(
      'console',
      (entry) => entry.type() === 'warning' && entry.args().length && warnings.push(entry.text()),
    );
    await use(new Visit(page, server));
    expect(warnings, 'warnings in the page').toEqual([]);
  },
});
