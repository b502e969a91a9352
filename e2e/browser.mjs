// What the browser tests and the benchmark share: building an app, serving it, and finding Chromium.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { delimiter, extname, join } from 'node:path';

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome'];
const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.mjs': 'text/javascript',
  '.svg': 'image/svg+xml',
};

/** Uses `CHROMIUM_PATH`, else a Chromium on `PATH`, else the one that Playwright installs. */
export const launchOptions = {
  executablePath:
    process.env.CHROMIUM_PATH ??
    BROWSERS.flatMap((name) => process.env.PATH.split(delimiter).map((dir) => join(dir, name))).find(
      existsSync,
    ),
  args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'],
};

/** Makes a production build of a workspace app, in `<root>/<app>/browser`. */
export function buildApp(app, root, options = []) {
  const ng = 'node_modules/@angular/cli/bin/ng.js';
  execFileSync(process.execPath, [ng, 'build', app, '--output-path', join(root, app), ...options], {
    stdio: 'inherit',
  });
}

/** Serves a folder on loopback. Port 0 takes any free one. */
export async function serve(root, { port = 0, headers = {} } = {}) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    const file = join(root, pathname.replace(/\/$/, '/index.html'));
    const body = await readFile(file).catch(() => null);
    response.writeHead(body ? 200 : 404, {
      'content-type': TYPES[extname(file)] ?? 'application/octet-stream',
      'cache-control': 'no-store',
      ...headers,
    });
    response.end(body);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { origin: `http://127.0.0.1:${server.address().port}`, close: () => void server.close() };
}

/** Aborts every request that would leave the machine. The official examples name remote media. */
export function stayOnLoopback(context) {
  return context.route(
    (url) => url.hostname !== '127.0.0.1',
    (route) => route.abort(),
  );
}
