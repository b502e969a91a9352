import fc from 'fast-check';
import { createA2uiMessageParser, formatPointer, parsePointer, resolveDynamic } from 'ngx-a2ui/protocol';
import { Subject } from 'rxjs';
import { examples, toJsonl } from '../../../../test/examples';
import { call, renderTag } from '../../../../test/render';

const seed = 3;
const soup = (...pieces) =>
  fc
    .array(
      fc.oneof(
        { weight: 9, arbitrary: fc.constantFrom(...pieces) },
        fc.string({ unit: 'binary', maxLength: 2 }),
      ),
      { maxLength: 60, size: 'max' },
    )
    .map((all) => all.join(''));
/** What a JavaScript error says when it is caught and passed off as the agent's fault. */
const CRASH = /Cannot read|Cannot convert|is not a function|not iterable|call stack/;

it('frames any text without throwing', () => {
  const text = soup(
    ...'{}[]",:\\\n /*`<',
    '```',
    '"version":',
    '"v0.9"',
    '{"toString":1}',
    '{"deleteSurface":{}}',
    '{"updateComponents":{"surfaceId":"s","components":[',
    '{"id":"a"}',
    '{"messages":',
    '{"version":{"toString":1}',
    '<a2ui-json>',
    '<think>',
    '</think>',
  );
  const options = fc.constantFrom(
    {},
    { progressive: true },
    { progressive: true, limits: { messageSize: 40, depth: 1 } },
  );
  fc.assert(
    fc.property(text, options, fc.integer({ min: 1, max: 200 }), (text, options, size) => {
      const parser = createA2uiMessageParser(options);
      for (let at = 0; at < text.length; at += size) parser.push(text.slice(at, at + size));
      parser.flush();
      expect(parser.unfinished).toBe(false);
    }),
    { seed, numRuns: 3000 },
  );
});

it('reads any pointer, and finds only data', () => {
  fc.assert(
    fc.property(soup(...'/~01.-a', '__proto__', 'constructor', 'length'), (path) => {
      expect(parsePointer(formatPointer(parsePointer(path)))).toEqual(parsePointer(path));
      const found = resolveDynamic({ path }, { a: ['x'] });
      expect([undefined, 'x', ['x'], { a: ['x'] }]).toContainEqual(found);
    }),
    { seed, numRuns: 2000 },
  );
});

it('fills or refuses any template', () => {
  const template = soup(
    ...'}()\'",:\\ 1',
    '${',
    '${/a}',
    '${/self}',
    'formatString(value:',
    'formatDate(',
    'not(',
    'value:',
    'format:',
  );
  fc.assert(
    fc.property(template, (value) => {
      const problems = [];
      const result = resolveDynamic(
        call('formatString', { value }),
        { a: [1], self: value },
        { onProblem: ({ message }) => problems.push(message) },
      );
      expect(typeof result === 'string' || problems.length > 0).toBe(true);
      expect(problems.join()).not.toMatch(CRASH);
    }),
    { seed, numRuns: 2000 },
  );
});

it('renders any mutation of an official example without throwing', async () => {
  const placesIn = (value) =>
    value && typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
      : [];
  const junk = fc.oneof(
    fc.constantFrom(
      undefined,
      null,
      '',
      'root',
      -1,
      1e308,
      [],
      [[]],
      [null],
      {},
      { toString: 1 },
      [{ toString: 1 }],
      { path: '/' },
      { path: 1 },
      { call: 'and' },
      { componentId: 'root', path: '/' },
      'Tabs',
      'Modal',
      'Slider',
      'ChoicePicker',
    ),
    fc.jsonValue({ maxDepth: 2 }),
  );
  const tag = await renderTag();
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...examples),
      fc.array(fc.tuple(fc.nat(), junk), { minLength: 3 }),
      async (example, changes) => {
        const messages = JSON.parse(JSON.stringify(example.messages));
        const places = placesIn(messages);
        for (const [at, value] of changes) {
          const [parent, key] = places[at % places.length];
          parent[key] = value;
        }
        const stream = new Subject();
        tag.problems.length = 0;
        await tag.set({ stream });
        stream.next(toJsonl(messages));
        stream.complete();
        await tag.stable();
        tag.element.querySelector('button')?.click();
        await tag.stable();
        expect(
          tag.problems.filter(({ code, message }) => code === 'RENDER_ERROR' || CRASH.test(message)),
        ).toEqual([]);
      },
    ),
    { seed, numRuns: 300, endOnFailure: true },
  );
}, 120_000);
