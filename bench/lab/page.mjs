// What the suites call in the page.
import { range } from '../workloads.mjs';
import { heap } from './heap.mjs';
import { app, createRows, inTasks, lab, mount, nextTask, ROWS, settle, show, shows } from './kit.mjs';
import { timeParsing } from './parsing.mjs';
import { wide } from './wide.mjs';

const BATCH = 20;
let prepared;
let store;

function insist(holds, what) {
  if (!holds) throw new Error(`The page does not show ${what}.`);
}

const describe = (scenarios) =>
  Object.entries(scenarios).map(([name, { size, steps, count }]) => ({ name, size, steps, count }));

window.suite = {
  timeParsing,
  scenarios: () => ({ wide: describe(wide), heap: describe(heap) }),

  async prepare(name, n) {
    await show();
    prepared = await wide[name].prepare(n);
    await settle();
  },
  async run() {
    await nextTask();
    await prepared.run();
    await settle();
  },
  check: () => insist(prepared.check(), 'the result'),

  async churn(name, from, to) {
    const { start, step, count } = heap[name];
    store ??= await show(start);
    const batch = count > 1000 ? BATCH : 1;
    await inTasks(range((to - from) / batch), (i) =>
      store.apply(range(batch).flatMap((j) => step(from + i * batch + j))),
    );
    await settle();
    insist(shows(`Step ${to - 1}.`), 'the last step');
  },

  /** Builds a list and scrolls through it, with a mark at each stage. */
  async longList(n, frames) {
    const messages = mount(ROWS, { rows: createRows(n) });
    store = await show();
    performance.mark('start');
    store.apply(messages);
    lab.app.tick();
    await new Promise(requestAnimationFrame);
    await nextTask();
    performance.mark('shown');
    insist(app.offsetHeight > window.innerHeight, 'a full screen');
    await settle();
    performance.mark('built');
    for (let i = 0; i < frames; i++) {
      window.scrollBy(0, 200);
      await new Promise(requestAnimationFrame);
    }
    performance.mark('scrolled');
    insist(shows(`Item ${n - 1}.`) && window.scrollY > frames * 100, 'the scrolled list');
  },
};
