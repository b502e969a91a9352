import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { buildApp, serve } from './browser.mjs';

function buildStorybook(root: string) {
  const options = ['--quiet', '--output-dir', join(root, 'storybook')];
  execFileSync('npm', ['run', 'build-storybook', '--', ...options], { stdio: 'inherit' });
}

/** Builds and serves the apps. `playwright.config.ts` lists the settings. */
export default async function globalSetup() {
  const {
    E2E_OUT = 'dist/e2e',
    E2E_PORT = 0,
    E2E_BUILD = 'test-page,ssr-page,playground,storybook',
  } = process.env;
  for (const app of E2E_BUILD.split(',').filter(Boolean)) {
    if (app === 'storybook') buildStorybook(E2E_OUT);
    else buildApp(app, E2E_OUT);
  }
  const server = await serve(E2E_OUT, { port: Number(E2E_PORT) });
  // Workers inherit the environment and read the configuration again.
  process.env['E2E_ORIGIN'] = server.origin;
  return server.close;
}
