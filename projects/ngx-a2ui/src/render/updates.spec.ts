import { ChangeDetectionStrategy, Component, input, signal } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { MATERIAL_ANIMATIONS } from '@angular/material/core';
import fc from 'fast-check';
import {
  A2uiComponentTemplate,
  type A2uiChild,
  A2uiOutlet,
  A2uiSurface,
  basicCatalog,
  defineComponent,
  prop,
  provideA2ui,
} from 'ngx-a2ui';
import { materialCatalog } from 'ngx-a2ui/material';
import { Subject } from 'rxjs';
import { bind, check, column, create, remove, renderTag, text, update, write } from '../../../../test/render';

let alive = 0;

@Component({
  selector: 'test-box',
  imports: [A2uiOutlet],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `{{ title() }}<ng-container [a2uiOutlet]="children()" />`,
})
class Box {
  readonly title = input('');
  readonly children = input<A2uiChild[]>([]);
  readonly serial = alive++;

  ngOnDestroy() {
    alive--;
  }
}

const props = { title: prop.string(), children: prop.children() };
const components = [
  defineComponent({ name: 'Box', description: 'A box.', props, component: Box }),
  { name: 'Inline', description: 'A box in the tag.', props },
];

/** One tag follows a stream. The other is given the outcome, and starts afresh each time. */
@Component({
  imports: [A2uiSurface, A2uiComponentTemplate, A2uiOutlet],
  template: `
    @for (source of [stream, fresh()]; track source) {
      <a2ui-surface [stream]="source" (problem)="codes.add($event.code)">
        <ng-template a2uiComponent="Inline" let-props>
          <b>{{ $any(props).title() }}</b>
          <p><ng-container a2uiOutletDirect [a2uiOutlet]="$any(props).children()" /></p>
        </ng-template>
      </a2ui-surface>
    }
  `,
})
class Pair {
  readonly stream = new Subject();
  readonly fresh = signal(new Subject());
  readonly codes = new Set();
}

const IDS = /^(id|for|name|aria-(controls|labelledby|describedby))$/;

/** The DOM as lines, less what depends on its history: runs, comments and the numbers in ids. */
function outline(node, depth = 0) {
  const inner = (to) => [...node.childNodes].flatMap((child) => outline(child, to));
  if (node.nodeType === Node.TEXT_NODE) return node.data.trim() ? [`${depth} ${node.data.trim()}`] : [];
  if (node.nodeType !== Node.ELEMENT_NODE) return [];
  if (node.localName === 'a2ui-run') return inner(depth);
  const attributes = [...node.attributes]
    // Material leaves a tab stop on radio buttons that the browser skips anyway.
    .filter(({ name, value }) => value && !(name === 'tabindex' && node.type === 'radio'))
    .map(({ name, value }) => (IDS.test(name) ? name : `${name}=${value.split(' ').sort()}`));
  const state = node.matches('input, textarea') ? [node.value, node.checked] : [];
  return [`${depth} <${node.localName}> ${[...attributes.sort(), ...state].join(' ')}`, ...inner(depth + 1)];
}

const one = fc.constantFrom;
const name = bind('name');
const option = (value) => ({ label: value, value });
const common = one(
  ...[{}, {}, {}, {}, {}, { weight: 1 }, { weight: 2 }],
  ...[{ accessibility: { label: name } }, { accessibility: { live: 'polite' } }],
);
const leaf = fc.oneof(
  fc.record({ component: one('Text'), text: one(name, 'Fixed', ''), variant: one('body', 'h2') }),
  fc.record({
    component: one('TextField'),
    label: one(name, ''),
    value: one(name),
    variant: one('shortText', 'longText', 'obscured'),
    checks: one([], [check('required', {}, 'Needed')]),
  }),
  fc.record({
    component: one('ChoicePicker'),
    label: one(name),
    value: one(bind('picks')),
    variant: one('mutuallyExclusive', 'multipleSelection'),
    options: fc.shuffledSubarray(['a', 'b', 'c'].map(option)),
  }),
  one(
    { component: 'CheckBox', label: name, value: bind('on') },
    { component: 'Image', url: 'https://example.com/a.png', description: name },
    { component: 'Divider' },
    { component: 'Button', child: 'label', action: 'go' },
    { component: 'Button', child: 'label', action: 'go', checks: [{ condition: bind('on'), message: 'No' }] },
  ),
);
const many = (children) =>
  fc.oneof(
    fc.record({ component: one('Row', 'Column', 'Box', 'Box', 'Inline', 'Odd'), title: one(name), children }),
    fc.record({
      component: one('List'),
      children,
      listStyle: one('none', 'none', 'ordered', 'unordered'),
      direction: one('vertical', 'vertical', 'horizontal'),
    }),
  );
const parent = (ids) =>
  fc.oneof(
    many(fc.shuffledSubarray([...ids, 'awaited'], { minLength: 1 })),
    many(fc.constant(ids)),
    fc.record({ component: one('Card'), child: one(...ids) }),
  );
const list = many(one(...['row', 'a'].map((componentId) => ({ componentId, path: '/rows' }))));
const SHAPES = {
  root: many(fc.shuffledSubarray(['list', 'row', 'a', 'pair'], { minLength: 3 })),
  list,
  row: fc.oneof(parent(['a', 'pair']), leaf),
  pair: fc.oneof(parent(['a', 'b']), leaf),
  a: leaf,
  b: leaf,
};
const define = (id) => fc.tuple(SHAPES[id], common).map(([shape, extra]) => ({ id, ...shape, ...extra }));
const values = fc.record({
  name: one('Ann', 'Bo', 'Cy', ''),
  on: fc.boolean(),
  picks: fc.subarray(['a', 'b']),
});
const keys = (count) => Array.from({ length: count }, (_, i) => i);
const order = one(3, 3, 18, 18, 35, 66).chain((count) =>
  fc.shuffledSubarray(keys(count + 2), { minLength: count }),
);
const change = fc.oneof(
  { arbitrary: fc.record({ component: one(...Object.keys(SHAPES)).chain(define) }), weight: 3 },
  fc.record({ order, values }),
  fc.record({ values }),
  fc.record({ values, only: fc.nat() }),
);

/** Puts the rows in a new order, or else gives new values to all of them or only to one. */
function changeData({ rows, ...rest }, order, values, only) {
  const rowFor = (id) => ({ id, ...values, name: values.name && `${values.name} ${id}` });
  if (order) return { ...rest, rows: order.map((id) => rows.find((row) => row.id === id) ?? rowFor(id)) };
  if (only !== undefined)
    return { ...rest, rows: rows.map((row, i) => (i === only % rows.length ? rowFor(row.id) : row)) };
  return { ...values, rows: rows.map(({ id }) => rowFor(id)) };
}

const RUNS = { seed: 1, numRuns: 30 };

it.each([
  ['basic', basicCatalog],
  ['Material', materialCatalog],
])(
  'any series of updates ends as a fresh render would, in the %s catalog',
  async (_, catalog) => {
    TestBed.configureTestingModule({
      providers: [
        { provide: MATERIAL_ANIMATIONS, useValue: { animationsDisabled: true } },
        provideA2ui({ catalogs: [catalog.extend({ components })] }),
      ],
    });
    const fixture = TestBed.createComponent(Pair);
    const { stream, fresh, codes } = fixture.componentInstance;
    const start = [column('root', ['list']), column('list', []), text('label', name)];
    const defined = new Map(start.map((component) => [component.id, component]));
    let data = { rows: [] };
    await fixture.whenStable();
    stream.next([create(), update(start)]);
    const first = Object.keys(SHAPES).map((id) => fc.record({ component: define(id) }));
    const steps = [
      ...fc.sample(fc.tuple(...first, fc.record({ order, values })), { ...RUNS, numRuns: 1 }),
      ...fc.sample(fc.array(change, { minLength: 1, maxLength: 2 }), RUNS),
    ];
    for (const changes of steps) {
      for (const { component, order, values, only } of changes) {
        if (component) defined.set(component.id, component);
        else data = changeData(data, order, values, only);
        stream.next(component ? update([component]) : write('/', data));
      }
      fresh.set(new Subject());
      await fixture.whenStable();
      fresh().next([create(), update([...defined.values()]), write('/', data)]);
      await fixture.whenStable();
      const [updated, expected] = [...fixture.nativeElement.children].map((tag) => outline(tag));
      expect(updated).toEqual(expected);
    }
    for (const source of [stream, fresh()]) source.next(remove());
    await fixture.whenStable();
    expect([alive, codes.has('RENDER_ERROR')]).toEqual([0, false]);
  },
  60_000,
);

it('a stream of components passes the limit on nodes exactly when its outcome does', async () => {
  const nodes = 25;
  const ids = ['root', ...keys(11).map(String)];
  const definition = fc.nat(ids.length - 2).chain((at) => {
    const below = one(...ids.slice(at + 1));
    const children = fc.oneof(
      { arbitrary: fc.array(below, { maxLength: 4 }), weight: 6 },
      fc.record({ componentId: below, path: one('/rows') }),
    );
    return children.map((children) => column(ids[at], children));
  });
  const streams = fc.array(definition, { minLength: 25, maxLength: 25 });
  const tag = await renderTag({ options: { limits: { nodes } } });
  for (const stream of fc.sample(streams, RUNS)) {
    const defined = new Map();
    const count = (id) => {
      const children = defined.get(id)?.children ?? [];
      const counts = Array.isArray(children) ? children.map(count) : [3 * count(children.componentId)];
      return counts.reduce((sum, each) => sum + each, 1);
    };
    await tag.send(remove(), create(), write('/rows', keys(3)));
    tag.problems.length = 0;
    for (const component of stream) {
      defined.set(component.id, component);
      await tag.send(update([component]));
      expect(tag.element.querySelectorAll('.a2ui-column').length).toBeLessThanOrEqual(nodes);
      const isOver = count('root') > nodes;
      expect(tag.problems.some(({ code }) => code === 'LIMIT_EXCEEDED')).toBe(isOver);
      if (isOver) break;
    }
  }
});
