// Writes api/<entry point>.api.md from the built library. With --check, fails on a difference instead.
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import ts from 'typescript';

const LIBRARY = 'projects/ngx-a2ui';
const WORK = resolve('out-tsc/api');
const REPORTS = join(WORK, 'reports');
const INSTALLED = join(WORK, 'node_modules/ngx-a2ui');
const TYPES = 'dist/ngx-a2ui/types';

const { values: options } = parseArgs({ options: { check: { type: 'boolean' } } });

// Only top-level folders count: `protocol/internal` is not public.
const names = readdirSync(LIBRARY)
  .filter((folder) => existsSync(join(LIBRARY, folder, 'ng-package.json')))
  .map((folder) => `ngx-a2ui-${folder}`)
  .concat('ngx-a2ui');

// An entry point finds the others as an installed package, so its report shows them as imports.
rmSync(WORK, { recursive: true, force: true });
mkdirSync(REPORTS, { recursive: true });
cpSync(TYPES, join(WORK, 'types'), { recursive: true });
cpSync(TYPES, join(INSTALLED, TYPES), { recursive: true });
cpSync('package.json', join(INSTALLED, 'package.json'));
writeFileSync(join(WORK, 'package.json'), '{ "name": "api-report" }');

/** Drops the protected members of components. Only templates read them, and their types are internal. */
function withoutTemplateMembers(types) {
  const source = ts.createSourceFile('types.d.ts', types, ts.ScriptTarget.Latest, true);
  return source.statements
    .filter((node) => ts.isClassDeclaration(node) && /static ɵ(cmp|dir)/.test(node.getText()))
    .flatMap(({ members }) => members)
    .filter((member) => ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Protected)
    .reduceRight((text, { pos, end }) => text.slice(0, pos) + text.slice(end), types);
}

function writeReport(name) {
  const file = join(WORK, `types/${name}.d.ts`);
  // A relative import counts as the entry point's own code, so what it takes from there is written out.
  const types = withoutTemplateMembers(readFileSync(file, 'utf8'));
  writeFileSync(file, types.replaceAll('ngx-a2ui/protocol/internal', './ngx-a2ui-protocol-internal'));
  const compilerOptions = {
    target: 'es2022',
    module: 'preserve',
    strict: true,
    skipLibCheck: true,
    types: [],
  };
  const silent = { default: { logLevel: 'none' } };
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: join(WORK, 'package.json'),
    packageJson: { name },
    configObject: {
      projectFolder: WORK,
      mainEntryPointFilePath: file,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: [file] } },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: REPORTS,
        reportTempFolder: join(WORK, 'temp'),
        includeForgottenExports: true,
      },
      messages: {
        compilerMessageReporting: { default: { logLevel: 'error' } },
        extractorMessageReporting: silent,
        tsdocMessageReporting: silent,
      },
    },
  });
  const { succeeded } = Extractor.invoke(config, {
    localBuild: true,
    messageCallback: (message) => (message.handled = message.logLevel !== 'error'),
  });
  if (!succeeded) throw new Error(`The types of ${name} have errors.`);
}

/** The compiler writes the strings of an inferred union in the order it met them, which differs between builds. */
function sortUnions(report) {
  // A type's name may stand among the strings.
  const unions = /(?:[\w.]+ \| )*"[\w-]*"(?: \| (?:[\w.]+ \| )*"[\w-]*")+/g;
  const sorted = (union) => union.split(' | ').sort().join(' | ');
  writeFileSync(report, readFileSync(report, 'utf8').replace(unions, sorted));
}

names.forEach(writeReport);
for (const report of readdirSync(REPORTS)) sortUnions(join(REPORTS, report));

if (options.check) {
  const diff = ['--no-pager', 'diff', '--no-index', 'api', REPORTS];
  process.exitCode = spawnSync('git', diff, { stdio: 'inherit' }).status ?? 1;
  if (process.exitCode) console.error('The public API has changed. If that is meant, run `npm run api`.');
} else {
  rmSync('api', { recursive: true, force: true });
  cpSync(REPORTS, 'api', { recursive: true });
}
