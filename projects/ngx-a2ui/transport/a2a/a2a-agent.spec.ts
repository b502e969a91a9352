/** @jest-environment ./test/network-environment.cjs */
import * as v1 from '@a2a-js/sdk';
import { ClientFactory } from '@a2a-js/sdk/client';
import * as v1Server from '@a2a-js/sdk/server';
import * as v1Express from '@a2a-js/sdk/server/express';
import { ClientFactory as OldClientFactory } from 'a2a-sdk-0.3/client';
import * as oldServer from 'a2a-sdk-0.3/server';
import * as oldExpress from 'a2a-sdk-0.3/server/express';
import express from 'express';
import { a2aAgent } from 'ngx-a2ui/transport';
import { randomUUID } from 'node:crypto';
import {
  breakOff,
  form,
  half,
  listen,
  note,
  readJson,
  renderAgent,
  roundTrip,
} from '../../../../test/agents';

const mimeType = 'application/a2ui+json';
const data = (value, type = mimeType) => ({ data: value, metadata: type ? { mimeType: type } : {} });

/** Publishes the same events through either server SDK. */
function publisher(isV1, { taskId, contextId }, bus) {
  const parts = (list) =>
    list.map((part) => (isV1 ? part : { kind: 'text' in part ? 'text' : 'data', ...part }));
  const message = (list) => ({
    kind: 'message',
    messageId: randomUUID(),
    role: isV1 ? 'ROLE_AGENT' : 'agent',
    contextId,
    taskId,
    parts: parts(list),
  });
  const state = (name) => (isV1 ? `TASK_STATE_${name.toUpperCase().replace('-', '_')}` : name);
  const publish = (kind, name, type, event) =>
    bus.publish(isV1 ? v1Server.AgentEvent[name](v1[type].fromJSON(event)) : { ...event, kind });
  return {
    message: (...list) => publish('message', 'message', 'Message', message(list)),
    task: (known, request) =>
      bus.publish(
        ((task) => (isV1 ? v1Server.AgentEvent.task(task) : task))(
          known ?? {
            kind: 'task',
            id: taskId,
            contextId,
            status: { state: isV1 ? 1 : 'submitted' },
            history: [request],
            artifacts: [],
          },
        ),
      ),
    status: (name, ...list) =>
      publish('status-update', 'statusUpdate', 'TaskStatusUpdateEvent', {
        taskId,
        contextId,
        final: name !== 'working',
        status: { state: state(name), message: list.length ? message(list) : undefined },
      }),
    artifact: (append, ...list) =>
      publish('artifact-update', 'artifactUpdate', 'TaskArtifactUpdateEvent', {
        taskId,
        contextId,
        append,
        artifact: { artifactId: 'a', parts: parts(list) },
      }),
  };
}

const callFunction = { '@call': 'nothing', catalogId: 'none' };
const call = { version: '1.0', callRendererFunction: { functionCallId: '1', callFunction } };

async function answer(input, reply) {
  if (input === 'call') return reply.status('input-required', data([call]));
  if ([input.value ?? input].flat()[0].rendererFunctionResponse) return reply.status('completed');
  if (input === 'hang') return (reply.status('working', data(half())), new Promise(() => undefined));
  if (input === 'fail') return reply.status('failed', { text: 'No quota' });
  if (input === 'shapes') {
    const text = `Look: <a2ui-json>${JSON.stringify(note('Tagged', 'c'))}</a2ui-json>`;
    reply.status('working', ...note('Old type', 'a').map((each) => data(each, 'application/json+a2ui')));
    reply.status('working', data({ value: note('No type', 'b') }, ''), data({ weather: 'fine' }, ''));
    reply.artifact(false, { text: text.slice(0, 40) });
    reply.artifact(true, { text: text.slice(40) });
    reply.artifact(false, { text });
    return reply.status('completed');
  }
  if (typeof input === 'string') {
    reply.artifact(false, data(note('Welcome', 'welcome')));
    return reply.status('input-required', { text: 'Who are you?' }, data(form()));
  }
  return reply.status(
    'completed',
    data(note(`Thanks, ${[input.value ?? input].flat()[0].action.context.name}`)),
  );
}

async function serve(isV1, protocolVersion, streaming = true, options = {}) {
  const [server, { jsonRpcHandler, UserBuilder }] = isV1 ? [v1Server, v1Express] : [oldServer, oldExpress];
  const app = express();
  const site = await listen(app);
  const { url } = site;
  const card = {
    name: 'Test',
    description: '',
    version: '1',
    skills: [],
    defaultInputModes: [],
    defaultOutputModes: [],
    capabilities: { streaming, extensions: [] },
    ...(isV1
      ? { supportedInterfaces: [{ url, protocolBinding: 'JSONRPC', protocolVersion, tenant: '' }] }
      : { url, protocolVersion }),
  };
  const received = [];
  const execute = async (context, bus) => {
    const { userMessage } = context;
    const [part] = userMessage.parts;
    const input = part.content?.value ?? part.text ?? part.data;
    const reply = publisher(isV1, context, bus);
    received.push({ ...userMessage, input, taskId: context.taskId, contextId: context.contextId });
    if (input === 'direct') reply.message(data(note('Direct')));
    else {
      reply.task(context.task, userMessage);
      await answer(input, reply);
    }
    bus.finished();
  };
  const requestHandler = new server.DefaultRequestHandler(card, new server.InMemoryTaskStore(), { execute });
  const legacyCompat = { enabled: protocolVersion === '0.3' };
  app.use(jsonRpcHandler({ requestHandler, userBuilder: UserBuilder.noAuthentication, legacyCompat }));
  const client = () =>
    protocolVersion === '1.0'
      ? new ClientFactory().createFromAgentCard(card)
      : new OldClientFactory().createFromAgentCard({ ...card, url, protocolVersion });
  const agent = a2aAgent({ client, ...options });
  return { site, received, agent, tag: await renderAgent(agent) };
}

describe.each([
  ['0.3', false, '0.3', 'x-a2a-extensions'],
  ['1.x', true, '1.0', 'a2a-extensions'],
  ['1.x serving 0.3', true, '0.3', 'x-a2a-extensions'],
])('A2A %s', (_, isV1, version, header) => {
  it('makes the round trip in one task, replays nothing, and then starts another', async () => {
    const { site, tag, received } = await serve(isV1, version);
    await roundTrip(tag, site);
    expect([tag.heard.messages.length, tag.heard.prose]).toEqual([7, 'Who are you?']);
    expect([await tag.ask('direct'), tag.texts().at(-1)]).toEqual([true, 'Direct']);
    const [first, second, third] = received;
    expect([second.taskId, second.contextId, third.contextId]).toEqual([
      first.taskId,
      first.contextId,
      first.contextId,
    ]);
    expect(third.taskId).not.toBe(first.taskId);
    expect(first.metadata).toMatchObject({
      a2uiClientCapabilities: { 'v0.9': {} },
      a2uiRendererCapabilities: {},
    });
    expect(second.metadata).toMatchObject({
      a2uiClientCapabilities: {},
      a2uiClientDataModel: { surfaces: { form: { form: { name: 'Ada' } } } },
    });
    expect(site.posts[0].headers[header].split(',')).toContain('https://a2ui.org/a2a-extension/a2ui/v0.9');
  });

  it.each([true, false])('reads each shape of data once (streaming: %s)', async (streaming) => {
    const { tag } = await serve(isV1, version, streaming);
    expect([
      await tag.ask('shapes'),
      tag.texts(),
      tag.heard.prose,
      tag.heard.messages.length,
      tag.said(),
    ]).toEqual([true, ['Old type', 'No type', 'Tagged'], 'Look:', 6, []]);
  });

  it('takes a context, extensions and bare data from its options', async () => {
    const options = { contextId: 'earlier', extensions: ['urn:a', 'urn:b'], bareData: true };
    const { site, tag, received } = await serve(isV1, version, true, options);
    await roundTrip(tag, site);
    expect(site.posts[0].headers[header]).toBe('urn:a,urn:b');
    expect(received).toMatchObject([
      { contextId: 'earlier', extensions: options.extensions },
      { contextId: 'earlier', input: { action: { context: { name: 'Ada' } } } },
    ]);
  });

  it('sends no header for no extensions', async () => {
    const { site, tag } = await serve(isV1, version, true, { extensions: [] });
    expect([await tag.ask(), site.posts[0].headers[header]]).toEqual([true, undefined]);
  });

  it('answers a function call of 1.0 in the task that waits for it', async () => {
    const { tag, received } = await serve(isV1, version);
    await tag.ask('call');
    await tag.until(() => expect(received).toHaveLength(2));
    await tag.settled();
    const { taskId, input } = received[1];
    expect([taskId, input.value ?? input, tag.heard.statuses.at(-1)]).toMatchObject([
      received[0].taskId,
      [{ rendererFunctionResponse: { functionCallId: '1' } }],
      'idle',
    ]);
  });

  it.each([
    ['keeps its task through an outage', 503, 'The task queue is full', true],
    ['leaves a task that the agent has forgotten', 200, 'Task not found', false],
  ])('%s', async (_, status, message, kept) => {
    const { site, tag, received } = await serve(isV1, version);
    await tag.ask();
    site.fault = async (request, response) => {
      const { id } = await readJson(request);
      const error = JSON.stringify({ jsonrpc: '2.0', id, error: { code: -32001, message } });
      response.writeHead(status, { 'content-type': kept ? 'text/plain' : 'text/event-stream' });
      response.end(kept ? message : `data: ${error}\n\n`);
    };
    await tag.submit();
    await tag.submit();
    expect([tag.said().length, received[1].taskId === received[0].taskId]).toEqual([1, kept]);
  });

  it('reports a task that failed', async () => {
    const { tag } = await serve(isV1, version);
    expect([await tag.ask('fail'), tag.said()]).toEqual([
      false,
      [expect.stringContaining('"failed": No quota')],
    ]);
  });

  it.each(['drop', 'cancel'])('keeps what is shown after a %s', async (how) => {
    const { tag, site, agent } = await serve(isV1, version);
    await breakOff(tag, site, agent, how);
  });
});

it('asks for 1.0 when it has those capabilities, and reports a stream that closes early', async () => {
  const { tag, site, agent } = await serve(true, '1.0');
  site.fault = (_, response) => response.writeHead(200, { 'content-type': 'text/event-stream' }).end();
  expect(await agent.send('Hello', { a2uiRendererCapabilities: {} })).toBe(false);
  await tag.stable();
  expect([site.posts[0].headers['a2a-extensions'], tag.said()]).toEqual([
    expect.stringContaining('/a2ui/v1.0'),
    [expect.stringContaining('closed before the task had ended')],
  ]);
});
