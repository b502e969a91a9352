import { ChangeDetectionStrategy, Component, ErrorHandler, LOCALE_ID } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import fc from 'fast-check';
import { A2uiComponentTemplate, A2uiSurface, createA2uiStore } from 'ngx-a2ui';
import { BASIC_CATALOG_ID } from 'ngx-a2ui/protocol';
import { Subject } from 'rxjs';
import { examples, toJsonl } from '../../../../test/examples';
import {
  bind,
  button,
  call,
  column,
  create,
  field,
  remove,
  renderSurface,
  renderTag,
  text,
  update,
  write,
} from '../../../../test/render';

const hello = (words, id = 's') => [create({}, id), update([text('root', words)], id)];
const form = [
  column('root', ['name', 'go']),
  field('name', 'Name', '/name'),
  ...button('go', 'Go', { name: bind('/name') }),
];

describe('the official examples', () => {
  it.each(examples)('$name renders the same whole and in chunks', async ({ name, messages }) => {
    const whole = await renderTag();
    await whole.send(messages);
    await whole.end();
    const cut = await renderTag();
    const bytes = Buffer.from(toJsonl(messages));
    const sizes = fc.sample(fc.integer({ min: 1, max: 400 }), { seed: bytes.length, numRuns: bytes.length });
    for (let at = 0; at < bytes.length;) await cut.send(bytes.subarray(at, (at += sizes.pop())));
    await cut.end();

    expect(whole.texts().length).toBeGreaterThan(0);
    expect(cut.texts()).toEqual(whole.texts());
    const unknown = name === 'native-grid' ? ['CustomSlider', 'CustomGrid'] : [];
    for (const { problems } of [whole, cut]) {
      const types = problems.map(({ code, message }) =>
        code === 'UNKNOWN_COMPONENT_TYPE' ? /Custom\w+/.exec(message)[0] : message,
      );
      expect(new Set(types)).toEqual(new Set(unknown));
    }
  });
});

describe('[stream]', () => {
  it('starts afresh on a new stream, and keeps what is shown on null', async () => {
    const tag = await renderTag();
    await tag.send(hello('First'));
    const next = new Subject();
    await tag.set({ stream: next });
    expect([tag.stream.observed, tag.texts()]).toEqual([false, []]);
    next.next(hello('Second', 'other'));
    await tag.set({ stream: null });
    expect([next.observed, tag.texts()]).toEqual([false, ['Second']]);
  });

  it('keeps what is shown when the stream fails', async () => {
    const tag = await renderSurface(form);
    await tag.user.type(tag.getByLabelText('Name'), 'Ada');
    tag.stream.error(new Error('offline'));
    await tag.stable();
    expect(tag.value('Name')).toBe('Ada');
    expect(tag.problems).toEqual([{ code: 'STREAM_FAILED', message: 'The stream failed: offline' }]);
  });

  it('lets go of the stream when it is destroyed', async () => {
    const tag = await renderSurface(form);
    tag.fixture.destroy();
    expect(tag.stream.observed).toBe(false);
  });

  it('shows surfaces oldest first, or only the one asked for', async () => {
    const tag = await renderTag();
    await tag.send(hello('One', 'a'), hello('Two', 'b'), hello('Three', 'c'), remove('b'));
    expect(tag.texts()).toEqual(['One', 'Three']);
    await tag.set({ surfaceId: 'c' });
    expect(tag.texts()).toEqual(['Three']);
  });

  it("never changes the host's messages, and is not changed by them later", async () => {
    const data = { name: 'Ada', tags: ['a'] };
    const tag = await renderSurface(form, data);
    await tag.user.type(tag.getByLabelText('Name'), '!');
    await tag.send(write('/tags/1', 'b'));
    expect(data).toEqual({ name: 'Ada', tags: ['a'] });
    data.name = 'Grace';
    await tag.user.click(tag.getByRole('button'));
    expect(tag.actions[0].context).toEqual({ name: 'Ada!' });
  });
});

describe('[messages]', () => {
  it('applies only the tail of an array that extends the last one by value', async () => {
    const history = [create(), update(form), write('/name', 'Ada')];
    const tag = await renderTag({ inputs: { messages: history } });
    await tag.user.type(tag.getByLabelText('Name'), '!');
    await tag.set({ messages: [...JSON.parse(JSON.stringify(history)), update([text('go-label', 'Send')])] });
    expect([tag.value('Name'), tag.texts()]).toEqual(['Ada!', ['Name', 'Send']]);
    await tag.set({ messages: hello('Other', 'b') });
    expect(tag.texts()).toEqual(['Other']);
  });

  it('tells one buffer from another', async () => {
    const buffer = (words) => Uint8Array.from(Buffer.from(toJsonl(hello(words)))).buffer;
    const tag = await renderTag({ inputs: { messages: buffer('One') } });
    await tag.set({ messages: buffer('Two') });
    expect(tag.texts()).toEqual(['Two']);
  });
});

describe('[store]', () => {
  it('keeps two tags in step, with ids of their own, and emits from the one that was pressed', async () => {
    const store = createA2uiStore();
    store.apply([create(), update(form)]);
    const [a, b] = [await renderTag({ inputs: { store } }), await renderTag({ inputs: { store } })];
    document.body.append(a.element);
    await a.user.type(a.getByLabelText('Name'), 'Ada');
    expect(b.value('Name')).toBe('Ada');
    expect(a.getByLabelText('Name').id).not.toBe(b.getByLabelText('Name').id);
    await b.user.click(b.getByRole('button'));
    expect([a.actions.length, b.actions.length]).toEqual([0, 1]);
    a.fixture.destroy();
    expect(store.surface('s').data()).toEqual({ name: 'Ada' });
    a.element.remove();
  });

  it('adds each new stream to a shared store', async () => {
    const [first, second] = [new Subject(), new Subject()];
    const tag = await renderTag({ inputs: { store: createA2uiStore(), stream: first } });
    first.next(hello('One', 'a'));
    await tag.set({ stream: second });
    second.next(hello('Two', 'b'));
    await tag.stable();
    expect(tag.texts()).toEqual(['One', 'Two']);
  });
});

describe('actions', () => {
  it('emits the wire message, without keys that are bound to nothing', async () => {
    const context = {
      list: [bind('/n'), 2],
      none: bind('/none'),
      label: call('formatString', { value: 'n=${/n}' }),
    };
    const tag = await renderSurface([...button('root', 'Go', context)], { n: 1 });
    await tag.user.click(tag.getByRole('button'));
    expect(tag.actions).toStrictEqual([
      {
        name: 'root',
        surfaceId: 's',
        sourceComponentId: 'root',
        timestamp: expect.stringMatching(/^\d{4}-.*Z$/),
        context: { list: [1, 2], label: 'n=1' },
      },
    ]);
  });

  it('runs a local action on a press only, and sends nothing', async () => {
    const open = jest.spyOn(window, 'open').mockReturnValue(null);
    const functionCall = call('openUrl', { url: 'https://example.com/a' });
    const tag = await renderSurface([
      column('root', ['go', 'sly']),
      ...button('go', 'Go', {}, { action: { functionCall } }),
      text('sly', functionCall),
    ]);
    expect(open).not.toHaveBeenCalled();
    await tag.user.click(tag.getByRole('button'));
    expect(open.mock.calls).toEqual([['https://example.com/a', '_blank', 'noopener,noreferrer']]);
    expect(tag.actions).toEqual([]);
  });

  it('gives the data of sendDataModel surfaces, and of no others, as metadata', async () => {
    const tag = await renderTag();
    await tag.send(create({ sendDataModel: true }), update(form), hello('Private', 'b'), write('/x', 1, 'b'));
    await tag.user.type(tag.getByLabelText('Name'), 'Ada');
    expect(tag.fixture.componentInstance.metadata()).toEqual({
      a2uiClientCapabilities: { 'v0.9': { supportedCatalogIds: [BASIC_CATALOG_ID] } },
      a2uiClientDataModel: { version: 'v0.9', surfaces: { s: { name: 'Ada' } } },
    });
  });
});

describe('components', () => {
  it('follows a change of type', async () => {
    const tag = await renderSurface([column('root', ['a']), text('a', 'Words')]);
    await tag.send(update([field('a', 'Field', '/a')]));
    expect([tag.texts(), tag.queryAllByRole('textbox').length]).toEqual([['Field'], 1]);
  });

  it('renders a template that names itself for deeper items', async () => {
    const components = [
      column('root', { componentId: 'post', path: '/posts' }),
      column('post', ['words', 'replies']),
      text('words', bind('words')),
      column('replies', { componentId: 'post', path: 'replies' }),
    ];
    const tag = await renderSurface(components, {
      posts: [{ words: 'A', replies: [{ words: 'B', replies: [{ words: 'C' }] }] }],
    });
    expect([tag.texts(), tag.problems]).toEqual([['A', 'B', 'C'], []]);
  });

  it('gives each copy of a component that is named twice its own ids', async () => {
    const tag = await renderSurface([column('root', ['a', 'a']), field('a', 'Name', '/a')]);
    expect(new Set(tag.getAllByLabelText('Name').map(({ id }) => id)).size).toBe(2);
  });

  it('shows any sequence of lists in order, keeping the element of each row that stays', async () => {
    const lists = fc.sample(fc.shuffledSubarray([...Array(400).keys()]), { seed: 7, numRuns: 25 });
    const run = (from, to) => [...Array(to - from).keys()].map((n) => n + from);
    lists.push([1, 2], run(0, 9), run(0, 40), [0, 1, ...run(40, 400), ...run(2, 40)], [], run(0, 3));
    const tag = await renderSurface([
      column('root', { componentId: 'row', path: '/rows' }),
      text('row', bind('name')),
    ]);
    let before = new Map();
    for (const ids of lists) {
      await tag.send(
        write(
          '/rows',
          ids.map((id) => ({ id, name: `Row ${id}` })),
        ),
      );
      expect(tag.texts()).toEqual(ids.map((id) => `Row ${id}`));
      const now = new Map(tag.queryAllByText(/^Row/).map((row) => [row.textContent, row]));
      expect([...now].filter(([name, row]) => before.has(name) && before.get(name) !== row)).toEqual([]);
      before = now;
    }
  });

  it("formats in the app's locale", async () => {
    const providers = [{ provide: LOCALE_ID, useValue: 'de-DE' }];
    const tag = await renderSurface(
      [text('root', call('formatNumber', { value: 1234.5 }))],
      {},
      { providers },
    );
    expect(tag.texts()).toEqual(['1.234,5']);
  });

  it('lets a template inside the tag override a type', async () => {
    @Component({
      imports: [A2uiSurface, A2uiComponentTemplate],
      changeDetection: ChangeDetectionStrategy.OnPush,
      template: `<a2ui-surface [messages]="messages">
        <ng-template a2uiComponent="Text" let-props
          ><mark>{{ props.text() }}</mark></ng-template
        >
      </a2ui-surface>`,
    })
    class Host {
      messages = hello('Marked');
    }
    const fixture = TestBed.createComponent(Host);
    await fixture.whenStable();
    expect(fixture.nativeElement.querySelector('mark').textContent).toBe('Marked');
  });
});

describe('problems', () => {
  it('reports a bad prop once for all rows, with its place, and shows the rest', async () => {
    const components = [
      column('root', { componentId: 'row', path: '/rows' }),
      text('row', bind('.'), { variant: 'huge' }),
    ];
    const tag = await renderSurface(components, { rows: ['a', 'b'] });
    expect(tag.texts()).toEqual(['a', 'b']);
    expect(tag.problems).toEqual([
      expect.objectContaining({
        code: 'VALIDATION_FAILED',
        surfaceId: 's',
        componentId: 'row',
        path: '/components/1/variant',
      }),
    ]);
  });

  const beside = (component) => update([column('root', ['a']), component]);
  it.each(
    [
      ['/components/1/text', beside(text('a', call('shout', {})))],
      ['/components/1/text/args/value', beside(text('a', call('formatString', { value: '${shout()}' })))],
      ['/components/1/children/1', beside(column('a', ['root2', 'lost'])), update([text('root2', 'Hi')])],
      ['/components/1/child', beside({ id: 'a', component: 'Card', child: 'lost' })],
      ['/components/1/children/componentId', beside(column('a', { componentId: 'lost', path: '/rows' }))],
      ['/data', beside(text('a', 'Hi')), { version: 'v0.9', updateDataModel: { surfaceId: 's', data: {} } }],
    ].map(([path, ...messages]) => [path, messages]),
  )('points at %s', async (path, messages) => {
    const tag = await renderTag();
    await tag.send(create(), messages);
    await tag.end();
    expect(tag.problems.map((problem) => problem.path)).toEqual([path]);
  });

  it('goes on after handlers that throw or use the store', async () => {
    const [store, handleError] = [createA2uiStore(), jest.fn()];
    store.apply([create(), update(form)]);
    const providers = [{ provide: ErrorHandler, useValue: { handleError } }];
    const tag = await renderTag({ inputs: { store }, providers });
    store.problems.subscribe(() => store.apply(hello('Mended')));
    tag.fixture.componentInstance.action.subscribe(() => {
      store.apply([remove(), create(), update([{ id: 'root', component: 'Hologram' }])]);
      throw new Error('The host failed');
    });
    await tag.user.click(tag.getByRole('button'));
    expect([tag.texts(), handleError.mock.calls.length]).toEqual([['Mended'], 1]);
  });

  it('logs a problem that nobody listens for', async () => {
    const warn = jest.spyOn(console, 'warn').mockImplementation();
    const fixture = TestBed.createComponent(A2uiSurface);
    fixture.componentRef.setInput('messages', [create(), update([{ id: 'root', component: 'Hologram' }])]);
    await fixture.whenStable();
    expect(warn.mock.calls).toEqual([[expect.stringContaining('Hologram')]]);
  });
});
