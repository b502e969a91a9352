// Settings, from the environment:
//   CHROMIUM_PATH  the browser (default: the first Chromium on PATH)
//   E2E_OUT        the folder for builds and results (default: dist/e2e and test-results)
//   E2E_PORT       the server's port (default: any free one)
//   E2E_BUILD      the apps to build first (default: test-page,ssr-page,playground,storybook; empty keeps the last builds)
import { defineConfig } from '@playwright/test';
import { launchOptions } from './e2e/browser.mjs';

const { CI, E2E_ORIGIN, E2E_OUT = '.' } = process.env;

export default defineConfig({
  testDir: 'e2e',
  outputDir: `${E2E_OUT}/test-results`,
  globalSetup: './e2e/global-setup.ts',
  fullyParallel: true,
  forbidOnly: !!CI,
  reporter: 'list',
  use: {
    baseURL: E2E_ORIGIN,
    launchOptions,
    locale: 'en-US',
    timezoneId: 'UTC',
    screenshot: 'only-on-failure',
  },
});
