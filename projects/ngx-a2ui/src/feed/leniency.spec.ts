import { ChangeDetectionStrategy, Component } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { A2uiSurface, basicCatalog } from 'ngx-a2ui';
import { validateA2uiMessages } from 'ngx-a2ui/validate';
import { Subject } from 'rxjs';
import { toJsonl } from '../../../../test/examples';
import {
  bind,
  button,
  call,
  column,
  create,
  field,
  renderSurface,
  renderTag,
  text,
  update,
  write,
} from '../../../../test/render';

const hello = [create(), update([text('root', 'Hello')])];
const codes = ({ problems }) => problems.map(({ code }) => code);

describe('clear slips give the clean result', () => {
  it.each([
    'basic',
    'https://a2ui.org/specification/v0_9/basic_catalog.json',
    'https://a2ui.org/specification/v0_9/standard_catalog.json',
    'https://a2ui.org/specification/v0_9_1/catalogs/basic/catalog.json',
    'https://a2ui.dev/specification/0.9/standard_catalog_definition.json',
    undefined,
  ])('the catalog id %s', async (catalogId) => {
    const tag = await renderTag({ options: { catalogs: [basicCatalog.extend({ id: 'shop' })] } });
    await tag.send(create({ catalogId }), hello[1]);
    expect([tag.texts(), tag.problems]).toEqual([['Hello'], []]);
  });

  it.each([
    ['a wrapper', { surfaceId: 's', messages: hello }],
    ['an empty wrapper first', [{ messages: [] }, ...hello]],
    ['a wrapper as text', JSON.stringify({ a2ui_operations: hello })],
    ['messages before their createSurface', [...hello].reverse()],
    ['a version without its v', hello.map((message) => ({ ...message, version: '0.9' }))],
    ['one component for a list', [create(), update(text('root', 'Hello'))]],
  ])('%s, in [stream] or [messages]', async (_, chunk) => {
    const streamed = await renderTag();
    await streamed.send(chunk);
    await streamed.end();
    expect([streamed.texts(), streamed.problems]).toEqual([['Hello'], []]);
    const atHand = await renderTag({ inputs: { messages: chunk } });
    expect([atHand.texts(), atHand.problems]).toEqual([['Hello'], []]);
  });

  it.each([
    ['a string for children', [column('root', 'a'), text('a', 'A')], ['A']],
    ['child for children', [{ id: 'root', component: 'Row', child: 'a' }, text('a', 'A')], ['A']],
    [
      'children in a Card',
      [{ id: 'root', component: 'Card', children: ['a', 'b'] }, text('a', 'A'), text('b', 'B')],
      ['A', 'B'],
    ],
    ['a child written in place', [column('root', [text('a', 'A')])], ['A']],
    ['numbers for text and ids', [column('root', [1]), text(1, 0)], ['0']],
    [
      'unknown props and other cases',
      [{ id: 'root', component: 'text', text: 'A', variant: 'H1', color: 'red' }],
      ['A'],
    ],
    [
      'options as text',
      [{ id: 'root', component: 'ChoicePicker', options: ['A', { label: 'B' }], value: 'A' }],
      ['A', 'B'],
    ],
  ])('%s', async (_, components, texts) => {
    const tag = await renderSurface(components);
    await tag.end();
    expect([tag.texts(), tag.problems]).toEqual([texts, []]);
  });

  it.each([
    [{ event: { name: 'go', context: { to: { city: bind('/city') } } } }, { to: { city: 'Oslo' } }],
    [{ name: 'go', context: [{ key: 'to', value: bind('/city') }] }, { to: 'Oslo' }],
    [{ event: 'go' }, {}],
    ['go', {}],
  ])('a Button with text and the action %j', async (action, context) => {
    const tag = await renderSurface([{ id: 'root', component: 'Button', text: 'Go', action }], {
      city: 'Oslo',
    });
    await tag.user.click(tag.getByRole('button', { name: 'Go' }));
    expect([tag.actions, tag.problems]).toEqual([[expect.objectContaining({ name: 'go', context })], []]);
  });

  it.each([[{ value: bind('/a') }], [undefined]])('a flat check with the arguments %j', async (args) => {
    const tag = await renderSurface([
      field('root', 'A', '/a', { checks: [{ call: 'required', args, message: 'Needed' }] }),
    ]);
    await tag.user.type(tag.getByRole('textbox'), '{Tab}');
    expect(tag.texts()).toContain('Needed');
    await tag.user.type(tag.getByRole('textbox'), 'x');
    expect([tag.texts(), tag.problems]).toEqual([['A'], []]);
  });
});

describe('a fault is reported once and the rest works', () => {
  const beside = (...components) => [
    create(),
    update([column('root', ['a', 'odd']), text('a', 'Hello'), ...components]),
  ];
  it.each([
    ['CATALOG_NOT_FOUND', [create({ catalogId: 'nowhere' }), hello[1]]],
    ['UNKNOWN_COMPONENT_TYPE', beside({ id: 'odd', component: 'Hologram' })],
    ['UNKNOWN_FUNCTION', beside(text('odd', call('shout', {})))],
    ['CYCLIC_REFERENCE', beside(column('odd', ['root']))],
    ['MISSING_COMPONENT', beside()],
    ['MISSING_COMPONENT', [...hello, create({}, 'rootless')]],
    ['SURFACE_NOT_FOUND', [...hello, write('/a', 1, 'other')]],
    ['UNSUPPORTED_VERSION', [{ surfaceUpdate: {} }, { beginRendering: {} }, ...hello]],
    ['UNSUPPORTED_VERSION', [...hello, { ...update([text('root', 'Later')]), version: 'v7' }]],
    ['VALIDATION_FAILED', [create(), update([{ component: 'Text' }, text('root', 'Hello')])]],
    ['VALIDATION_FAILED', [create(), update([text('root', 'First'), text('root', 'Hello')])]],
    [
      'VALIDATION_FAILED',
      [
        create(),
        update([text('root', bind('/a'))]),
        write('/a', 'Hello'),
        { updateDataModel: { surfaceId: 's', data: {} } },
      ],
    ],
    ['DATA_ERROR', [...hello, write('/a', 1), write('/a/b', 2)]],
    ['PARSE_ERROR', [{ hello: 'world' }, ...hello]],
  ])('%s %#', async (code, messages) => {
    for (const chunks of [messages, toJsonl(messages).match(/[^]{1,9}/g)]) {
      const tag = await renderTag();
      await tag.send(...chunks);
      await tag.end();
      expect([tag.texts(), codes(tag)]).toEqual([['Hello'], [code]]);
    }
  });

  it('does not let a check with an unknown function lock the form', async () => {
    const tag = await renderSurface(
      button('root', 'Go', {}, { checks: [{ condition: call('isFriday', {}), message: 'No' }] }),
    );
    await tag.user.click(tag.getByRole('button'));
    expect([tag.actions.length, codes(tag)]).toEqual([1, ['UNKNOWN_FUNCTION']]);
  });
});

describe('an unfinished message', () => {
  const line = JSON.stringify(update([column('root', ['a', 'b']), text('a', 'First'), text('b', 'Second')]));
  const [head, tail] = [line.slice(0, line.indexOf('Second')), line.slice(line.indexOf('Second'))];
  const look = ({ element, texts }) => [
    texts(),
    element.querySelectorAll('.a2ui-placeholder').length,
    element.getAttribute('aria-busy'),
  ];

  it('shows each component as it closes, with a placeholder for each to come', async () => {
    const tag = await renderTag();
    expect(look(tag)).toEqual([[], 0, null]);
    await tag.send(create());
    expect(tag.queryByRole('status', { name: 'Loading' })).not.toBeNull();
    await tag.send(head);
    expect(look(tag)).toEqual([['First'], 1, 'true']);
    const first = tag.getByText('First');
    await tag.send(tail);
    expect(look(tag)).toEqual([['First', 'Second'], 0, null]);
    expect(tag.getByText('First')).toBe(first);
  });

  it('keeps what it has shown when the stream ends early', async () => {
    const tag = await renderTag();
    await tag.send(create(), head);
    await tag.end();
    expect([look(tag), codes(tag)]).toEqual([
      [['First'], 0, null],
      ['PARSE_ERROR', 'MISSING_COMPONENT'],
    ]);
  });

  it("shows the host's loading template until there is content, and hands over the prose", async () => {
    @Component({
      imports: [A2uiSurface],
      changeDetection: ChangeDetectionStrategy.OnPush,
      template: `<a2ui-surface [stream]="stream" [loading]="wait" (prose)="prose = prose + $event" />
        <ng-template #wait>Thinking</ng-template>`,
    })
    class Host {
      stream = new Subject();
      prose = '';
    }
    const fixture = TestBed.createComponent(Host);
    const { stream } = fixture.componentInstance;
    const after = async (chunk) => (
      stream.next(chunk),
      await fixture.whenStable(),
      fixture.nativeElement.textContent.trim()
    );
    await fixture.whenStable();
    expect(await after('Here it ')).toBe('Thinking');
    expect(await after(`is.\n\`\`\`json\n${toJsonl(hello)}\`\`\`\nDone.`)).toBe('Hello');
    expect(fixture.componentInstance.prose).toBe('Here it is.\n\nDone.');
  });
});

it('in strict mode, refuses an invalid message whole and takes the next', async () => {
  const tag = await renderTag({ options: { strict: validateA2uiMessages } });
  await tag.send(
    ...toJsonl([create(), update([column('root', ['a']), text('a', 'Red', { color: 'red' })])]).match(
      /[^]{1,9}/g,
    ),
  );
  expect([tag.texts(), tag.problems]).toEqual([
    [],
    [expect.objectContaining({ code: 'VALIDATION_FAILED', path: '/components/1/color' })],
  ]);
  await tag.send(hello[1]);
  expect(tag.texts()).toEqual(['Hello']);
});
