// Endless traffic that must leave the heap flat. `step(i)` gives the messages of one of `count` steps.
import { bind, text } from '../workloads.mjs';
import { column, createRows, list, mount, ROWS, s } from './kit.mjs';

const clock = [text('root', bind('/now'))];
const now = (i) => s.data('/now', `Step ${i}.`);

export const heap = {
  'create-and-delete': {
    count: 1000,
    step: (i) => [s.delete(), ...mount(ROWS, { rows: [...createRows(20), { name: `Step ${i}.` }] })],
  },
  'paths-removed': {
    count: 100_000,
    start: mount(clock),
    step: (i) => [s.data(`/log/k${i}/text`, 'new'), s.data(`/log/k${i - 1}`), now(i)],
  },
  'paths-replaced': {
    count: 100_000,
    start: mount(clock),
    step: (i) => [s.data('/log', { [`k${i}`]: { text: 'new' } }), now(i)],
  },
  'rows-replaced': {
    count: 100_000,
    start: mount([list('root', 'row', '/rows'), text('row', bind('name'))]),
    step: (i) => [s.data('/rows', [{ id: i, name: `Step ${i}.` }])],
  },
  'new-bindings': {
    count: 100_000,
    start: [s.create()],
    step: (i) => [
      s.data('/log', { [`k${i}`]: `Step ${i}.` }),
      s.components([text('root', bind(`/log/k${i}`))]),
    ],
  },
  // A component that was sent must be kept, since the protocol cannot remove one. These are only named.
  'new-child-ids': {
    count: 100_000,
    start: mount([text('clock', bind('/now'))]),
    step: (i) => [s.components([column('root', ['clock', `k${i}`])]), now(i)],
  },
};
