import addFormats from 'ajv-formats';
import Ajv from 'ajv/dist/2020';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SCHEMAS } from './examples';

const BASE = 'https://a2ui.org/specification/v0_9/';

/** Reads an official v0.9 schema, such as `catalogs/basic/catalog.json`. */
export const readSchema = (file) => JSON.parse(readFileSync(join(SCHEMAS, file), 'utf8'));

/** Ajv on the official v0.9 schemas, with `catalog` as the `catalog.json` that they refer to. */
export function officialSchemas(catalog = readSchema('catalogs/basic/catalog.json')) {
  const ajv = new Ajv({ strict: false, inlineRefs: false, code: { optimize: false } });
  addFormats(ajv);
  ajv.addSchema({ ...catalog, $id: `${BASE}catalog.json` });
  ajv.addSchema(['common_types.json', 'server_to_client.json', 'client_to_server.json'].map(readSchema));
  const test = (file) => (message) => ajv.validate(BASE + file, message) as boolean;
  return {
    ajv,
    isServerMessage: test('server_to_client.json'),
    isClientMessage: test('client_to_server.json'),
  };
}
