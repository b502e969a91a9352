/** @jest-environment node */
import { actionMessage, deleteSurface } from 'ngx-a2ui/protocol';
import { A2uiScriptedAgent } from './scripted-agent';

function listen(agent) {
  const heard = [];
  agent.stream.subscribe({
    next: (chunk) => heard.push(chunk),
    error: (error) => heard.push(error),
    complete: () => heard.push('END'),
  });
  return heard;
}

const message = deleteSurface('s');
const line = `${JSON.stringify(message)}\n`;
const action = (name) => actionMessage({ name, surfaceId: 's', sourceComponentId: 'c', context: { n: 1 } });

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

it('streams text and messages in chunks, with no timer, also to a late subscriber', () => {
  const heard = listen(new A2uiScriptedAgent({ chunkSize: 5 }).say(['Hi\n', message]));
  expect([heard[0], heard.join(''), jest.getTimerCount()]).toEqual(['Hi\n{"', `Hi\n${line}`, 0]);
  expect(() => new A2uiScriptedAgent().say('a', { chunkSize: 0 })).toThrow(/chunkSize/);
});

it('plays from one pause to the next, and then fails', () => {
  const error = new Error('offline');
  const agent = new A2uiScriptedAgent().say('a').pause().say('b').pause().fail(error);
  const heard = listen(agent);
  expect(heard).toEqual(['a']);
  agent.resume();
  expect(heard).toEqual(['a', 'b']);
  agent.resume();
  expect(heard).toEqual(['a', 'b', error]);
});

it('waits when asked to', () => {
  const heard = listen(
    new A2uiScriptedAgent().say('ab', { chunkSize: 1, delay: 10 }).pause(50).end().resume(),
  );
  const after = (time) => (jest.advanceTimersByTime(time), heard.join());
  expect([after(9), after(1), after(59), after(1)]).toEqual(['', 'a', 'a,b', 'a,b,END']);
});

it('records what it is sent, and replies to what it has a script for', () => {
  const metadata = { a2uiClientCapabilities: { 'v0.9': { supportedCatalogIds: [] } } };
  const agent = new A2uiScriptedAgent()
    .onText(/^hi/, message)
    .onAction('add', ({ context }) => `got ${context['n']}`)
    .onAction('quit', () => agent.end());
  const heard = listen(agent);
  agent.send('hi there', metadata);
  for (const name of ['other', 'add', 'quit']) agent.send(action(name));
  expect(heard).toEqual([line, 'got 1', 'END']);
  expect([agent.received[0], agent.received.length]).toEqual([{ message: 'hi there', metadata }, 4]);
  expect(agent.actions.map(({ name }) => name)).toEqual(['other', 'add', 'quit']);
});

it('finishes what it is saying before a reply that this provokes', () => {
  const agent = new A2uiScriptedAgent().onText('a', 'c');
  const heard = listen(agent);
  agent.stream.subscribe((chunk) => agent.send(chunk as string));
  agent.say(['a', 'b']);
  expect(heard).toEqual(['a', 'b', 'c']);
});
