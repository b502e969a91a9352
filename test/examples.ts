import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const SCHEMAS = join(__dirname, '../node_modules/@a2ui/web_core/src/v0_9/schemas');
export const SCHEMAS_V1 = join(SCHEMAS, '../../v1_0/schemas');

function readExamples(schemas) {
  const folder = join(schemas, 'catalogs/basic/examples');
  return readdirSync(folder).map((file) => ({
    name: file.replace('.json', ''),
    messages: JSON.parse(readFileSync(join(folder, file), 'utf8')).messages,
  }));
}

/** The official v0.9 examples, read from the `@a2ui/web_core` dev dependency. */
export const examples = readExamples(SCHEMAS);
/** The same for protocol 1.0. */
export const examplesV1 = readExamples(SCHEMAS_V1);

export const toJsonl = (messages) => messages.map((message) => `${JSON.stringify(message)}\n`).join('');
