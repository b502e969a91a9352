/** @jest-environment ./test/network-environment.cjs */
import { HttpClient, provideHttpClient, withFetch, withInterceptors } from '@angular/common/http';
import { Component } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { waitFor } from '@testing-library/dom';
import fc from 'fast-check';
import { A2uiSurface } from 'ngx-a2ui';
import { BASIC_CATALOG_ID } from 'ngx-a2ui/protocol';
import { httpAgent, readHttpEvents } from 'ngx-a2ui/transport';
import { from, lastValueFrom, toArray } from 'rxjs';
import {
  breakOff,
  form,
  half,
  lines,
  listen,
  note,
  readJson,
  renderAgent,
  roundTrip,
} from '../../../../test/agents';
import { renderTag } from '../../../../test/render';

const events = (list) => list.map((data) => `${data.replace(/^/gm, 'data: ')}\r\n\r\n`).join('');
const FORMATS = {
  'application/jsonl': lines,
  'application/json': (messages) => JSON.stringify({ messages }),
  'text/event-stream': (messages) =>
    `: hi\n\nevent: ping\ndata: {"at":1}\n\nid: 1\nevent: ui\n${events([...messages.map((each) => JSON.stringify(each, null, 1)), '[DONE]'])}`,
};

async function serve(type = 'application/jsonl') {
  const bodies = [];
  const site = await listen(async (request, response) => {
    const body = await readJson(request);
    bodies.push(body);
    response.writeHead(200, { 'content-type': type });
    if (body.prompt === 'hang') response.write(`${lines(half())}{"version":"v0.9","updateD`);
    else
      response.end(
        FORMATS[type](body.message ? note(`Thanks, ${body.message.action?.context.name}`) : form()),
      );
  });
  return Object.assign(site, { bodies });
}

function httpClient() {
  const sign = (request, next) => next(request.clone({ setHeaders: { authorization: 'Bearer 1' } }));
  TestBed.configureTestingModule({ providers: [provideHttpClient(withFetch(), withInterceptors([sign]))] });
  return TestBed.inject(HttpClient);
}

describe.each([
  ['fetch', () => ({ headers: async () => ({ Authorization: 'Bearer 1' }) })],
  ['HttpClient', () => ({ http: httpClient() })],
])('over %s', (_, options) => {
  it.each(Object.keys(FORMATS))('makes the round trip with %s', async (type) => {
    const site = await serve(type);
    const tag = await renderAgent(httpAgent({ url: site.url, ...options() }));
    await roundTrip(tag, site);
    expect([site.posts[0].headers.authorization, tag.heard.prose]).toEqual(['Bearer 1', '']);
    expect(site.bodies).toMatchObject([
      { prompt: 'Hello', metadata: { a2uiClientCapabilities: { 'v0.9': {} }, a2uiRendererCapabilities: {} } },
      { metadata: { a2uiClientDataModel: { surfaces: { form: { form: { name: 'Ada' } } } } } },
    ]);
  });

  it.each(['drop', 'cancel'])('keeps what is shown after a %s', async (how) => {
    const site = await serve();
    const agent = httpAgent({ url: site.url, ...options() });
    await breakOff(await renderAgent(agent), site, agent, how);
  });

  it('fails on a web page, such as a login form, but reads messages that are typed as HTML', async () => {
    const site = await serve();
    const tag = await renderAgent(httpAgent({ url: site.url, ...options() }));
    const html = (body) => (_, response) =>
      response.writeHead(200, { 'content-type': 'text/html' }).end(body);
    site.fault = html('\n<!DOCTYPE html><title>Sign in</title>');
    expect([await tag.ask(), tag.heard.prose, tag.said()]).toEqual([
      false,
      '',
      [expect.stringContaining('a web page')],
    ]);
    site.fault = html(lines(note('Hi')));
    expect([await tag.ask(), tag.texts()]).toEqual([true, ['Hi']]);
  });

  it("reads a model's tokens from events, and reports an error event", async () => {
    const site = await serve();
    const tag = await renderAgent(httpAgent({ url: site.url, ...options() }));
    const reply = `Look:\n\`\`\`json\n${JSON.stringify(note('Café'))}\n\`\`\`\nDone.`;
    site.fault = (_, response) =>
      response
        .writeHead(200, { 'content-type': 'text/event-stream' })
        .end(`${events(reply.match(/.{1,3}/gs))}event: error\ndata: No quota\n\n`);
    expect([await tag.ask(), tag.texts(), tag.heard.prose, tag.said()]).toEqual([
      false,
      ['Café'],
      'Look:\n\nDone.',
      ['The stream failed: The agent failed: No quota'],
    ]);
  });
});

it("turns HttpClient's cumulative text into the same chunks wherever it is cut", async () => {
  const body = FORMATS['text/event-stream'](note('Hi'));
  const headers = new Headers({ 'content-type': 'text/event-stream' });
  const read = (cuts) => {
    const progress = cuts.sort((a, b) => a - b).map((end) => ({ type: 3, partialText: body.slice(0, end) }));
    const all = [{ type: 0 }, { type: 2, headers }, ...progress, { type: 4, headers, body }];
    return lastValueFrom(from(all).pipe(readHttpEvents(), toArray()));
  };
  const expected = note('Hi').map((each) => `${JSON.stringify(each, null, 1)}\n`);
  await fc.assert(
    fc.asyncProperty(fc.array(fc.nat(body.length)), async (cuts) =>
      expect(await read(cuts)).toEqual(expected),
    ),
    { seed: 1 },
  );
});

it("renders a prompt that is sent in the host's constructor, with the tag's capabilities", async () => {
  const site = await serve();
  @Component({ imports: [A2uiSurface], template: '<a2ui-surface [agent]="agent" />' })
  class Host {
    agent = httpAgent({ url: site.url });
    sent = this.agent.send('Hello');
  }
  const fixture = TestBed.createComponent(Host);
  expect(await fixture.componentInstance.sent).toBe(true);
  await fixture.whenStable();
  expect(fixture.nativeElement.textContent).toContain('Name');
  expect(site.bodies[0].metadata.a2uiClientCapabilities['v0.9'].supportedCatalogIds).toContain(
    BASIC_CATALOG_ID,
  );
});

it('sends with no tag, and shows the reply in the first one that comes', async () => {
  const site = await serve();
  const agent = httpAgent({ url: site.url, body: ({ prompt }) => ({ query: prompt }) });
  expect([await agent.send('Hello'), site.bodies]).toEqual([true, [{ query: 'Hello' }]]);
  expect((await renderTag({ inputs: { agent } })).value('Name')).toBe('');
});

it('sends nothing if it is cancelled while it waits for a tag', async () => {
  const fetch = jest.fn();
  const agent = httpAgent({ url: '/', fetch });
  const whole = agent.send('Hello');
  agent.cancel();
  await renderTag({ inputs: { agent } });
  expect([await whole, fetch.mock.calls]).toEqual([false, []]);
});

it('keeps the text of overlapping replies apart', async () => {
  const open = [];
  const fetch = async () => new Response(new ReadableStream({ start: (writer) => void open.push(writer) }));
  const agent = httpAgent({ url: '/', fetch });
  const tag = await renderAgent(agent);
  const sent = [agent.send('a'), agent.send('b')];
  const replies = ['é', 'ü'].map((id) => new TextEncoder().encode(`This is ${id}.\n${lines(note(id, id))}`));
  for (let at = 0; at < replies[0].length; at++) {
    open.forEach((writer, i) => writer.enqueue(replies[i].slice(at, at + 1)));
    await Promise.resolve();
  }
  open.forEach((writer) => writer.close());
  expect(await Promise.all(sent)).toEqual([true, true]);
  await tag.stable();
  expect([tag.texts(), tag.heard.prose, tag.heard.statuses, tag.said()]).toEqual([
    ['é', 'ü'],
    'This is é.This is ü.',
    ['idle', 'working', 'idle'],
    [],
  ]);
});

it('reports what a whole reply lacks, and aborts when the tag is destroyed', async () => {
  const site = await serve();
  const agent = httpAgent({ url: site.url });
  const tag = await renderAgent(agent);
  site.fault = (_, response) => response.end(lines(half()));
  await tag.ask();
  expect(tag.problems.map(({ code }) => code)).toEqual(['MISSING_COMPONENT']);
  const whole = agent.send('hang');
  await waitFor(() => expect(site.bodies).toHaveLength(1));
  tag.fixture.destroy();
  expect(await whole).toBe(false);
  await waitFor(() => expect(site.aborted).toBe(1));
});

it('carries the function calls of protocol 1.0 both ways', async () => {
  const site = await serve();
  const tag = await renderAgent(httpAgent({ url: site.url }));
  const callFunction = { '@call': 'nothing', catalogId: 'none' };
  const call = { version: '1.0', callRendererFunction: { functionCallId: '1', callFunction } };
  site.fault = (_, response) => response.end(lines([call]));
  await tag.ask();
  await tag.until(() => expect(site.bodies).toHaveLength(1));
  await tag.settled();
  expect([tag.heard.messages[0], site.bodies[0].message]).toMatchObject([
    call,
    { rendererFunctionResponse: { functionCallId: '1' } },
  ]);
});

it.each([302, 307])('sends neither headers nor answers to where a %s points', async (status) => {
  const [site, reached] = [await serve(), []];
  const other = await listen(
    (request, response) => (reached.push(request.headers['x-api-key']), response.end()),
  );
  const tag = await renderAgent(httpAgent({ url: site.url, headers: { 'x-api-key': 'key' } }));
  await tag.ask();
  await tag.fill();
  site.fault = (_, response) => response.writeHead(status, { location: other.url }).end();
  await tag.submit();
  expect([reached, tag.value('Name'), tag.said()]).toEqual([
    [],
    'Ada',
    [expect.stringContaining('redirect')],
  ]);
});
