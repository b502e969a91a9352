// Reports how much of each official example had arrived when its first content showed in Chromium.
// E2E_OUT is the folder for the build, and an empty E2E_BUILD keeps the last one.
/* global testPage */
import { readdirSync, readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { buildApp, launchOptions, serve, stayOnLoopback } from './browser.mjs';

const EXAMPLES = 'node_modules/@a2ui/web_core/src/v0_9/schemas/catalogs/basic/examples';
const { E2E_OUT = 'dist/e2e', E2E_BUILD = 'test-page' } = process.env;

/** Runs in the page. Content is text or a field; placeholders, empty containers and images do not count. */
async function shareAtFirstContent(chunks) {
  testPage.restart();
  await testPage.stable();
  const tag = document.querySelector('a2ui-surface');
  let sent = 0;
  for (const chunk of chunks) {
    testPage.send(chunk);
    sent += chunk.length;
    await testPage.stable();
    const fields = [...tag.querySelectorAll('input, textarea')];
    if (tag.innerText.trim() || fields.some((field) => field.checkVisibility())) break;
  }
  return sent / chunks.join('').length;
}

function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

if (E2E_BUILD) buildApp('test-page', E2E_OUT);
const server = await serve(E2E_OUT);
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage();
  await stayOnLoopback(page.context());
  await page.goto(`${server.origin}/test-page/browser/`);
  await page.waitForFunction('window.testPage');
  const rows = [];
  for (const name of readdirSync(EXAMPLES)) {
    const { messages } = JSON.parse(readFileSync(`${EXAMPLES}/${name}`, 'utf8'));
    const lines = messages.map((message) => `${JSON.stringify(message)}\n`);
    rows.push({
      name,
      progressive: await page.evaluate(shareAtFirstContent, lines.join('').match(/[^]{1,4}/g)),
      // The line-oriented parser gives each message at its newline, as sending whole lines does.
      lines: await page.evaluate(shareAtFirstContent, lines),
    });
  }
  const medianOf = (key) => median(rows.map((row) => row[key]));
  rows.push({
    name: `Median of ${rows.length}`,
    progressive: medianOf('progressive'),
    lines: medianOf('lines'),
  });
  const percent = (share) => `${(share * 100).toFixed(1)}%`;
  console.table(
    Object.fromEntries(
      rows.map(({ name, progressive, lines }) => [
        name,
        { progressive: percent(progressive), 'line by line': percent(lines) },
      ]),
    ),
  );
} finally {
  await browser.close();
  server.close();
}
