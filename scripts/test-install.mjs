// Installs the package as a user would, in a fresh Angular app and a plain Node project outside the checkout.
//   --angular <major>  the app's Angular version (default: 21)
//   --git <url>        install from a git URL, such as git+file:///path/to/checkout, instead of from `npm pack`
//   --keep             leave the two projects in place
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { testAngularApp } from './install/angular-app.mjs';
import { testNodeProject } from './install/node-project.mjs';
import { run } from './install/run.mjs';

const { values: options } = parseArgs({
  options: {
    angular: { type: 'string', default: '21' },
    git: { type: 'string' },
    keep: { type: 'boolean' },
  },
});

function pack(folder) {
  run('.', 'npm', 'pack', '--loglevel=warn', '--pack-destination', folder);
  return join(folder, readdirSync(folder)[0]);
}

const folder = mkdtempSync(join(tmpdir(), 'ngx-a2ui-install-'));
try {
  const source = options.git ?? pack(folder);
  testNodeProject(folder, source);
  const version = await testAngularApp(folder, source, options.angular);
  console.log(
    `\nThe ${options.git ? 'git URL' : 'tarball'} works in Node ${process.version} and Angular ${version}.`,
  );
} finally {
  if (options.keep) console.log(`The projects are in ${folder}.`);
  else rmSync(folder, { recursive: true, force: true });
}
