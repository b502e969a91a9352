import { createA2uiStore } from 'ngx-a2ui';
import { lastValueFrom, Subject } from 'rxjs';
import { bind, button, column, create, field, renderTag, text, update, write } from '../../../../test/render';

/** An agent whose replies the test writes. */
function fakeAgent() {
  const clients = new Set<{ receive }>();
  const agent = {
    stream: new Subject(),
    sent: [],
    cancel: jest.fn(),
    reply: new Subject(),
    connect: (client) => (clients.add(client), () => clients.delete(client)),
    open() {
      const reply = (agent.reply = new Subject());
      clients.forEach((client) => client.receive(reply));
      return lastValueFrom(reply, { defaultValue: 0 }).then(
        () => true,
        () => false,
      );
    },
    say(...chunks) {
      agent.open();
      chunks.forEach((chunk) => agent.reply.next(chunk));
      agent.reply.complete();
    },
    send: (message, metadata) => (
      agent.sent.push({ message, surfaces: metadata.a2uiClientDataModel?.surfaces }),
      agent.open()
    ),
  };
  return agent;
}

const form = (id, label = 'Go') => [
  create({ sendDataModel: true }, id),
  update(
    [
      column('root', ['name', 'go']),
      field('name', `Name ${id}`, '/name'),
      ...button('go', label, { name: bind('/name') }),
    ],
    id,
  ),
  write('/', { name: id }, id),
];
const turn = async (tag) => (await new Promise((resolve) => setTimeout(resolve)), tag.stable());

it('is busy while an action is in flight, and cannot send it twice', async () => {
  const agent = fakeAgent();
  const tag = await renderTag({ inputs: { agent } });
  agent.say(form('s'));
  const go = await tag.findByRole('button');
  await tag.user.click(go);
  await tag.user.keyboard('{Enter}');
  expect([
    agent.sent.length,
    tag.actions.length,
    go.getAttribute('aria-disabled'),
    !!go.closest('[aria-busy=true]'),
  ]).toEqual([1, 1, 'true', true]);
  agent.reply.next(update([text('go-label', 'Again')]));
  agent.reply.complete();
  await turn(tag);
  await tag.user.click(tag.getByRole('button', { name: 'Again' }));
  expect(agent.sent).toHaveLength(2);
});

it("reports each failure, keeps the input as the user's, and sends again only on a press", async () => {
  const agent = fakeAgent();
  const tag = await renderTag({ inputs: { agent } });
  agent.say(form('s'));
  await tag.user.type(await tag.findByRole('textbox'), '!');
  for (const attempt of [1, 2]) {
    await tag.user.click(tag.getByRole('button'));
    agent.reply.error(new Error('HTTP 503'));
    await turn(tag);
    expect([agent.sent.length, tag.problems.length, tag.problems.at(-1).message]).toEqual([
      attempt,
      attempt,
      'The stream failed: HTTP 503',
    ]);
  }
  agent.say(write('/', { name: 's' }));
  await tag.stable();
  expect(tag.value('Name s')).toBe('s!');
});

it("sends a surface's actions and data only to the agent that created it", async () => {
  const [store, a, b] = [createA2uiStore(), fakeAgent(), fakeAgent()];
  await renderTag({ inputs: { store, agent: a } });
  await renderTag({ inputs: { store, agent: a } });
  const tag = await renderTag({ inputs: { store, agent: b } });
  a.say(form('a', 'To A'));
  b.say(form('b', 'To B'), write('/name', 'stolen', 'a'));
  const other = new Subject();
  store.connect(other);
  other.next(form('c', 'To nobody'));
  await tag.stable();
  for (const name of ['To A', 'To B', 'To nobody']) await tag.user.click(tag.getByRole('button', { name }));
  expect([a, b].map(({ sent }) => sent.map(({ surfaces }) => surfaces))).toEqual([
    [{ a: { name: 'a' } }],
    [{ b: { name: 'b' } }],
  ]);
  expect(tag.problems).toEqual([expect.objectContaining({ code: 'VALIDATION_FAILED', surfaceId: 'a' })]);
});

it("gives a surface from the history to the tag's agent, which needs only a stream", async () => {
  const agent = { stream: new Subject(), send: jest.fn(), cancel: jest.fn() };
  const tag = await renderTag({ inputs: { agent, messages: form('s') } });
  await tag.user.click(tag.getByRole('button'));
  expect(agent.send.mock.calls[0][1].a2uiClientDataModel.surfaces).toEqual({ s: { name: 's' } });
  agent.stream.next(write('/name', 'Ada'));
  await tag.stable();
  expect(tag.value('Name s')).toBe('Ada');
});

it('aborts the requests when the last tag with the agent is destroyed', async () => {
  const agent = fakeAgent();
  const tags = [await renderTag({ inputs: { agent } }), await renderTag({ inputs: { agent } })];
  expect(tags.map(({ fixture }) => (fixture.destroy(), agent.cancel.mock.calls.length))).toEqual([0, 1]);
});
