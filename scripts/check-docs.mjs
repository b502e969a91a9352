// Compiles the examples in the README and docs/ against the source, templates included.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { wholeExamples } from './code-blocks.mjs';

const OUT = 'out-tsc/examples';
const pages = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)];
const examples = pages
  .filter((page) => page.endsWith('.md'))
  .flatMap((page) => wholeExamples(page).map((example) => ({ page, ...example })));

rmSync(OUT, { recursive: true, force: true });
for (const { page, line, code } of examples) {
  const file = `${OUT}/${page}.${line}.ts`;
  mkdirSync(dirname(file), { recursive: true });
  // The blank lines make an error's line number that of the page.
  writeFileSync(file, '\n'.repeat(line - 1) + code);
}
writeFileSync(
  `${OUT}/tsconfig.json`,
  JSON.stringify({
    extends: '../../tsconfig.json',
    compilerOptions: { noEmit: true, types: ['node', 'jest'] },
    include: ['**/*.ts'],
  }),
);

const ngc = 'node_modules/@angular/compiler-cli/bundles/src/bin/ngc.js';
const { status, stderr } = spawnSync(process.execPath, [ngc, '-p', OUT], { encoding: 'utf8' });
if (status === 0) console.log(`${examples.length} examples compile.`);
else console.error(stderr.replace(/\.md\.\d+\.ts/g, '.md'));
process.exitCode = status ?? 1;
