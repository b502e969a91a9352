// A process that renders the scenarios its parent sends. Zone.js and the time zone are settings of a whole process.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const [folder, zone] = process.argv.slice(2);
if (zone) await import('zone.js/node');
const { render } = await import(pathToFileURL(join(folder, 'server.mjs')).href);
const document = readFileSync(join(folder, 'index.server.html'), 'utf8');

// Angular announces development mode for each request.
console.log = () => undefined;
let complaints = [];
console.warn = console.error = (...parts) => complaints.push(parts.join(' '));

process.on('message', async (scenarios) => {
  complaints = [];
  const responses = await Promise.all(scenarios.map((scenario) => render(scenario, document)));
  process.send({ responses, complaints });
});
process.send('ready');
