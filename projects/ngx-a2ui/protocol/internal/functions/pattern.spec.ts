/** @jest-environment node */
import fc from 'fast-check';
import { resolveDynamic, resolveDynamicAsync } from 'ngx-a2ui/protocol';
import { isUsablePattern } from './pattern';

const regex = (pattern, value) => ({ call: 'regex', args: { pattern, value } });

async function withFreshEngine(run) {
  await jest.isolateModulesAsync(async () => run(await import('ngx-a2ui/protocol')));
}

it.each([
  ['^\\d{5}(-\\d{4})?$', '12345-6789', '1234'],
  ['^\\+?\\(?\\d{3}\\)?[-. ]?\\d{3}\\-?\\d{4}$', '(555) 123-4567', '555'],
  ['^[\\w-.]+@([\\w-]+\\.)+[\\w-]{2,4}$', 'first.last-name@mail.example.com', 'a@b'],
  ['^[a-zA-Z0-9._%+-]+@[a-zA-Z0-9.-]+\\.[a-zA-Z]{2,}$', `${'a'.repeat(200)}@example.com`, 'a@b'],
  ['[^\\s@]+@[^\\s@]+\\.[^\\s@]+', 'first.last-name@mail.example.com', 'a@b'],
  ['^[a-z]+( [a-z]+)*$', 'many words '.repeat(200).trim(), `${'a'.repeat(2000)}!`],
  ['^(?=.*[a-z])(?=.*[A-Z])(?=.*\\d)(?!.*\\s).{8,}$', 'Passw0rd'.repeat(16), 'Passw0rd x'],
  ["^[\\p{L}\\'\\- ]+$", "Zoë O'Neil-Å", 'R2'],
  ['^(?<digit>\\d)\\k<digit>\\1$', '777', '778'],
])('runs %s with no download', (pattern, good, bad) =>
  withFreshEngine((protocol) => {
    const options = { onPending: jest.fn(), onProblem: jest.fn() };
    expect(protocol.resolveDynamic([regex(pattern, good), regex(pattern, bad)], {}, options)).toEqual([
      true,
      false,
    ]);
    expect(options.onPending).not.toHaveBeenCalled();
    expect(options.onProblem).not.toHaveBeenCalled();
    expect(isUsablePattern(pattern)).toBe(true);
  }),
);

it('is false until the linear engine has loaded', () =>
  withFreshEngine(async (protocol) => {
    const call = regex('^(a+)+$', 'a'.repeat(50));
    const onPending = jest.fn();
    expect(protocol.resolveDynamic(call, {}, { onPending })).toBe(false);
    await onPending.mock.calls[0][0];
    expect(protocol.resolveDynamic(call, {})).toBe(true);
  }));

it.each([
  '^(a+)+$',
  '^(a|a)*$',
  '(a*)*$(?:)a{0}^',
  '^(\\w+\\s?)*$',
  'a*a*a*a*a*a*b',
  '^(?=(a+)+$).*',
  '^(a?){40}a{40}$',
])('answers %s on text that would make it backtrack', async (pattern) => {
  const onProblem = jest.fn();
  expect(await resolveDynamicAsync(regex(pattern, `${'a'.repeat(5000)}!`), {}, { onProblem })).toBe(false);
  expect(onProblem).not.toHaveBeenCalled();
});

it.each(['(', '[z-a]', '^(a+)+\\1$', 'a(?=(a+)+$)', '(?<=^(a+)+)!', '((a+){900}){900}', 'a'.repeat(2000)])(
  'reports a pattern that cannot be run, and lets the text pass (%#)',
  (pattern) => {
    const onProblem = jest.fn();
    expect(resolveDynamic(regex(pattern, `${'a'.repeat(60)}!`), {}, { onProblem })).toBe(true);
    expect(onProblem.mock.calls).toEqual([[expect.objectContaining({ code: 'EXPRESSION_ERROR' })]]);
    expect(isUsablePattern(pattern)).toBe(false);
  },
);

it('fails text that is too long to test', () => {
  const onProblem = jest.fn();
  expect(resolveDynamic(regex('^(a+)+$', 'a'.repeat(1e6)), {}, { onProblem })).toBe(false);
  expect(onProblem.mock.calls[0][0].code).toBe('LIMIT_EXCEEDED');
});

it('agrees with RegExp on generated patterns', async () => {
  const quantifier = fc.constantFrom('', '', '*', '+', '?', '{2}', '{1,3}', '+?');
  const run = (piece) =>
    fc.array(fc.tuple(piece, quantifier), { minLength: 1, maxLength: 2 }).map((all) => all.flat().join(''));
  const atom = fc.constantFrom('a', 'b', '.', '[ab]', '\\w', '[^a]', '\\s', '\\S');
  const body = run(
    fc.oneof(
      atom,
      fc.array(run(atom), { minLength: 1, maxLength: 2 }).map((all) => `(${all.join('|')})`),
    ),
  );
  const start = fc.oneof(
    fc.constantFrom('', '^'),
    body.map((inner) => `^(?!${inner})`),
  );
  const text = fc.string({ unit: fc.constantFrom('a', 'b', ' ', 'é', '\u00a0', '\r'), maxLength: 9 });
  await fc.assert(
    fc.asyncProperty(start, body, fc.constantFrom('', '$'), text, async (head, middle, tail, value) => {
      const pattern = head + middle + tail;
      expect(await resolveDynamicAsync(regex(pattern, value), {})).toBe(new RegExp(pattern, 'u').test(value));
    }),
    { seed: 5, numRuns: 1500 },
  );
});

it('reports an engine that does not load, and lets the text pass until a later try brings it', async () => {
  jest.resetModules();
  jest.doMock('re2js', () => {
    throw new Error('offline');
  });
  const protocol = await import('ngx-a2ui/protocol');
  const onProblem = jest.fn();
  const check = () => protocol.resolveDynamicAsync(regex('^(a+)+$', 'b'.repeat(50)), {}, { onProblem });
  expect(await check()).toBe(true);
  expect(onProblem.mock.calls).toEqual([
    [{ code: 'LOAD_FAILED', message: expect.stringContaining('offline') }],
  ]);
  jest.dontMock('re2js');
  expect(await check()).toBe(true);
  const clock = jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 5000);
  expect(await check()).toBe(false);
  clock.mockRestore();
});
