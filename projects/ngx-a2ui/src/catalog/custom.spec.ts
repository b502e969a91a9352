import {
  ChangeDetectionStrategy,
  Component,
  effect,
  ErrorHandler,
  inject,
  input,
  model,
  output,
  signal,
} from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { FormControl, ReactiveFormsModule } from '@angular/forms';
import { within } from '@testing-library/dom';
import userEvent from '@testing-library/user-event';
import {
  A2uiBareSurface,
  A2uiComponentTemplate,
  A2uiOutlet,
  A2uiSurface,
  basicCatalog,
  defineCatalog,
  defineComponent,
  defineFunction,
  prop,
  provideA2ui,
} from 'ngx-a2ui';
import { A2uiSurfaceControl } from 'ngx-a2ui/forms';
import { examples } from '../../../../test/examples';
import {
  bind,
  button,
  call,
  check,
  column,
  create,
  renderSurface,
  renderTag,
  text,
  update,
  write,
} from '../../../../test/render';

@Component({
  selector: 'shop-quantity',
  imports: [A2uiOutlet],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <ng-container [a2uiOutlet]="preview()" />
    <button type="button" [disabled]="disabled()" (click)="value.set(value() + 1)">
      {{ label() }} {{ value() }}
    </button>
    <button type="button" (click)="order.emit()">Order</button>
    @for (error of errors(); track error) {
      <p>{{ error.message }}</p>
    }
  `,
})
class Quantity {
  readonly label = input.required<string>();
  readonly value = model(1);
  readonly preview = input();
  readonly order = output();
  readonly disabled = input(false);
  readonly errors = input([]);
}

const schema = {
  name: 'Quantity',
  description: 'How many to order.',
  props: {
    label: prop.string(),
    value: prop.model(prop.number()),
    preview: prop.child({ optional: true }),
    order: prop.action({ optional: true }),
    checks: prop.checks(),
  },
};
const shop = (...components) => ({
  options: { catalogs: [basicCatalog.extend({ id: 'shop', components })] },
});
const quantity = defineComponent({ ...schema, component: Quantity });
const bolts = (extra = {}) => ({
  id: 'bolts',
  component: 'Quantity',
  label: 'Bolts',
  value: bind('/n'),
  ...extra,
});
const atLeastTwo = { checks: [check('numeric', { value: bind('/n'), min: 2 }, 'Two or more')] };
const codes = ({ problems }) => problems.map(({ code }) => code);

async function renderHost(template, members, providers) {
  @Component({
    imports: [A2uiSurface, A2uiComponentTemplate, A2uiSurfaceControl, ReactiveFormsModule],
    template: '',
    providers,
  })
  class Host {}
  TestBed.overrideTemplate(Host, template);
  const fixture = TestBed.createComponent(Host);
  Object.assign(fixture.componentInstance, members);
  await fixture.whenStable();
  return {
    ...within(fixture.nativeElement),
    fixture,
    user: userEvent.setup({ advanceTimers: () => fixture.whenStable(), delay: 0 }),
  };
}

describe('an ordinary component', () => {
  it('gets its props, children, weight and name, writes its model and fires its action', async () => {
    const order = { event: { name: 'order', context: { n: bind('/n') } } };
    const extra = { preview: 'picture', order, weight: 2, accessibility: { label: 'Amount' } };
    const tag = await renderSurface(
      [column('root', ['bolts']), bolts(extra), text('picture', 'M8')],
      {},
      shop(quantity),
    );
    expect(tag.texts()).toEqual(['M8', 'Bolts 1', 'Order']);
    expect(tag.getByRole('group', { name: 'Amount' }).style.flexGrow).toBe('2');
    await tag.send(write('/n', '5'));
    await tag.user.click(tag.getByText('Bolts 5'));
    await tag.user.click(tag.getByText('Order'));
    expect([tag.actions[0].context, tag.problems]).toEqual([{ n: 6 }, []]);
  });

  it('takes part in checks, touched state and [disabled]', async () => {
    const components = [
      column('root', ['bolts', 'go']),
      bolts(atLeastTwo),
      ...button('go', 'Go', { n: bind('/n') }, { variant: 'primary' }),
    ];
    const tag = await renderSurface(components, { n: 0 }, shop(quantity));
    await tag.user.click(tag.getByText('Bolts 0'));
    await tag.user.tab();
    expect(tag.queryByText('Two or more')).toBeNull();
    await tag.user.click(tag.getByText('Go'));
    expect([tag.texts(), tag.actions, document.activeElement]).toEqual([
      ['Bolts 1', 'Order', 'Two or more', 'Go'],
      [],
      tag.getByText('Bolts 1'),
    ]);
    await tag.set({ disabled: true });
    expect(tag.getByText<HTMLButtonElement>('Bolts 1').disabled).toBe(true);
  });

  it("takes part in the forms bridge, from a component's own providers", async () => {
    const control = new FormControl({ n: 1 });
    const messages = [create({ catalogId: 'shop' }), update([bolts({ id: 'root', ...atLeastTwo })])];
    const page = await renderHost(
      '<a2ui-surface [messages]="messages" [formControl]="control" />',
      { messages, control },
      [provideA2ui(shop(quantity).options)],
    );
    expect(control.errors).toEqual({ '/n': ['Two or more'] });
    await page.user.click(page.getByText('Bolts 1'));
    await page.user.click(document.body);
    expect([control.value, control.valid, control.dirty, control.touched]).toEqual([
      { n: 2 },
      true,
      true,
      true,
    ]);
  });

  it('receives lists, objects and enums, converted, with their bindings and children', async () => {
    @Component({
      selector: 'shop-steps',
      imports: [A2uiOutlet],
      template: `@for (step of steps(); track $index) {
        <p>{{ step.title }} {{ step.state }} {{ step.n + 1 }}</p>
        <ng-container [a2uiOutlet]="step.body" />
      }`,
    })
    class Steps {
      readonly steps = input([]);
    }
    const step = prop.object({
      title: prop.string(),
      state: prop.enum(['open', 'done'], { default: 'open' }),
      n: prop.number({ default: 0 }),
      body: prop.children({ optional: true }),
    });
    const type = defineComponent({
      name: 'Steps',
      description: '',
      props: { steps: prop.list(step) },
      component: Steps,
    });
    const steps = [
      { title: bind('/title'), state: 'done', n: '4', body: { componentId: 'line', path: '/lines' } },
      { title: 2 },
    ];
    const tag = await renderSurface(
      [{ id: 'root', component: 'Steps', steps }, text('line', bind('.'))],
      { title: 'Pack', lines: ['a', 'b'] },
      shop(type),
    );
    expect([tag.texts(), tag.problems]).toEqual([['Pack done 5', 'a', 'b', '2 open 1'], []]);
  });
});

it('renders the official native-grid example in full', async () => {
  @Component({
    selector: 'shop-grid',
    imports: [A2uiOutlet],
    template: '<h3>{{ title() }}</h3><ng-container [a2uiOutlet]="children()" />',
  })
  class Grid {
    readonly title = input('');
    readonly children = input([]);
  }
  const grid = defineComponent({
    name: 'CustomGrid',
    description: '',
    props: { title: prop.string(), children: prop.children() },
    component: Grid,
  });
  const slider = { ...basicCatalog.components.find(({ name }) => name === 'Slider'), name: 'CustomSlider' };
  const tag = await renderTag(shop(grid, slider));
  await tag.send(examples.find(({ name }) => name === 'native-grid').messages);
  await tag.end();
  expect(tag.getAllByRole<HTMLInputElement>('slider').map(({ value }) => value)).toEqual(['65', '50', '30']);
  expect([tag.texts().includes('Interactive 2x2 Component Grid'), tag.problems]).toEqual([true, []]);
});

describe('loadComponent', () => {
  const components = [column('root', ['bolts', 'after']), bolts(), text('after', 'After')];

  it('shows a placeholder until the class is there', async () => {
    let finish;
    const loadComponent = jest.fn(() => new Promise((resolve) => (finish = resolve)));
    const tag = await renderTag(shop(defineComponent({ ...schema, loadComponent })));
    expect(loadComponent).not.toHaveBeenCalled();
    tag.stream.next([create(), update(components)]);
    await tag.findByText('After');
    expect(tag.element.querySelectorAll('.a2ui-placeholder')).toHaveLength(1);
    finish({ default: Quantity });
    await tag.stable();
    expect([tag.texts(), tag.element.querySelector('.a2ui-placeholder')]).toEqual([
      ['Bolts 1', 'Order', 'After'],
      null,
    ]);
  });

  it('reports a failure, and tries again for the next surface', async () => {
    const loadComponent = jest.fn().mockRejectedValueOnce(new Error('offline')).mockResolvedValue(Quantity);
    const tag = await renderSurface(components, {}, shop(defineComponent({ ...schema, loadComponent })));
    expect([tag.texts(), codes(tag), tag.element.querySelector('.a2ui-placeholder')]).toEqual([
      ['After'],
      ['LOAD_FAILED'],
      null,
    ]);
    await tag.send(create({}, 'b'), update(components, 'b'));
    expect(tag.texts()).toEqual(['After', 'Bolts 1', 'Order', 'After']);
  });
});

describe('a component that throws', () => {
  let fault;
  const failIn = (place, value = 'bad') => {
    if (fault === place && value === 'bad') throw new Error(`boom in ${place}`);
    return value;
  };
  @Component({
    selector: 'shop-fragile',
    changeDetection: ChangeDetectionStrategy.OnPush,
    host: { '[title]': 'failIn("a host binding", word())' },
    template: `<button type="button" (click)="own.set('bad')">
      {{ failIn('its template', word()) }} {{ failIn('its own state', own()) }}
    </button>`,
  })
  class Fragile {
    readonly word = input('', { transform: (word: string) => failIn('a transform', word) });
    readonly own = signal('');
    readonly failIn = failIn;
    constructor() {
      failIn('its constructor');
      effect(() => failIn('an effect', this.word()));
    }
    ngOnChanges() {
      failIn('a hook', this.word());
    }
  }
  const fragile = defineComponent({
    name: 'Fragile',
    description: '',
    props: { word: prop.string() },
    component: Fragile,
  });
  const handleError = jest.fn();
  const render = (word) =>
    renderSurface(
      [
        column('root', ['odd', 'after']),
        { id: 'odd', component: 'Fragile', word: bind('/word') },
        text('after', bind('/after')),
      ],
      { word, after: 'One' },
      { ...shop(fragile), providers: [{ provide: ErrorHandler, useValue: { handleError } }] },
    );
  afterEach(() => expect(handleError).not.toHaveBeenCalled());
  const places = ['its template', 'a host binding', 'a transform', 'a hook', 'an effect'];

  it.each(['its constructor', ...places])('in %s when it is created costs only itself', async (place) => {
    fault = place;
    const tag = await render('bad');
    expect([tag.texts(), tag.problems]).toEqual([
      ['One'],
      [expect.objectContaining({ code: 'RENDER_ERROR', message: expect.stringContaining(place) })],
    ]);
  });

  it.each(places)('in %s on an update costs only itself, and comes back with good data', async (place) => {
    fault = place;
    const tag = await render('fine');
    await tag.send(write('/', { word: 'bad', after: 'Two' }));
    expect([tag.texts(), codes(tag)]).toEqual([['Two'], ['RENDER_ERROR']]);
    await tag.send(write('/', { word: 'good', after: 'Three' }));
    expect(tag.texts()).toEqual(['good', 'Three']);
  });

  it('after a click inside it costs only itself', async () => {
    fault = 'its own state';
    const tag = await render('fine');
    await tag.user.click(tag.getByRole('button'));
    await tag.send(write('/after', 'Two'));
    expect([tag.texts(), codes(tag)]).toEqual([['Two'], ['RENDER_ERROR']]);
  });
});

it("refreshes a component on its own signals, and gives it the host's services", async () => {
  class Clock {
    now = signal(1);
  }
  @Component({
    selector: 'shop-clock',
    changeDetection: ChangeDetectionStrategy.OnPush,
    template: '{{ clock.now() }}',
  })
  class ClockView {
    clock = inject(Clock);
  }
  const clock = new Clock();
  const setup = {
    ...shop(defineComponent({ name: 'Clock', description: '', props: {}, component: ClockView })),
    providers: [{ provide: Clock, useValue: clock }],
  };
  const tag = await renderSurface([{ id: 'root', component: 'Clock' }], {}, setup);
  clock.now.set(2);
  await tag.stable();
  expect(tag.texts()).toEqual(['2']);
});

it('takes the view of a type from a template inside the tag, which also costs only itself', async () => {
  const [messages, unit, problems] = [
    signal([
      create(),
      update([column('root', ['bolts', 'echo']), bolts(), text('echo', bind('/n'))]),
      write('/n', 1),
    ]),
    signal('kg'),
    [],
  ];
  const page = await renderHost(
    `<a2ui-surface [messages]="messages()" (problem)="problems.push($event.code)">
       <ng-template [a2uiComponent]="schema" let-props>
         <button type="button" (click)="props.value.set(props.value() + 1)">{{ props.value().toFixed(1) }} {{ unit() }}</button>
       </ng-template>
     </a2ui-surface>`,
    { messages, schema, unit, problems },
    [provideA2ui(shop(schema).options)],
  );
  await page.user.click(page.getByText('1.0 kg'));
  unit.set('g');
  await page.findByText('2.0 g');
  messages.update((all) => [...all, write('/n', 'many')]);
  await page.fixture.whenStable();
  expect([page.fixture.nativeElement.textContent.trim(), problems]).toEqual(['many', ['RENDER_ERROR']]);
});

it('lets each surface pick one of several catalogs, with entries added, replaced and dropped', async () => {
  const shout = defineFunction({
    name: 'shout',
    description: '',
    args: { value: prop.string() },
    returns: 'string',
    call: ({ value }) => value.toUpperCase(),
  });
  const loud = basicCatalog.extend({
    id: 'loud',
    functions: [shout],
    components: [{ ...quantity, name: 'Slider' }],
    without: ['Divider'],
  });
  const components = [
    column('root', ['a', 'rule', 'bolts']),
    text('a', call('formatString', { value: "${shout(value: 'hi')}" })),
    { id: 'rule', component: 'Divider' },
    bolts({ component: 'Slider', max: 9 }),
  ];
  const tag = await renderTag({ options: { catalogs: [loud, basicCatalog] } });
  await tag.send(create({ catalogId: 'loud' }), update(components), create({}, 'b'), update(components, 'b'));
  expect([tag.texts(), tag.getAllByRole('separator').length]).toEqual([
    ['HI', 'Bolts 1', 'Order', 'Bolts', '0'],
    1,
  ]);
  expect(tag.problems.map(({ code, surfaceId }) => `${surfaceId} ${code}`).sort()).toEqual([
    'b UNKNOWN_FUNCTION',
    's UNKNOWN_COMPONENT_TYPE',
  ]);
});

it('renders an own catalog in the bare tag, which says so if it has none', async () => {
  const show = (providers) => {
    TestBed.resetTestingModule().configureTestingModule({ providers });
    const fixture = TestBed.createComponent(A2uiBareSurface);
    fixture.componentRef.setInput('messages', [
      create({ catalogId: 'own' }),
      update([bolts({ id: 'root' })]),
    ]);
    fixture.detectChanges();
    return fixture.nativeElement.textContent;
  };
  expect(show([provideA2ui({ catalogs: [defineCatalog({ id: 'own', components: [quantity] })] })])).toContain(
    'Bolts 1',
  );
  expect(() => show([])).toThrow(/provideA2ui/);
});

describe('a widget', () => {
  const drawn = [];
  class Price {
    constructor(
      private element,
      private props,
    ) {
      element.setAttribute('role', 'status');
    }
    draw() {
      drawn.push(this.props.value());
      this.element.textContent = this.props.value().toFixed(2);
    }
  }
  const price = defineComponent({
    name: 'Price',
    description: '',
    props: { value: prop.number() },
    widget: Price,
  });
  const item = (extra = {}) => ({ id: 'price', component: 'Price', value: bind('/n'), weight: 2, ...extra });

  it.each([
    ['among views', [column('root', ['price']), item()]],
    ['as the root', [item({ id: 'root' })]],
    ['with a name', [column('root', ['price']), item({ accessibility: { label: 'Price' } })]],
  ])('follows its data %s, and is let go when it is removed', async (_, components) => {
    const tag = await renderSurface(components, { n: 1 }, shop(price));
    await tag.send(write('/n', 2));
    expect(tag.getByText('2.00').style.flexGrow).toBe('2');
    await tag.send(update([text('root', 'Gone')]));
    drawn.length = 0;
    await tag.send(write('/n', 3));
    expect([tag.texts(), drawn]).toEqual([['Gone'], []]);
  });

  it('keeps its role in a List', async () => {
    const list = { id: 'root', component: 'List', children: ['price', 'after'] };
    const tag = await renderSurface([list, item(), text('after', 'After')], { n: 1 }, shop(price));
    const [first, second] = tag.getAllByRole('listitem');
    expect([first.contains(tag.getByRole('status')), second.textContent]).toEqual([true, 'After']);
  });

  it('costs only itself when it throws', async () => {
    const tag = await renderSurface(
      [column('root', ['price', 'after']), item(), text('after', 'After')],
      {},
      shop(price),
    );
    expect([tag.texts(), codes(tag)]).toEqual([['After'], ['RENDER_ERROR']]);
  });
});
