// What the scenarios share. Everything in this folder but suites.mjs runs in the page.
import { bind, range, surface, text } from '../workloads.mjs';

export const { lab } = window;
export const s = surface('s');
export const app = document.getElementById('app');
export const call = (name, args) => ({ call: name, args });
export const column = (id, children) => ({ id, component: 'Column', children });
export const list = (id, componentId, path) => ({ id, component: 'List', children: { componentId, path } });
export const toLines = (messages) => messages.map((message) => `${JSON.stringify(message)}\n`).join('');
export const cut = (whole, size) =>
  range(Math.ceil(whole.length / size)).map((i) => whole.slice(i * size, (i + 1) * size));
export const mount = (components, data = {}) => [s.create(), s.components(components), s.data('/', data)];
export const shows = (wanted) => app.textContent.includes(wanted);

const channel = new MessageChannel();
export const nextTask = () =>
  new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(0);
  });

/** Waits until all deferred work is done and painted. */
export async function settle() {
  await lab.app.whenStable();
  await new Promise(requestAnimationFrame);
  await nextTask();
}

/** Shows a new store in one tag, in place of whatever was there. */
export async function show(messages = [], { control, ...options } = {}) {
  const store = lab.createA2uiStore(options);
  lab.tags.set([{ store, control }]);
  lab.app.tick();
  store.apply(messages);
  await settle();
  return store;
}

/** Gives each step a task and a change detection of its own. */
export async function inTasks(items, step) {
  for (const [i, item] of items.entries()) {
    step(item, i);
    lab.app.tick();
    await nextTask();
  }
}

export function type(input, value) {
  input.value = value;
  input.dispatchEvent(new InputEvent('input', { bubbles: true }));
}

export const createRows = (n) =>
  range(n).map((i) => ({
    id: `r${i}`,
    name: `Item ${i}.`,
    price: i * 1.25,
    at: new Date(1.7e12 + i * 4e7).toISOString(),
  }));

/** A list at `/rows` whose rows have two texts and a button. */
export const ROWS = [
  list('root', 'row', '/rows'),
  { id: 'row', component: 'Row', children: ['name', 'price', 'buy'] },
  text('name', bind('name')),
  text('price', bind('price')),
  { id: 'buy', component: 'Button', child: 'label', action: { event: { name: 'buy' } } },
  text('label', 'Buy'),
];

/** A column of `n` Texts, each with a definition of its own. */
export function createTexts(n, words = (i) => `Line ${i}.`) {
  const ids = range(n).map((i) => `t${i}`);
  return [column('root', ids), ...ids.map((id, i) => text(id, words(i)))];
}
