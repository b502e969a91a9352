import addFormats from 'ajv-formats';
import Ajv from 'ajv/dist/2020';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SCHEMAS, SCHEMAS_V1 } from './examples';

const SETS = {
  'v0.9': {
    folder: SCHEMAS,
    path: 'v0_9',
    down: 'server_to_client.json',
    up: 'client_to_server.json',
    others: [],
  },
  '1.0': {
    folder: SCHEMAS_V1,
    path: 'v1_0',
    down: 'agent_to_renderer.json',
    up: 'renderer_to_agent.json',
    others: ['catalog_definition.json', 'renderer_capabilities.json', 'renderer_data_model.json'],
  },
};

/** Reads an official schema, such as `catalogs/basic/catalog.json`. */
export const readSchema = (file, version = 'v0.9') =>
  JSON.parse(readFileSync(join(SETS[version].folder, file), 'utf8'));

/** Ajv on the official schemas, with `catalog` or else the basic one as the `catalog.json` that they refer to. */
export function officialSchemas(catalog = undefined, version = 'v0.9') {
  const { path, down, up, others } = SETS[version];
  const base = `https://a2ui.org/specification/${path}/`;
  const ajv = new Ajv({ strict: false, inlineRefs: false, code: { optimize: false } });
  addFormats(ajv);
  ajv.addSchema({
    ...(catalog ?? readSchema('catalogs/basic/catalog.json', version)),
    $id: `${base}catalog.json`,
  });
  ajv.addSchema(['common_types.json', down, up, ...others].map((file) => readSchema(file, version)));
  const test = (file) => (message) => ajv.validate(base + file, message) as boolean;
  return {
    ajv,
    isServerMessage: test(down),
    isClientMessage: test(up),
    /** What one of the schemas finds wrong with a value's JSON. */
    errorsIn: (file, value) => (test(file)(JSON.parse(JSON.stringify(value))) ? [] : ajv.errors),
  };
}
