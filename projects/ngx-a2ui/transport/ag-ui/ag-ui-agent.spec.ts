/** @jest-environment ./test/network-environment.cjs */
import { A2UIMiddleware } from '@ag-ui/a2ui-middleware';
import { AbstractAgent, HttpAgent } from '@ag-ui/client';
import { EventEncoder } from '@ag-ui/encoder';
import { basicCatalog } from 'ngx-a2ui';
import { toErrorMessage } from 'ngx-a2ui/protocol';
import { agUiAgent } from 'ngx-a2ui/transport';
import { concat, from, NEVER, of, Subject } from 'rxjs';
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
import { bind, column, create, field, text, update, write } from '../../../../test/render';

const result = (toolCallId, content) => [
  { type: 'TOOL_CALL_START', toolCallId, toolCallName: 'show' },
  { type: 'TOOL_CALL_END', toolCallId },
  { type: 'TOOL_CALL_RESULT', toolCallId, messageId: `r${toolCallId}`, content: JSON.stringify(content) },
];
const say = (messageId, ...deltas) =>
  deltas.map((delta) => ({ type: 'TEXT_MESSAGE_CHUNK', messageId, delta }));
const activity = (a2ui_operations, extra = {}) => ({
  type: 'ACTIVITY_SNAPSHOT',
  messageId: 'm',
  activityType: 'a2ui-surface',
  content: { a2ui_operations },
  ...extra,
});

/** Serves the events that `script` gives for each run, through the real middleware and encoder. */
async function serve(script, setup = {}) {
  const inputs = [];
  class Scripted extends AbstractAgent {
    run(input) {
      const ids = { threadId: input.threadId, runId: input.runId };
      inputs.push(input);
      return concat(
        of({ type: 'RUN_STARTED', ...ids }),
        from(script(input)),
        of({ type: 'RUN_FINISHED', ...ids }),
      );
    }
  }
  const site = await listen(async (request, response) => {
    const encoder = new EventEncoder();
    response.writeHead(200, { 'content-type': encoder.getContentType() });
    const end = () => response.end();
    new A2UIMiddleware()
      .run(await readJson(request), new Scripted())
      .subscribe({ next: (event) => response.write(encoder.encode(event)), complete: end, error: end });
  });
  const agent = agUiAgent({
    client: new HttpAgent({ url: site.url }),
    parameters: () => ({ forwardedProps: { own: 1 } }),
  });
  return { site, inputs, agent, tag: await renderAgent(agent, setup) };
}

// The client logs each failure itself.
beforeEach(() => jest.spyOn(console, 'error').mockImplementation());
afterEach(() => jest.restoreAllMocks());

it.each(['a2ui_operations', 'messages'])(
  'makes the round trip with results under "%s", each shown once',
  async (key) => {
    const { tag, site, inputs } = await serve(({ messages }) => {
      const logged = messages.at(-2)?.toolCalls?.[0].function;
      return logged?.name === 'log_a2ui_event'
        ? result('2', { [key]: note(`Thanks, ${JSON.parse(logged.arguments).context.name}`) })
        : [...say('a', 'One ', 'moment.'), ...result('1', { [key]: form() }), ...say('b', 'There.')];
    });
    await roundTrip(tag, site);
    expect([tag.heard.messages.length, tag.heard.prose]).toEqual([5, 'One moment.\n\nThere.']);
    expect(inputs[0].forwardedProps).toMatchObject({
      a2uiClientCapabilities: { 'v0.9': {} },
      a2uiRendererCapabilities: {},
    });
    expect(inputs[1].forwardedProps).toMatchObject({
      own: 1,
      a2uiClientCapabilities: {},
      a2uiClientDataModel: { surfaces: { form: { form: { name: 'Ada' } } } },
    });
  },
);

it('keeps typed text while a streamed call grows, and names a custom catalog', async () => {
  const events = new Subject();
  const catalogs = [basicCatalog.extend({ id: 'shop' })];
  const { tag, agent, inputs } = await serve(() => events, { options: { catalogs } });
  const whole = agent.send('Hello');
  await tag.until(() => expect(inputs).toHaveLength(1));
  const components = [
    column('root', ['name', 'list']),
    field('name', 'Name', '/name'),
    column('list', { componentId: 'row', path: '/items' }),
    text('row', bind('title')),
  ];
  const args = (delta) => events.next({ type: 'TOOL_CALL_ARGS', toolCallId: '1', delta });
  events.next({ type: 'TOOL_CALL_START', toolCallId: '1', toolCallName: 'render_a2ui' });
  args(`{"surfaceId":"s","components":${JSON.stringify(components)},"data":{"items":[{"title":"One"},`);
  await tag.until(() => tag.getByText('One'));
  await tag.fill();
  args('{"title":"Two"}],"name":""}}');
  events.next({ type: 'TOOL_CALL_END', toolCallId: '1' });
  events.complete();
  expect(await whole).toBe(true);
  await tag.stable();
  expect([tag.texts(), tag.value('Name'), tag.said()]).toEqual([['Name', 'One', 'Two'], 'Ada', []]);
  expect(tag.heard.messages.flatMap(({ createSurface }) => createSurface?.catalogId ?? [])).toEqual(['shop']);
});

it('applies only what is new in a snapshot, a patch or the history, on later runs too', async () => {
  const components = [
    column('root', ['name', 'count']),
    field('name', 'Name', '/name'),
    text('count', bind('/n')),
  ];
  const operations = (n) => [create(), update(components), write('/', { n }), write('/name', 'A')];
  const history = {
    id: 'm',
    role: 'activity',
    activityType: 'a2ui-surface',
    content: { a2ui_operations: operations('2') },
  };
  const patch = [{ op: 'replace', path: '/a2ui_operations/2/updateDataModel/value/n', value: '3' }];
  const runs = [
    [activity(operations('1'))],
    [activity(operations('2'))],
    [{ type: 'MESSAGES_SNAPSHOT', messages: [history] }, activity(operations('9'), { replace: false })],
    [{ type: 'ACTIVITY_DELTA', messageId: 'm', activityType: 'a2ui-surface', patch }],
  ];
  const { tag } = await serve(() => runs.shift());
  await tag.ask();
  await tag.fill('da');
  const seen = [];
  while (runs.length)
    seen.push([await tag.ask(), tag.value('Name'), tag.texts()[1], tag.heard.messages.length]);
  expect(seen).toEqual([
    [true, 'Ada', '2', 5],
    [true, 'Ada', '2', 5],
    [true, 'Ada', '3', 6],
  ]);
});

it('renders A2UI in text, runs requests in turn, and sends a problem as a message', async () => {
  const fenced = `\`\`\`a2ui\n${JSON.stringify(note('Fenced'))}\n\`\`\``;
  const { tag, agent, inputs } = await serve(({ runId }) => say(runId, ...fenced.match(/.{1,9}/gs)));
  const error = toErrorMessage({ code: 'DATA_ERROR', message: 'Oops' });
  expect(await Promise.all([agent.send('Hello'), agent.send(error)])).toEqual([true, true]);
  await tag.stable();
  expect([tag.texts(), inputs[1].forwardedProps.a2uiMessage]).toEqual([['Fenced'], error]);
  expect(inputs[1].messages.map(({ content }) => content)).toEqual(['Hello', fenced, JSON.stringify(error)]);
});

it.each([
  ['No quota', [{ type: 'RUN_ERROR', message: 'No quota' }]],
  ['Gave up', [activity([], { content: { status: 'failed', error: 'Gave up' } })]],
])('reports the failure "%s"', async (cause, events) => {
  const { tag } = await serve(() => (events[0].type === 'RUN_ERROR' ? concat(events, NEVER) : events));
  expect([await tag.ask(), tag.said()]).toEqual([false, [expect.stringContaining(cause)]]);
});

it('reports a stream that closes early, and does not send its prompt again', async () => {
  const { tag, site, inputs } = await serve(() => []);
  site.fault = (_, response) => response.writeHead(200, { 'content-type': 'text/event-stream' }).end();
  expect([await tag.ask('Lost'), await tag.ask('Again'), tag.said().length]).toEqual([false, true, 1]);
  expect(inputs[0].messages.map(({ content }) => content)).toEqual(['Again']);
});

it.each(['drop', 'cancel'])('keeps what is shown after a %s, and can run again', async (how) => {
  const runs = [concat([activity(half())], NEVER), []];
  const { tag, site, agent } = await serve(() => runs.shift());
  await breakOff(tag, site, agent, how);
  expect(await tag.ask()).toBe(true);
});

it.each(['a2ui_operations', 'messages'])('answers a function call of 1.0 under "%s" once', async (key) => {
  const callFunction = { '@call': 'nothing', catalogId: 'none' };
  const call = { version: '1.0', callRendererFunction: { functionCallId: '1', callFunction } };
  const runs = [result('1', { [key]: [call] }), []];
  const { tag, inputs } = await serve(() => runs.shift());
  await tag.ask();
  await tag.until(() => expect(inputs).toHaveLength(2));
  await tag.settled();
  expect([tag.heard.messages, inputs.slice(1), tag.heard.statuses.at(-1)]).toMatchObject([
    [call],
    [{ forwardedProps: { a2uiMessage: { rendererFunctionResponse: { functionCallId: '1' } } } }],
    'idle',
  ]);
});

it('reads an answer that comes only in the history, and not one that has streamed', async () => {
  const history = ({ messages, runId }, content) => ({
    type: 'MESSAGES_SNAPSHOT',
    messages: [...messages, { id: `saved-${runId}`, role: 'assistant', content }],
  });
  const runs = [
    (input) => [history(input, `One. <a2ui-json>${JSON.stringify(note('Hi'))}</a2ui-json>`)],
    (input) => [...say('a', 'Two.'), history(input, 'Two.')],
    (input) => [history(input, 'Three.'), ...say('b', 'Three.')],
    ({ messages }) => [{ type: 'MESSAGES_SNAPSHOT', messages }],
  ];
  const { tag } = await serve((input) => runs.shift()(input));
  for (const input of ['a', 'b', 'c', { version: 'v0.9', action: { name: 'go' } }]) await tag.ask(input);
  expect([tag.texts(), tag.heard.prose, tag.said()]).toEqual([['Hi'], 'One.Two.Three.', []]);
});
