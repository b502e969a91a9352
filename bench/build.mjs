// Production builds of the contenders' pages. Each renders into <div id="app"> and sets
//   window.bench = {
//     ready?: Promise,          resolved once the empty application is up
//     push(messages): void,     takes parsed v0.9 messages
//     flush(): void | Promise,  does pending rendering now, without waiting for a timer or a frame
//   }
import { execSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildApp } from '../e2e/browser.mjs';

const here = (path) => join(import.meta.dirname, path);

export const OURS = 'ngx-a2ui';
export const PEERS = ['react', 'lit'];
export const CONTENDERS = [OURS, ...PEERS, 'dom'];

/** Where a contender's page is, under the output folder. */
export const pageOf = (name) => (name === OURS ? 'bench/browser/index.html' : `${name}/index.html`);

/** The peers need different versions of the core, so each page takes the one its renderer uses. */
const coreOf = (peer) => ({
  name: 'core',
  setup(build) {
    build.onResolve({ filter: /^@a2ui\/web_core/ }, ({ path, kind, resolveDir }) =>
      resolveDir === here('pages')
        ? build.resolve(path, { kind, resolveDir: here(`node_modules/@a2ui/${peer}`) })
        : undefined,
    );
  },
});

export async function build(name, out) {
  if (name === OURS) return buildApp('bench', out);
  if (!existsSync(here('node_modules'))) execSync('npm ci', { cwd: here('.'), stdio: 'inherit' });
  const esbuild = await import('esbuild');
  await esbuild.build({
    entryPoints: { main: here(`pages/${name}.mjs`) },
    outdir: join(out, name),
    bundle: true,
    minify: true,
    format: 'esm',
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [coreOf(name)],
  });
  const html = readFileSync(here('pages/index.html'), 'utf8');
  writeFileSync(
    join(out, pageOf(name)),
    html.replace('</body>', '<script type="module" src="main.js"></script></body>'),
  );
}
