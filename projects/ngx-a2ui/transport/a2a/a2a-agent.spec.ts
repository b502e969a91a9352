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
import { breakOff, form, half, listen, note, renderAgent, roundTrip } from '../../../../test/agents';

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

async function answer(input, reply) {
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

async function serve(isV1, protocolVersion, streaming = true) {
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
  const agent = a2aAgent({ client });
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
