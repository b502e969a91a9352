/** @jest-environment node */
import '@angular/compiler';
import { BASIC_CATALOG_ID } from 'ngx-a2ui/protocol';
import { createA2uiStore } from '../store/store';

const lines = [
  { createSurface: { surfaceId: 's', catalogId: BASIC_CATALOG_ID } },
  { updateDataModel: { surfaceId: 's', value: { city: 'Tromsø' } } },
].map((message) => `${JSON.stringify(message)}\n`);
const turn = () => new Promise((resolve) => setImmediate(resolve));

it('reads a ReadableStream of bytes, and cancels it when told to stop', async () => {
  const cancel = jest.fn();
  const start = (controller) =>
    Buffer.from(lines.join('')).forEach((byte) => controller.enqueue(Uint8Array.of(byte)));
  const store = createA2uiStore();
  const subscription = store.connect(new ReadableStream({ start, cancel }));
  await turn();
  expect(store.surface('s').data()).toEqual({ city: 'Tromsø' });
  subscription.unsubscribe();
  expect(cancel).toHaveBeenCalledTimes(1);
});

it('reads an async iterable, and reports its failure', async () => {
  async function* reply() {
    yield* lines;
    throw new Error('cut off');
  }
  const store = createA2uiStore();
  const problems = [];
  store.problems.subscribe(({ message }) => problems.push(message));
  store.connect(reply());
  await turn();
  expect([store.surface('s').data(), problems]).toEqual([{ city: 'Tromsø' }, ['The stream failed: cut off']]);
});
