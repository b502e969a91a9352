import { computed } from '@angular/core';
import { Catalog, MessageProcessor } from '@a2ui/web_core/v0_9';
import fc from 'fast-check';
import { createA2uiStore } from 'ngx-a2ui';
import { BASIC_CATALOG_ID, parsePointer } from 'ngx-a2ui/protocol';
import { DEFAULT_LIMITS, valueAt } from 'ngx-a2ui/protocol/internal';
import { create, write } from '../../../../test/render';
import { DataModel } from './data-model';

const asJson = (value) => JSON.parse(JSON.stringify(value ?? null));
const key = fc.constantFrom(
  'a',
  'b',
  'id',
  '0',
  '1',
  '3',
  '-',
  '01',
  'x~1y',
  '~0',
  '',
  'length',
  'constructor',
);
const pointer = fc.array(key, { maxLength: 4 }).map((keys) => `/${keys.join('/')}`);
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, 2, '', 'text', true),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom('a', 'b', 'id', '0', 'x/y'), tie('value'), {
      maxKeys: 3,
      noNullPrototype: true,
    }),
  ),
}));
const writes = fc.array(fc.tuple(pointer, fc.option(value, { nil: undefined })), { maxLength: 12 });

function openStore() {
  const store = createA2uiStore();
  store.problems.subscribe();
  store.apply(create());
  return { apply: (path, next?) => store.apply(write(path, next)), data: store.surface('s').data };
}

it('agrees with the official core on any sequence of writes', () => {
  const agrees = (steps) => {
    const ours = openStore();
    const oracle = new MessageProcessor([new Catalog(BASIC_CATALOG_ID, 'v0.9', [], [])]);
    oracle.processMessages([create()]);
    for (const [path, next] of steps) {
      ours.apply(path, next);
      oracle.processMessagesWithErrors([asJson(write(path, next))]);
      expect(asJson(ours.data())).toEqual(asJson(oracle.model.getSurface('s').dataModel.get('/')));
    }
  };
  fc.assert(fc.property(writes, agrees), { seed: 1, numRuns: 1500 });
});

it('keeps every reader right through any mix of writes and edits', () => {
  const staysRight = (paths, steps, edits) => {
    const model = new DataModel(() => DEFAULT_LIMITS);
    const readers = paths.map(parsePointer).map((segments) => ({
      segments,
      value: computed(() => model.read(model.root.find(segments))),
      rows: computed(() =>
        model.root
          .find(segments)
          .rows()
          .map((row) => model.read(row)),
      ),
    }));
    steps.forEach(([path, next], i) => {
      try {
        model[edits[i] ? 'edit' : 'write'](parsePointer(path), next && asJson(next));
      } catch (error) {
        expect(error.code).toBe('DATA_ERROR');
      }
      for (const { segments, value, rows } of readers) {
        const actual = asJson(valueAt(model.root.value, segments));
        expect(asJson(value())).toEqual(actual);
        expect(asJson(rows())).toEqual(Array.isArray(actual) ? actual : []);
      }
    });
  };
  const paths = fc.array(
    fc.array(fc.constantFrom('a', 'id', '0', '1'), { maxLength: 3 }).map((keys) => keys.join('/')),
  );
  fc.assert(fc.property(paths, writes, fc.array(fc.boolean()), staysRight), { seed: 2, numRuns: 1500 });
});

it('wakes only the readers of what differs when an array is replaced', () => {
  const model = new DataModel(() => DEFAULT_LIMITS);
  const rows = [1, 2, 3].map((id) => ({ id, price: id }));
  model.write(['rows'], asJson(rows));
  const woken = [];
  const readers = model.root
    .find(['rows'])
    .rows()
    .map((row, i) => computed(() => (woken.push(i), model.read(row.find(['price'])))));
  readers.forEach((read) => read());
  woken.length = 0;
  model.write(['rows'], [{ id: 0, price: 0 }, rows[0], { id: 2, price: 9 }, rows[2]]);
  expect([readers.map((read) => read()), woken]).toEqual([[1, 9, 3], [1]]);
});

it('hands out values that later writes leave alone, sharing what is unchanged', () => {
  const { apply, data } = openStore();
  apply('/', { a: { n: 1 }, b: [{ n: 2 }] });
  const before = data();
  apply('/a/n', 5);
  expect(before).toEqual({ a: { n: 1 }, b: [{ n: 2 }] });
  expect(data()['b']).toBe(before['b']);
});

it('makes an object, not a long array, for a numeric key', () => {
  const { apply, data } = openStore();
  apply('/byYear/2026', 5);
  apply('/list/1', 'b');
  expect(data()).toEqual({ byYear: { 2026: 5 }, list: [null, 'b'] });
});
