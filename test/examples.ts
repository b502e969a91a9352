import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const SCHEMAS = join(__dirname, '../node_modules/@a2ui/web_core/src/v0_9/schemas');
const folder = join(SCHEMAS, 'catalogs/basic/examples');

/** The official v0.9 examples, read from the `@a2ui/web_core` dev dependency. */
export const examples = readdirSync(folder).map((file) => ({
  name: file.replace('.json', ''),
  messages: JSON.parse(readFileSync(join(folder, file), 'utf8')).messages,
}));

export const toJsonl = (messages) => messages.map((message) => `${JSON.stringify(message)}\n`).join('');
