import { waitFor } from '@testing-library/dom';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { renderA2uiSurface } from 'ngx-a2ui/agent';
import { column, create, renderTag, text, update } from './render';

const servers = [];
afterEach(() => servers.splice(0).forEach((server) => (server.close(), server.closeAllConnections())));

/** Serves a handler on loopback until the test ends. Set `fault` to answer the next POST in its place. */
export async function listen(handler) {
  const server = createServer((request, response) => {
    const { fault } = site;
    if (request.method !== 'POST') return handler(request, response);
    site.fault = undefined;
    site.posts.push(request);
    response.on('close', () => (site.aborted += Number(!response.writableEnded)));
    return (fault ?? handler)(request, response);
  });
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const site = {
    url: `http://127.0.0.1:${server.address()['port']}`,
    fault: undefined,
    posts: [],
    aborted: 0,
    drop: () => server.closeAllConnections(),
  };
  return site;
}

export const unavailable = (_request, response) => response.writeHead(503).end('Try later');

export async function readJson(request) {
  const chunks = [];
  for await (const chunk of request) chunks.push(chunk);
  return JSON.parse(Buffer.concat(chunks).toString());
}

/** A form with one field, whose surface shares its data. */
export function form() {
  const fields = [{ id: 'name', label: 'Name', type: 'text' }];
  const [, ...rest] = renderA2uiSurface({ surface_id: 'form', fields }).messages;
  return [create({ sendDataModel: true }, 'form'), ...rest];
}

/** A surface that is only a text. */
export const note = (words, id = 'note') => [create({}, id), update([text('root', words)], id)];

/** The start of a surface, which names a component that is yet to come. */
export const half = () => [
  create({}, 'half'),
  update([column('root', ['a', 'b']), text('a', 'Half')], 'half'),
];

export const lines = (messages) => messages.map((message) => `${JSON.stringify(message)}\n`).join('');

/** Renders a tag that is bound to an agent, and records what the agent's observables give. */
export async function renderAgent(agent, setup = {}) {
  const tag = await renderTag({ ...setup, inputs: { agent } });
  const heard = { prose: '', messages: [], statuses: [] };
  agent.prose.subscribe((words) => (heard.prose += words));
  agent.stream.subscribe((message) => heard.messages.push(message));
  agent.status.subscribe((status) => heard.statuses.push(status));
  const until = (check) => waitFor(check, { timeout: 4000, interval: 10 });
  const settled = async () => {
    await until(() => expect(heard.statuses.at(-1)).not.toBe('working'));
    await tag.stable();
  };
  return {
    ...tag,
    heard,
    until,
    settled,
    said: () => tag.problems.map(({ message }) => message),
    ask: async (input = 'Hello') => {
      const whole = await agent.send(input);
      await tag.stable();
      return whole;
    },
    fill: (words = 'Ada') => tag.user.type(tag.getByRole('textbox', { name: 'Name' }), words),
    press: () => tag.user.click(tag.getByRole('button', { name: 'Submit' })),
    async submit() {
      await this.press();
      await settled();
    },
  };
}

/** Prompt, form, fill, a submit that meets HTTP 503, the user's second try, and the follow-up surface. */
export async function roundTrip(tag, site) {
  expect([await tag.ask(), tag.said()]).toEqual([true, []]);
  await tag.fill();
  site.fault = unavailable;
  const before = site.posts.length;
  await tag.submit();
  expect([tag.said(), tag.value('Name'), tag.heard.statuses.at(-1), site.posts.length - before]).toEqual([
    [expect.stringMatching(/503.*Try later|Try later.*503/s)],
    'Ada',
    'failed',
    1,
  ]);
  await tag.submit();
  expect([tag.said().length, tag.heard.statuses.at(-1)]).toEqual([1, 'idle']);
  expect(tag.texts()).toContain('Thanks, Ada');
}

/** For a reply that stops after `half()`: a dropped connection is reported, and a cancel is not. */
export async function breakOff(tag, site, agent, how) {
  const whole = agent.send('hang');
  await tag.until(() => tag.getByText('Half'));
  if (how === 'drop') site.drop();
  else agent.cancel();
  expect(await whole).toBe(false);
  await tag.until(() => expect(site.aborted).toBe(1));
  await tag.stable();
  expect([tag.problems.map(({ code }) => code), tag.heard.statuses.at(-1), tag.texts()]).toEqual(
    how === 'drop' ? [['STREAM_FAILED'], 'failed', expect.arrayContaining(['Half'])] : [[], 'idle', ['Half']],
  );
  expect(tag.element.querySelector('[aria-busy=true]')).toBeNull();
}
