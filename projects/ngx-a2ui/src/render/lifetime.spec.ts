// How components start, move and end among widgets.
import {
  ChangeDetectionStrategy,
  Component,
  ErrorHandler,
  input,
  model,
  RendererFactory2,
} from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { type A2uiChild, A2uiOutlet, basicCatalog, defineComponent, prop } from 'ngx-a2ui';
import { bind, column, remove, renderSurface, text, update, write } from '../../../../test/render';

let starts = 0;

@Component({ selector: 'test-default', template: '' })
class Default {
  readonly value = model('');

  ngOnInit() {
    starts++;
    this.value.set('Default');
  }
}

@Component({ selector: 'test-faulty', template: 'Faulty' })
class Faulty {
  ngOnDestroy() {
    throw new Error('Cannot go');
  }
}

/** Its clean-up counts on a start that went well. */
@Component({ selector: 'test-stillborn', template: '' })
class Stillborn extends Faulty {
  ngOnInit() {
    throw new Error('Cannot start');
  }
}

@Component({
  selector: 'test-box',
  imports: [A2uiOutlet],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `<ng-container [a2uiOutlet]="children()" />`,
})
class Box {
  readonly children = input<A2uiChild[]>([]);
}

const description = 'For a test.';
const components = [
  defineComponent({
    name: 'Default',
    description,
    props: { value: prop.model(prop.string()) },
    component: Default,
  }),
  defineComponent({ name: 'Faulty', description, props: {}, component: Faulty }),
  defineComponent({ name: 'Stillborn', description, props: {}, component: Stillborn }),
  defineComponent({ name: 'Box', description, props: { children: prop.children() }, component: Box }),
];
const options = { catalogs: [basicCatalog.extend({ components })] };
const each = { componentId: 'row', path: '/rows' };
const rows = (...ids) => ids.map((id) => ({ id, name: `Row ${id}` }));

describe('a component that arrives as its place goes', () => {
  it.each([
    ['row', write('/rows', rows(2)), ['Default']],
    ['list', update([text('list', 'Gone')]), []],
    ['surface', remove(), []],
  ])('does not start if its %s is gone', async (_, message, defaults) => {
    const tag = await renderSurface(
      [column('root', ['list']), { id: 'list', component: 'List', children: each }, column('row', [])],
      { rows: rows(1, 2) },
      { options },
    );
    starts = 0;
    const arrivals = [{ id: 'default', component: 'Default', value: bind('v') }, text('echo', bind('v'))];
    await tag.send(update([column('row', ['echo', 'default']), ...arrivals]), message);
    expect([starts, tag.problems]).toEqual([defaults.length, []]);
    expect(tag.texts().filter((shown) => shown !== 'Gone')).toEqual(defaults);
  });
});

describe.each(['Column', 'Box'])('a component in a %s that throws as it is destroyed', (component) => {
  const inner = (...children) => ({ id: 'inner', component, children });

  async function render(faulty) {
    const errors = [];
    const handleError = (error) => errors.push(error.message);
    const tag = await renderSurface(
      [
        column('root', ['inner', 'text']),
        inner('faulty', 'box'),
        { id: 'faulty', component: faulty },
        { id: 'box', component: 'CheckBox', label: bind('/v'), value: false },
        text('text', bind('/v')),
        text('new', 'New'),
      ],
      { v: 'One' },
      { options, providers: [{ provide: ErrorHandler, useValue: { handleError } }] },
    );
    return { tag, errors };
  }

  it('gives way to what replaces it', async () => {
    const { tag, errors } = await render('Faulty');
    await tag.send(update([inner('new', 'box')]));
    await tag.send(write('/v', 'Two'));
    expect([tag.texts(), errors]).toEqual([['New', 'Two', 'Two'], ['Cannot go']]);
  });

  it('spares its siblings when it has failed to start as well', async () => {
    const { tag, errors } = await render('Stillborn');
    await tag.send(write('/v', 'Two'));
    expect([tag.texts(), errors]).toEqual([['Two', 'Two'], ['Cannot go']]);
    expect(tag.problems).toMatchObject([
      { componentId: 'faulty', message: expect.stringContaining('Cannot start') },
    ]);
  });

  it('lets its surface go', async () => {
    const { tag, errors } = await render('Faulty');
    await tag.send(remove());
    expect([tag.texts(), errors]).toEqual([[], ['Cannot go']]);
  });
});

it('leaves it to Angular to remove a component, which may animate that', async () => {
  const tag = await renderSurface([column('root', ['box']), { id: 'box', component: 'Box' }], undefined, {
    options,
  });
  const box = tag.element.querySelector('test-box');
  // jsdom has no animations, so this stands for one that has yet to end.
  const renderer = TestBed.inject(RendererFactory2).createRenderer(null, null);
  const removal = jest.spyOn(Object.getPrototypeOf(renderer), 'removeChild').mockImplementation();
  await tag.send(update([column('root', [])]));
  const removed = removal.mock.calls.map(([, node]) => node);
  removal.mockRestore();
  expect([box.isConnected, removed.includes(box)]).toEqual([true, true]);
});

it('keeps a template current after it has moved far in a long list', async () => {
  const ids = Array.from({ length: 40 }, (_, id) => id);
  const tag = await renderSurface(
    [
      { id: 'root', component: 'Box', children: each },
      { id: 'row', component: 'Image', url: 'https://example.com/a.png', description: bind('name') },
    ],
    { rows: rows(...ids) },
    { options },
  );
  await tag.send(write('/rows/0/name', 'First'));
  await tag.send(write('/rows', rows(...ids.slice(1), 0)));
  await tag.send(write('/rows/39/name', 'Last'));
  expect(tag.getAllByRole('img').at(-1).getAttribute('alt')).toBe('Last');
});
