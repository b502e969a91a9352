/** @jest-environment node */
import fc from 'fast-check';
import {
  basicFunctions,
  defineFunction,
  formatPointer,
  parsePointer,
  prop,
  resolveDynamic,
} from 'ngx-a2ui/protocol';

function resolve(value, model = {}, options = {}) {
  const problems = [];
  const result = resolveDynamic(value, model, { ...options, onProblem: (problem) => problems.push(problem) });
  return { result, codes: problems.map(({ code }) => code), message: problems[0]?.message };
}
const format = (value) => ({ call: 'formatString', args: { value } });

describe('paths', () => {
  it('round-trip through a pointer, and reach their key', () => {
    const key = fc.oneof(fc.string({ minLength: 1 }), fc.constantFrom('~', '~1', '~01', '/', '__proto__'));
    fc.assert(
      fc.property(fc.array(key), (keys) => {
        const path = formatPointer(keys);
        expect(parsePointer(path)).toEqual(keys);
        expect(
          resolveDynamic(
            { path },
            keys.reduceRight((inner, name) => ({ [name]: inner }), 7),
          ),
        ).toBe(7);
      }),
      { seed: 3, numRuns: 300 },
    );
  });

  it('start at the item unless they start with a slash', () => {
    const model = { name: 'root', rows: [{ name: 'row' }] };
    const paths = ['name', '/name', '.', 'missing', 'constructor', '/rows/length'].map((path) => ({ path }));
    expect(resolveDynamic(paths, model, '/rows/0')).toEqual([
      'row',
      'root',
      { name: 'row' },
      undefined,
      undefined,
      undefined,
    ]);
  });
});

it('passes other values through', () => {
  for (const value of [null, 0, '${/a}', [1, [2]], { a: { path: '/a' } }, { componentId: 'c', path: '/a' }]) {
    expect(resolveDynamic(value, { a: 1 })).toBe(value);
  }
});

describe('formatString', () => {
  const model = { n: 1234.5, list: [1, 'a'], 'a/b': 'slash', größe: 'L', raw: '${/n}' };

  it.each([
    ['$${/n} \\${/n} ${}${null}${/missing}', '$1234.5 ${/n} '],
    ['${/list} ${/list/1} ${true} ${-1.5}', '[1,"a"] a true -1.5'],
    ['${ formatNumber( value: ${/n} decimals:2, grouping: false ) }', '1234.50'],
    [`\${'it\\'s }'} \${"a\\nb"}`, "it's } a\nb"],
    ['${/a~1b} ${größe}', 'slash L'],
    ['${/raw} ${formatString(value: /raw)}', '${/n} 1234.5'],
  ])('fills %s', (template, result) => {
    expect(resolve(format(template), model)).toEqual({ result, codes: [] });
  });

  it.each(['${/a', '${/a b}', "${'a}", "${'a\\", '${f(1)}', '${f(a:)}', '${f(a:1'])(
    'reports %s',
    (template) => {
      expect(resolve(format(template))).toMatchObject({ result: undefined, codes: ['EXPRESSION_ERROR'] });
    },
  );

  it('loses only the part that fails', () => {
    expect(resolve(format('a${now()}b${not()}c'))).toMatchObject({
      result: 'abc',
      codes: ['UNKNOWN_FUNCTION', 'EXPRESSION_ERROR'],
    });
  });
});

describe('limits', () => {
  const twice = (path) => `\${formatString(value:${path})}`.repeat(2);
  const chain = (last) => ({ t: [...Array.from({ length: 60 }, (_, at) => twice(`/t/${at + 1}`)), last] });
  const nested = Array.from({ length: 50_000 }).reduce((value) => ({ call: 'not', args: { value } }), true);

  it.each([
    ['a template that refers to itself', 'depth', format({ path: '/t' }), { t: twice('/t') }],
    ['doubling work', 'expressionSteps', format({ path: '/t/0' }), chain('')],
    ['doubling text', 'expressionText', format({ path: '/t/0' }), chain('x'.repeat(100_000))],
    ['nested calls', 'depth', nested, {}],
    ['nested braces', 'depth', format('${'.repeat(50_000)), {}],
  ])('refuse %s once, naming %s', (_, limit, value, model) => {
    expect(resolve(value, model)).toEqual({
      result: undefined,
      codes: ['LIMIT_EXCEEDED'],
      message: expect.stringContaining(`"${limit}"`),
    });
    expect(resolveDynamic(format('${/a}'), { a: 1 })).toBe('1');
  });
});

it('gives a custom function converted arguments, and reports what it throws', () => {
  const half = defineFunction({
    name: 'half',
    description: 'Half of a number.',
    args: { value: prop.number() },
    returns: 'number',
    call({ value }) {
      if (value === undefined) throw new Error('Not a number.');
      return value / 2;
    },
  });
  expect(
    resolve(format("${half(value:'5')}|${half(value:'x')}"), {}, { functions: [...basicFunctions, half] }),
  ).toEqual({
    result: '2.5|',
    codes: ['EXPRESSION_ERROR'],
    message: 'Not a number.',
  });
});

describe('openUrl', () => {
  function open(url, pressed) {
    const opened = [];
    const options = { pressed, openUrl: (address) => opened.push(address) };
    return [resolve({ call: 'openUrl', args: { url } }, {}, options).codes, opened];
  }

  it.each(['https://example.com/a', 'mailto:a@example.com', 'tel:+123', '/help'])(
    'opens %s only from a press',
    (url) => {
      expect(open(url, true)).toEqual([[], [url]]);
      expect(open(url, false)).toEqual([['EXPRESSION_ERROR'], []]);
    },
  );

  it.each(['javascript:void 0', ' Java\nScript:void 0', 'data:text/html,a', ''])('blocks %j', (url) => {
    expect(open(url, true)).toEqual([['URL_BLOCKED'], []]);
  });
});
