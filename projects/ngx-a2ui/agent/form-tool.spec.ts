/** @jest-environment node */
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import Ajv from 'ajv';
import { renderA2uiSurface, renderA2uiSurfaceTool } from 'ngx-a2ui/agent';

const options = [{ label: 'Apple', value: 'a' }, { label: 'Bread, rye', value: 'b' }, 3];
const one = (field) => ({ fields: [{ id: 'x', label: 'X', ...field }] });
const nulls = (...keys) => Object.fromEntries(keys.map((key) => [key, null]));
const sparse = {
  ...nulls('title', 'intro', 'submit_label', 'summary_items', 'surface_id'),
  ...one({
    type: 'text',
    ...nulls('help', 'required', 'options', 'pattern', 'min_length', 'default', 'min', 'max'),
  }),
};

it.each([
  [{ type: 'text', default: 12345 }, '12345'],
  [{ type: 'checkbox', default: 'Yes' }, true],
  [{ type: 'checkbox', default: 'false' }, false],
  [{ type: 'slider', default: '3', min: '1', max: '5' }, 3],
  [{ type: 'slider', default: '', min: 10 }, 10],
  [{ type: 'choice', options, default: 'apple' }, ['a']],
  [{ type: 'choice', options, default: 3 }, ['3']],
  [{ type: 'multichoice', options, default: 'a, b' }, ['a', 'b']],
  [{ type: 'multichoice', options, default: '["a", 3]' }, ['a', '3']],
  [{ type: 'multichoice', options, default: 'Bread, rye' }, ['b']],
  [{ type: 'multichoice', options, default: '[]' }, []],
  [{ type: 'date', default: '2030-01-31T23:00:00-05:00' }, '2030-01-31'],
  [{ type: 'datetime', default: '2030-01-31 09:00' }, '2030-01-31T09:00:00'],
  [{ type: 'datetime', default: '2030-01-31T09:00+02:00' }, '2030-01-31T07:00:00Z'],
])('reads the default of %j', (field, x) => {
  expect(renderA2uiSurface(one(field)).messages[2].updateDataModel.value).toEqual({ form: { x } });
});

it('reads null as omitted', () => {
  const result = renderA2uiSurface(sparse);
  expect(result).toEqual(renderA2uiSurface(one({ type: 'text' })));
  expect(result.surfaceId).toBe('a2ui-agent-surface');
});

it('lists every mistake by field in one error', () => {
  const mistakes = [
    [{ id: 'a', type: 'choice' }, 'a choice needs at least one'],
    [{ id: 'a', type: 'text' }, 'duplicate id'],
    [{ id: 'b', type: 'slider', min: 5, max: '1' }, 'min (5) is above max (1)'],
    [{ id: 'c', type: 'text', pattern: '(' }, 'pattern "(" is not a valid'],
    [{ id: 'd', type: 'choice', options, default: 'z' }, 'default "z" is not one of'],
    [{ id: 'e', type: 'colour' }, 'type: Invalid option: expected one of "text"|'],
    [{ id: 'f', type: 'date', default: '2030-02-30' }, 'default must be a date'],
    [{ id: 'g', type: 'date', min: '2030-02-01', max: '2030-01-01' }, 'min (2030-02-01) is above'],
    [{ id: 'h', type: 'checkbox', default: 'maybe' }, 'default must be true or false'],
    [{ id: 'i', type: 'slider', default: 101 }, 'default (101) is above max'],
    [{ id: 'j', type: 'choice', options: ['a', 'a'] }, 'two options have the value "a"'],
    [{ id: 'k', type: 'datetime', min: '2030-01-01T09:00Z' }, "min is compared with the user's own clock"],
    [{ id: 'l', type: 'text', label: null }, 'label: expected string'],
  ] as const;
  const fields = mistakes.map(([field]) => ({ label: 'L', ...field }));
  const run = () => renderA2uiSurface({ title: [], fields });
  expect(run).toThrow('- title: expected string');
  mistakes.forEach(([{ id }, text], index) => expect(run).toThrow(`- fields[${index}] ("${id}"): ${text}`));
});

it.each(['', '__proto__', 'constructor', 'prototype'])('refuses the id %j', (id) => {
  expect(() => renderA2uiSurface(one({ id, type: 'text' }))).toThrow(`id cannot be "${id}"`);
});

it.each([undefined, null, 'form', {}, { fields: [null] }])('explains what is wrong with %j', (args) => {
  expect(() => renderA2uiSurface(args)).toThrow(/call again:\n- .*expected (object|array)/);
});

it('has a self-contained JSON Schema of plain keywords that allows null', () => {
  const { jsonSchema } = renderA2uiSurfaceTool;
  expect(new Ajv({ strict: true }).validate(jsonSchema, sparse)).toBe(true);
  expect(JSON.stringify(jsonSchema)).not.toMatch(/"(\$\w+|oneOf|allOf|not|const|format|propertyNames)":/);
});

it('works as a tool of an MCP server', async () => {
  const { name, description, inputSchema } = renderA2uiSurfaceTool;
  const server = new McpServer({ name: 'forms', version: '1.0.0' });
  server.registerTool(name, { description, inputSchema }, (args) => ({
    content: [{ type: 'text', text: JSON.stringify(renderA2uiSurface(args)) }],
  }));
  const client = new Client({ name: 'test', version: '1.0.0' });
  const [near, far] = InMemoryTransport.createLinkedPair();
  await Promise.all([server.connect(far), client.connect(near)]);

  const { tools } = await client.listTools();
  expect(tools).toMatchObject([
    { name: 'render_a2ui_surface', description, inputSchema: { required: ['fields'] } },
  ]);
  const shown = await client.callTool({ name, arguments: sparse });
  expect(JSON.parse(shown.content[0].text)).toEqual(renderA2uiSurface(sparse));
  expect(await client.callTool({ name, arguments: one({ type: 'choice' }) })).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining('fields[0] ("x"): a choice needs') }],
  });
  await client.close();
});
