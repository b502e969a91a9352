/** @jest-environment node */
import fc from 'fast-check';
import { createA2uiMessageParser } from 'ngx-a2ui/protocol';

const HEAD = '{"version":"v0.9","updateComponents":{"surfaceId":"s","components":[';

const content = fc
  .array(fc.constantFrom('é', '😀', '"', '\\', '\n', '}]', '//', '\x7f', 'word '.repeat(40)))
  .map((parts) => parts.join(''));

/** An item of `components` as a model might write it, and the component that it is read as, if any. */
const item = content.chain((text) => {
  const component = { id: 'a', text };
  const json = JSON.stringify(component);
  return fc.constantFrom(
    [json, component],
    [JSON.stringify(component, null, 2), component],
    [`${json.slice(0, -1)}, /* } */}`, component],
    [`{"id":"a","text":"${'x'.repeat(300)}\n}"}`, { id: 'a', text: `${'x'.repeat(300)}\n}` }],
    ['{"id":1.2.3}'],
    [`[${json}]`],
  );
});

it('gives each sound component with the chunk that closes it, however long its strings and the chunks are', () => {
  const sizes = fc.array(fc.oneof(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1, max: 3000 })), {
    minLength: 1,
  });
  const holds = (items, cuts) => {
    let text = HEAD;
    const ends = items.map(([json]) => (text += `${json},`).length - 1);
    const parser = createA2uiMessageParser({ progressive: true });
    for (let from = 0, turn = 0; from < text.length; turn++) {
      const to = from + cuts[turn % cuts.length];
      const closing = items.filter((_, i) => ends[i] > from && ends[i] <= to);
      const components = closing.flatMap(([, component]) => component ?? []);
      const early = parser
        .push(text.slice(from, to))
        .map((message) => [parser.offsetOf(message), message.updateComponents.components]);
      expect(early).toEqual(components.length ? [[ends.findIndex((end) => end > from), components]] : []);
      from = to;
    }
  };
  fc.assert(fc.property(fc.array(item), sizes, holds), { seed: 6, numRuns: 150 });
});

it('refuses a message at exactly the size limit, inside a long string too', () => {
  const text = `${HEAD}{"id":"${'x'.repeat(1000)}"}]}}`;
  const read = (messageSize) => {
    const codes = [];
    const onSkip = ({ code }) => codes.push(code);
    return [
      createA2uiMessageParser({ lenient: true, limits: { messageSize }, onSkip }).push(text).length,
      codes[0],
    ];
  };
  expect(read(text.length)).toEqual([1, undefined]);
  for (const size of [text.length - 1, 500, 0]) expect(read(size)).toEqual([0, 'LIMIT_EXCEEDED']);
});

it('creates a surface early only once, though the message repeats its components key', () => {
  const parser = createA2uiMessageParser({ progressive: true });
  parser.push('{"version":"1.0","createSurface":{"surfaceId":"s"');
  const early = ['a', 'b'].flatMap((id) => parser.push(`,"components":[{"id":"${id}"}]`));
  expect(early).toEqual([
    { version: '1.0', createSurface: { surfaceId: 's', components: [{ id: 'a' }] } },
    { version: '1.0', updateComponents: { surfaceId: 's', components: [{ id: 'b' }] } },
  ]);
});
