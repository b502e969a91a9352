/** @jest-environment ./test/network-environment.cjs */
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { toErrorMessage } from 'ngx-a2ui/protocol';
import { mcpAgent } from 'ngx-a2ui/transport';
import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import { form, listen, note, renderAgent, roundTrip } from '../../../../test/agents';
import { bind, column, create, field, remove, text, update, write } from '../../../../test/render';

const mimeType = 'application/a2ui+json';
const words = (value) => ({ type: 'text', text: value });
const embedded = (messages, extra = {}) => ({
  type: 'resource',
  resource: { uri: 'a2ui://x', mimeType, text: JSON.stringify(messages) },
  ...extra,
});
const template = [
  create(),
  update([column('root', ['name', 'count']), field('name', 'Name', '/name'), text('count', bind('/n'))]),
  write('/name', ''),
];
const clients = [];
afterEach(() => Promise.all(clients.splice(0).map((client) => client.close())));

async function serve(options = {}) {
  const server = new McpServer({ name: 'test', version: '1' });
  const [calls, reads] = [[], []];
  const tool = (name, run, config = {}) =>
    server.registerTool(name, { inputSchema: z.looseObject({}), ...config }, (args, { _meta, signal }) => {
      calls.push({ name, args, _meta, signal });
      return run(args);
    });
  const resource = (uri, type, content) =>
    server.registerResource(
      uri,
      uri,
      {},
      () => (reads.push(uri), { contents: [{ uri, mimeType: type, ...content }] }),
    );
  tool('ask', () => ({ content: [words('Who are you?'), embedded(form())] }));
  tool('a2ui_action', ({ context }) => ({ content: [embedded(note(`Thanks, ${context.name}`))] }));
  tool('a2ui_error', () => ({ content: [] }));
  tool('echo', (result) => ({ content: [], ...result }));
  tool('hang', () => new Promise(() => undefined));
  tool('count', ({ n }) => ({ content: [embedded([write('/n', n)])] }), {
    _meta: { ui: { resourceUri: 'a2ui://t' } },
  });
  resource('a2ui://t', mimeType, { text: JSON.stringify(template) });
  resource('a2ui://blob', mimeType, { blob: Buffer.from(JSON.stringify(note('Café'))).toString('base64') });
  resource('ui://app', 'text/html;profile=mcp-app', { text: '<p>App</p>' });
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: randomUUID });
  await server.connect(transport);
  const site = await listen((request, response) => transport.handleRequest(request, response));
  const client = new Client({ name: 'test', version: '1' });
  clients.push(client, server);
  await client.connect(new StreamableHTTPClientTransport(new URL(site.url)));
  const agent = mcpAgent({ client, promptTool: 'ask', ...options });
  const tag = await renderAgent(agent);
  const call = async (name, args) => (await agent.callTool(name, args), tag.stable());
  return { site, agent, tag, calls, reads, call, tool };
}

it('makes the round trip, with the metadata under _meta', async () => {
  const { tag, site, calls } = await serve();
  await roundTrip(tag, site);
  expect(tag.heard.prose).toBe('Who are you?');
  expect(calls).toMatchObject([
    {
      args: { prompt: 'Hello' },
      _meta: { a2ui: { clientCapabilities: { 'v0.9': {} }, rendererCapabilities: {} } },
    },
    {
      args: { name: 'submit_a2ui_form', surfaceId: 'form' },
      _meta: { a2ui: { clientDataModel: { surfaces: { form: { form: { name: 'Ada' } } } } } },
    },
  ]);
});

it('reads a template once, and applies it again only where it is not on show', async () => {
  const { tag, agent, call, reads } = await serve();
  await call('count', { n: '1' });
  await tag.fill();
  await call('count', { n: '2' });
  expect([tag.texts(), tag.value('Name'), tag.heard.messages.length]).toEqual([['Name', '2'], 'Ada', 5]);
  await call('echo', { content: [embedded([remove()])] });
  await call('count', { n: '3' });
  expect([tag.texts(), tag.said()]).toEqual([['Name', '3'], []]);
  tag.fixture.destroy();
  const next = await renderAgent(agent);
  await agent.callTool('count', { n: '4' });
  await next.stable();
  expect([next.texts(), reads]).toEqual([['Name', '4'], ['a2ui://t']]);
});

const cafe = note('Café');
it.each(
  Object.entries({
    'a link': { content: [{ type: 'resource_link', name: 'x', uri: 'a2ui://blob', mimeType }] },
    "the result's template": { _meta: { 'org.a2ui/ui': { resourceUri: 'a2ui://blob' } } },
    _meta: { _meta: { 'org.a2ui/ui': { messages: cafe } } },
    'structured content': {
      structuredContent: { messages: cafe },
      content: [words(JSON.stringify({ messages: cafe }))],
    },
    'JSON text': { content: [words(JSON.stringify({ messages: cafe })), words('{"other":1}')] },
    'tagged text': { content: [words(`<a2ui-json>${JSON.stringify(cafe)}</a2ui-json>`)] },
    'among things not for it': {
      content: [embedded(cafe), embedded(note('Hidden', 'h'), { annotations: { audience: ['assistant'] } })],
      _meta: { ui: { resourceUri: 'ui://app' } },
    },
  }),
)('finds the UI once: %s', async (_, result) => {
  const { tag, call } = await serve();
  await call('echo', result);
  expect([tag.texts(), tag.heard.messages.length, tag.heard.prose, tag.said()]).toEqual([
    ['Café'],
    2,
    '',
    [],
  ]);
});

it('sends a problem as a2ui_error, and says what it has no place for', async () => {
  const { tag, agent, calls } = await serve({ promptTool: undefined });
  const problem = toErrorMessage({ code: 'DATA_ERROR', message: 'Oops' });
  await agent.send(problem, { a2uiRendererCapabilities: { '1.0': {} } });
  expect(calls).toMatchObject([
    { args: problem.error, _meta: { a2ui: { rendererCapabilities: { '1.0': {} } } } },
  ]);
  expect([await tag.ask(), await tag.ask({ version: '1.0', callAgentFunction: {} }), tag.said()]).toEqual([
    false,
    false,
    [expect.stringContaining('"promptTool"'), expect.stringContaining('"callAgentFunction"')],
  ]);
});

it("reports a tool's error", async () => {
  const { tag, call } = await serve();
  await call('echo', { isError: true, content: [words('No quota')] });
  expect(tag.said()).toEqual(['The stream failed: The tool failed: No quota']);
});

it.each(['drop', 'cancel'])('ends a call after a %s', async (how) => {
  const { tag, site, agent, calls } = await serve({ timeout: how === 'drop' ? 1000 : undefined });
  const whole = agent.callTool('hang');
  await tag.until(() => expect(calls).toHaveLength(1));
  if (how === 'drop') site.drop();
  else agent.cancel();
  expect(await whole).toBe(false);
  await tag.until(() => expect(calls[0].signal.aborted).toBe(true));
  expect(tag.said()).toEqual(how === 'drop' ? [expect.stringContaining('MCP error')] : []);
});

it('lets toCall choose the tool, as for the response to a function call of 1.0', async () => {
  const callFunction = { '@call': 'nothing', catalogId: 'none' };
  const call = { version: '1.0', callRendererFunction: { functionCallId: '1', callFunction } };
  const toCall = (input) => {
    if (input === 'call')
      return { name: 'echo', arguments: { content: [embedded([call])] }, _meta: { own: 1 } };
    return input.rendererFunctionResponse && { name: 'echo', arguments: input.rendererFunctionResponse };
  };
  const { tag, site, calls } = await serve({ toCall });
  await roundTrip(tag, site);
  await tag.ask('call');
  await tag.until(() => expect(calls).toHaveLength(4));
  await tag.settled();
  expect(calls).toMatchObject([
    { name: 'ask' },
    { name: 'a2ui_action' },
    { name: 'echo', _meta: { own: 1, a2ui: { clientCapabilities: {} } } },
    { name: 'echo', args: { functionCallId: '1' } },
  ]);
});

it('finds the template of a tool that the server has added since the first call', async () => {
  const { tag, call, tool } = await serve();
  await call('echo');
  tool('late', () => ({ content: [embedded([write('/n', '1')])] }), {
    _meta: { ui: { resourceUri: 'a2ui://t' } },
  });
  await call('late');
  expect([tag.texts(), tag.said()]).toEqual([['Name', '1'], []]);
});

it('shows what a tool gave although its template cannot be read, and says that it has run', async () => {
  const { tag, call } = await serve();
  await call('echo', {
    content: [words('Booked.'), embedded(cafe)],
    _meta: { ui: { resourceUri: 'ui://gone' } },
  });
  expect([tag.texts(), tag.heard.prose, tag.said()]).toEqual([
    ['Café'],
    'Booked.',
    [expect.stringMatching(/The tool has run.*ui:\/\/gone/)],
  ]);
});
