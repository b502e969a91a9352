import assert from 'node:assert/strict';
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { run } from './run.mjs';

/** Runs and type-checks a backend that has only this package installed. */
export function testNodeProject(parent, source) {
  const project = join(parent, 'backend');
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  copyFileSync('scripts/install/fixtures/backend.mjs', join(project, 'backend.mjs'));
  run(project, 'npm', 'install', source);
  for (const name of ['@angular', 'rxjs']) {
    assert(
      !existsSync(join(project, 'node_modules', name)),
      `${name} was installed in a plain Node project.`,
    );
  }
  run(project, process.execPath, 'backend.mjs');

  const compilerOptions = {
    strict: true,
    checkJs: true,
    noEmit: true,
    module: 'nodenext',
    lib: ['es2023'],
    types: ['node'],
    typeRoots: [resolve('node_modules/@types')],
  };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  run(project, process.execPath, resolve('node_modules/typescript/bin/tsc'));
}
