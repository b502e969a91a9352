// A scenario has a small `size`, and is also run at ten times that. `prepare(n)` is not timed, and returns
// `run`, which is, and `check`, which must hold afterwards. With `steps`, the time is that of one step.
import { bind, range, surface, text } from '../workloads.mjs';
import {
  app,
  call,
  column,
  createRows,
  createTexts,
  cut,
  inTasks,
  lab,
  list,
  mount,
  ROWS,
  s,
  show,
  shows,
  toLines,
  type,
} from './kit.mjs';

const STEPS = 100;
const last = (n) => `Item ${n - 1}.`;

/** Times one batch of messages on an empty tag. */
const mounting = (size, create, options) => ({
  size,
  async prepare(n) {
    const store = await show([], options);
    const [messages, wanted] = create(n);
    return { run: () => store.apply(messages), check: () => shows(wanted) };
  },
});

/** Times text chunks that each get a task and a change detection. */
const chunked = (size, create) => ({
  size,
  async prepare(n) {
    const store = await show();
    const [messages, wanted] = create(n);
    const chunks = cut(toLines(messages), 400);
    let observer;
    store.connect({ subscribe: (given) => void (observer = given) });
    const run = () => inTasks(chunks, (chunk) => observer.next(chunk)).then(() => observer.complete());
    return { run, check: () => shows(wanted) };
  },
});

/** Times a tag's `[stream]` whose messages are all there already. */
const buffered = (toStream) => ({
  size: 300,
  async prepare(n) {
    const store = await show();
    const stream = toStream(oneEach(n));
    return { run: () => lab.tags.set([{ store, stream }]), check: () => shows(`Line ${n - 1}.`) };
  },
});

/** Times updates to a list. `change` edits the rows and returns a message after which "Step i." shows. */
const updating = (size, steps, change) => ({
  size,
  steps,
  async prepare(n) {
    const rows = createRows(n);
    const store = await show(mount(ROWS, { rows }));
    const messages = range(steps).map((i) => change(rows, `Step ${i}.`, i));
    return {
      run: () => inTasks(messages, (message) => store.apply(message)),
      check: () => shows(`Step ${steps - 1}.`),
    };
  },
});

/** Times keys that each flip the validity of a form that is bound to a FormControl. */
const typing = (create, filled) => ({
  size: 50,
  steps: STEPS,
  async prepare(n) {
    const control = new lab.FormControl();
    await show(create(n, filled ? 'abcd' : ''), { control });
    const input = app.querySelectorAll('input')[n >> 1];
    const errors = [];
    input.focus();
    const press = (i) => {
      type(input, i % 2 ? 'abc' : 'ab');
      errors.push(control.errors);
    };
    const count = (at) => Object.keys(errors.at(at) ?? {}).length;
    return { run: () => inTasks(range(STEPS), press), check: () => count(-2) === count(-1) + 1 };
  },
});

/** Times a function that shows nothing. */
const computing = (size, create) => ({
  size,
  async prepare(n) {
    const work = await create(n);
    let ok;
    return { run: () => (ok = work()), check: () => ok };
  },
});

function createForm(n, initial) {
  const ids = range(n).map((i) => `f${i}`);
  const field = (id, value = bind(`/form/${id}`)) => ({
    id,
    component: 'TextField',
    label: `Field ${id}.`,
    value,
    checks: [
      { condition: call('required', { value }), message: 'Required' },
      { condition: call('length', { value, min: 3 }), message: 'Too short' },
    ],
  });
  const form = Object.fromEntries(ids.map((id) => [id, initial]));
  return mount([column('root', ids), ...ids.map((id) => field(id))], { form });
}

function createToolForm(n, initial) {
  const field = (i) => ({
    id: `f${i}`,
    label: `Field ${i}`,
    type: 'text',
    required: true,
    min_length: 3,
    default: initial,
  });
  return lab.renderA2uiSurface({ fields: range(n).map(field) }).messages;
}

function createPicker(n) {
  const options = range(n).map((i) => ({ label: `Item ${i}.`, value: `v${i}` }));
  return mount([
    {
      id: 'root',
      component: 'ChoicePicker',
      label: 'Pick',
      options,
      value: bind('/pick'),
      filterable: true,
      variant: 'multipleSelection',
    },
  ]);
}

const picking = (step, check) => ({
  size: 200,
  steps: 20,
  async prepare(n) {
    await show(createPicker(n));
    const inputs = app.querySelectorAll('input');
    return { run: () => inTasks(range(20), (i) => step(inputs, i)), check };
  },
});

const formatted = (value) => (n) => [
  mount([list('root', 'row', '/rows'), text('row', call('formatString', { value: `\${name} ${value}` }))], {
    rows: createRows(n),
  }),
  last(n),
];
const oneEach = (n) => [s.create(), ...createTexts(n).map((component) => s.components([component]))];
const createCard = (i) => [
  surface(`c${i}`).create(),
  surface(`c${i}`).components(createTexts(5, () => `Card ${i}.`)),
];

export const wide = {
  'chunks-of-lines': chunked(300, (n) => [oneEach(n), `Line ${n - 1}.`]),
  'chunks-of-one-line': chunked(300, (n) => [mount(createTexts(n)), `Line ${n - 1}.`]),
  'chunks-of-data': chunked(300, (n) => [mount(ROWS, { rows: createRows(n) }), last(n)]),
  'buffered-iterable': buffered(async function* (messages) {
    yield* messages;
  }),
  'buffered-reader': buffered(
    (messages) =>
      new ReadableStream({
        start(queue) {
          messages.forEach((message) => queue.enqueue(message));
          queue.close();
        },
      }),
  ),
  'nested-templates': mounting(30, (n) => [
    mount([list('root', 'group', '/groups'), list('group', 'row', 'rows'), ...ROWS.slice(1)], {
      groups: range(n).map((i) => ({ rows: [...createRows(9), { name: `Group ${i}.` }] })),
    }),
    `Group ${n - 1}.`,
  ]),
  'rows-format-string': mounting(500, formatted('costs ${price}')),
  'rows-currency': mounting(500, formatted("${formatCurrency(value: ${price}, currency: 'EUR')}")),
  'rows-dates': mounting(500, formatted("${formatDate(value: ${at}, format: 'EEE, MMM d, h:mm a')}")),
  markdown: mounting(100, (n) => [
    mount(
      createTexts(
        n,
        (i) =>
          `## Part ${i}\n\nSome **bold**, *slanted* and \`coded\` [words](https://example.com).\n\n- one\n- Line ${i}.`,
      ),
    ),
    `Line ${n - 1}.`,
  ]),
  'custom-components': mounting(
    500,
    (n) => [
      mount(
        [
          list('root', 'row', '/rows'),
          { id: 'row', component: 'Badge', label: bind('name'), count: bind('price') },
        ],
        { rows: createRows(n) },
      ),
      last(n),
    ],
    { catalogs: [lab.customCatalog] },
  ),
  'material-form': mounting(20, (n) => [createForm(n, 'abcd'), `Field f${n - 1}.`], {
    catalogs: [lab.materialCatalog],
  }),
  'material-rows': mounting(100, (n) => [mount(ROWS, { rows: createRows(n) }), last(n)], {
    catalogs: [lab.materialCatalog],
  }),
  'strict-mount': mounting(300, (n) => [mount(createTexts(n)), `Line ${n - 1}.`], {
    strict: lab.validateA2uiMessages,
  }),
  'picker-mount': mounting(200, (n) => [createPicker(n), last(n)]),
  'picker-tick': picking(
    (inputs, i) => inputs[i + 1].click(),
    () => app.querySelectorAll(':checked').length === 20,
  ),
  'picker-filter': picking(
    (inputs, i) => type(inputs[0], i % 2 ? 'm 1' : ''),
    () => shows('Item 1.') && !shows('Item 2.'),
  ),
  'head-insert': updating(500, 20, (rows, name) => s.data('/rows', (rows.unshift({ id: name, name }), rows))),
  'replace-1pct': updating(500, 20, (rows, name, step) => {
    for (let i = step; i < rows.length; i += 100) rows[i].name = name;
    return s.data('/rows', rows);
  }),
  'update-beside-refused': {
    size: 500,
    steps: STEPS,
    async prepare(n) {
      const doubling = range(40).map((i) => column(`d${i}`, [`d${i + 1}`, `d${i + 1}`]));
      const components = [
        column('root', ['list', 'd0']),
        list('list', 'row', '/rows'),
        ...ROWS.slice(1),
        ...doubling,
      ];
      const store = await show(mount(components, { rows: createRows(n) }));
      const append = (i) => store.apply(s.data(`/rows/${n + i}`, { name: `Step ${i}.` }));
      return { run: () => inTasks(range(STEPS), append), check: () => shows(`Step ${STEPS - 1}.`) };
    },
  },
  'key-valid-form': typing(createForm, true),
  'key-empty-form': typing(createForm, false),
  'key-tool-form': typing(createToolForm, true),
  'enter-in-list': {
    size: 500,
    steps: 20,
    async prepare(n) {
      const go = {
        id: 'go',
        component: 'Button',
        variant: 'primary',
        child: 'label',
        action: { event: { name: 'go' } },
      };
      const search = { id: 'search', component: 'TextField', label: 'Search', value: bind('/query') };
      const components = [
        column('root', ['search', 'go', 'list']),
        search,
        go,
        list('list', 'row', '/rows'),
        ...ROWS.slice(1),
      ];
      const store = await show(mount(components, { rows: createRows(n) }));
      let sent = 0;
      store.actions.subscribe(() => sent++);
      const input = app.querySelector('input');
      const press = () => input.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
      return { run: () => inTasks(range(20), press), check: () => sent === 20 };
    },
  },
  'chat-tags': {
    size: 20,
    async prepare(n) {
      const store = await show();
      lab.tags.set([]);
      const reply = (i) => {
        store.apply(createCard(i));
        lab.tags.update((tags) => [...tags, { store, surfaceId: `c${i}` }]);
      };
      return { run: () => inTasks(range(n), reply), check: () => shows(`Card ${n - 1}.`) };
    },
  },
  'surface-by-id': computing(100, (n) => {
    const store = lab.createA2uiStore();
    return () => range(n).every((i) => (store.apply(createCard(i)), store.surface(`c${i}`)));
  }),
  'snapshot-and-restore': computing(1000, (n) => {
    const secret = {
      id: 'secret',
      component: 'TextField',
      label: 'PIN',
      variant: 'obscured',
      value: bind('/pin'),
    };
    const [from, to] = [lab.createA2uiStore(), lab.createA2uiStore()];
    from.apply(mount([...createTexts(n), secret], { rows: createRows(n) }));
    return () => (to.restore(JSON.stringify(from.snapshot())), to.surface('s').data().rows.length === n);
  }),
  validate: computing(300, (n) => {
    const messages = createForm(n, '');
    return () => lab.validateA2uiMessages(messages).length === 0;
  }),
  'resolve-dynamic': computing(2000, (n) => {
    const model = { rows: createRows(n) };
    const value = call('formatString', { value: '${name} costs ${formatNumber(value: ${price})}' });
    return () =>
      model.rows.every(({ name }, i) => lab.resolveDynamic(value, model, `/rows/${i}`).startsWith(name));
  }),
  'form-tool': computing(50, (n) => () => createToolForm(n, '').length === 3),
};
