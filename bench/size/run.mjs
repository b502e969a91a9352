// What the built package adds to an empty Angular app before any lazy chunk loads. Fails above a budget.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildApp } from '../../e2e/browser.mjs';
import { table } from '../report.mjs';

const OUT = 'dist/size';
const APPS = [
  { app: 'tag', what: '`A2uiSurface`', budget: 88 },
  { app: 'bare', what: '`A2uiBareSurface` and one component', budget: 61 },
  { app: 'parser', what: '`createA2uiMessageParser` alone', budget: 6.5 },
];

/** The gzipped kilobytes of the scripts that an app's page names. */
function initialSize(app) {
  buildApp('size', join(OUT, app), ['--browser', `bench/size/${app}.ts`]);
  const read = (file) => readFileSync(join(OUT, app, 'size/browser', file));
  const scripts = new Set(String(read('index.html')).match(/[\w-]+\.js\b/g));
  return [...scripts].reduce((sum, file) => sum + gzipSync(read(file)).length, 0) / 1000;
}

const empty = initialSize('empty');
const sizes = APPS.map((entry) => ({ ...entry, added: initialSize(entry.app) - empty }));
const rows = sizes.map(({ what, added, budget }) => [what, added.toFixed(1), budget]);
console.log(table([`Added to an empty app of ${empty.toFixed(1)} kB`, 'kB gzip', 'Budget'], rows));
for (const { what } of sizes.filter(({ added, budget }) => added > budget)) {
  console.error(`${what} is over its budget.`);
  process.exitCode = 1;
}
