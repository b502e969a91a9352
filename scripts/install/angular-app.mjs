import { chromium, expect } from '@playwright/test';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchOptions, serve, stayOnLoopback } from '../../e2e/browser.mjs';
import { wholeExamples } from '../code-blocks.mjs';
import { run } from './run.mjs';

/** Builds the README's example and a form in an app from `ng new`, and uses both. Returns Angular's version. */
export async function testAngularApp(parent, source, major) {
  const app = join(parent, 'app');
  const flags = ['--defaults', '--minimal', '--skip-git', '--skip-install'];
  run(parent, 'npx', '--yes', `@angular/cli@${major}`, 'new', 'app', ...flags);
  // The CLI asks for its own patch release of the builder, which a registry may not have yet.
  edit(join(app, 'package.json'), (text) => text.replace(/("@angular\/build": "\^\d+\.\d+)\.\d+/, '$1.0'));
  run(app, 'npm', 'install', source);

  writeFileSync(join(app, 'src/app/app.ts'), wholeExamples('README.md')[0].code);
  copyFileSync('scripts/install/fixtures/sign-up.ts', join(app, 'src/app/sign-up.ts'));
  edit(
    join(app, 'src/main.ts'),
    (text) => `import { SignUp } from './app/sign-up';\n${text}\nbootstrapApplication(SignUp);\n`,
  );
  edit(join(app, 'src/index.html'), (text) => text.replace('</body>', '<app-sign-up></app-sign-up></body>'));
  run(app, 'npm', 'run', 'build');

  const server = await serve(join(app, 'dist/app/browser'));
  let browser;
  try {
    browser = await chromium.launch(launchOptions);
    return await useApp(await browser.newPage(), server.origin);
  } finally {
    server.close();
    await browser?.close();
  }
}

async function useApp(page, origin) {
  const [errors, logs, scripts] = [[], [], []];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (entry) => (entry.type() === 'error' ? errors : logs).push(entry.text()));
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request.url()));
  await stayOnLoopback(page.context());
  await page.goto(origin);

  await page.getByRole('button', { name: 'Wave' }).click();
  await expect.poll(() => logs).toContain('wave');

  const atStart = scripts.length;
  await page.getByRole('button', { name: 'Ask the agent' }).click();
  await expect(page.locator('app-sign-up strong')).toHaveText('newsletter');
  expect(scripts.length, 'Markdown loads on first need').toBeGreaterThan(atStart);

  await expect(page.locator('output')).toHaveText('INVALID {"email":""}');
  await page.getByLabel('Email').fill('ada@example.com');
  await expect(page.locator('output')).toHaveText('VALID {"email":"ada@example.com"}');
  expect(errors).toEqual([]);
  return page.locator('app-root').getAttribute('ng-version');
}

function edit(file, change) {
  writeFileSync(file, change(readFileSync(file, 'utf8')));
}
