/** @jest-environment node */
import { readFileSync } from 'node:fs';
import { Catalog, DataContext, SurfaceModel } from '@a2ui/web_core/v0_9';
import { V09_SPEC_FUNCTIONS } from '@a2ui/web_core/v0_9/basic_catalog';
import fc from 'fast-check';
import { basicFunctions, resolveDynamic } from 'ngx-a2ui/protocol';
import { BASIC_FUNCTION_NAMES, isOptional } from 'ngx-a2ui/protocol/internal';
import { SCHEMAS } from '../../../../test/examples';

const model = { n: 1234.5, s: 'text', yes: true, list: [1, 'a'], item: { a: null }, template: 'n=${/n}' };
const surface = new SurfaceModel('s', new Catalog('basic', 'v0.9', [], V09_SPEC_FUNCTIONS));
surface.dataModel.set('/', model);
const official = (call, args) => new DataContext(surface, '/').resolveDynamicValue({ call, args });
const ours = (call, args, options = {}) =>
  resolveDynamic({ call, args }, model, { timeZone: 'America/New_York', ...options });

it('declares the arguments of the official catalog', () => {
  const { functions } = JSON.parse(readFileSync(`${SCHEMAS}/catalogs/basic/catalog.json`, 'utf8'));
  const capital = (word) => word[0].toUpperCase() + word.slice(1);
  const schemaOf = (spec) => {
    if (spec.kind === 'any') return {};
    if (spec.kind === 'list') return { type: 'array', items: schemaOf(spec.item), minItems: spec.minItems };
    if (!spec.literal) return { $ref: `Dynamic${capital(spec.kind)}` };
    return { type: spec.integer ? 'integer' : spec.kind, minimum: spec.minimum, format: spec.formats?.[0] };
  };
  const bare = (key, value) =>
    key === 'description' ? undefined : key === '$ref' ? value.split('/').pop() : value;

  expect(basicFunctions.map(({ name }) => name)).toEqual(Object.keys(functions));
  for (const { name, args, needsOneOf, returns } of basicFunctions) {
    const { args: schema, returnType } = JSON.parse(JSON.stringify(functions[name].properties), bare);
    expect(Object.fromEntries(Object.keys(args).map((key) => [key, schemaOf(args[key])]))).toEqual(
      schema.properties,
    );
    expect(
      Object.keys(args)
        .filter((key) => !isOptional(args[key]))
        .sort(),
    ).toEqual(schema.required.sort());
    expect(needsOneOf).toEqual(schema.anyOf?.map(({ required }) => required[0]));
    expect(returns).toBe(returnType.const);
  }
});

describe('agrees with the official core', () => {
  const one = fc.constantFrom;
  const missing = { path: '/missing' };
  const number = fc.oneof(
    fc.integer({ min: -3, max: 5 }),
    fc.double({ min: -1e9, max: 1e9, noNaN: true }),
    one(' 5 ', '1e1', '1', '', '0x1', '1,5', 'abc', { path: '/n' }, missing),
  );
  const truth = one(true, false, 'TRUE', 'yes', 0, 2, { path: '/yes' }, { path: '/list' }, missing);
  const digits = { decimals: fc.nat(6), grouping: fc.boolean() };
  const word = fc.stringMatching(/^[a-z0-9]{1,8}$/);
  const joined = (parts, separator) => fc.array(parts, { minLength: 1 }).map((all) => all.join(separator));
  const some = (always, maybe = {}) =>
    fc.record({ ...always, ...maybe }, { requiredKeys: Object.keys(always), noNullPrototype: true });
  const date = fc.date({ min: new Date('1900-01-01'), max: new Date('2100-01-01'), noInvalidDate: true });

  it.each(
    Object.entries({
      required: some({ value: fc.oneof(word, one('', 0, true, null, [], ['a'], { path: '/item' })) }),
      regex: some({
        value: fc.oneof(fc.string(), word),
        pattern: one('^\\d+$', '[a-f]{2}', '^(?=.*\\d).{3,}$', 'a|^$'),
      }),
      length: some({ value: fc.string({ unit: 'binary' }), min: fc.nat(6) }, { max: fc.nat(12) }),
      numeric: some(
        { value: number, max: fc.integer({ min: 0, max: 10 }) },
        { min: fc.integer({ min: -3, max: 3 }) },
      ),
      email: some({
        value: fc
          .tuple(word, one('@', '+x@', '.x@', '', ' @', '@@'), word, one('.co', '.a.org', '.c', ''))
          .map((all) => all.join('')),
      }),
      formatString: some({
        value: joined(
          one(
            'a ',
            '$',
            '}',
            '\\${',
            '${/n}',
            '${s}',
            '${/list}',
            '${/item}',
            '${/missing}',
            '${/template}',
            '${}',
            "${'q\\'}'}",
            '${1.50}',
            '${null}',
            '${${/yes}}',
            '${not(value: /yes)}',
            '${formatNumber(value:${/n} decimals:2)}',
            '${formatString(value:/template)}',
            '${unknown()}',
            '${a b}',
          ),
          '',
        ),
      }),
      formatNumber: some({ value: number }, digits),
      formatCurrency: some({ value: number, currency: one('USD', 'eur', 'GBP') }, digits),
      formatDate: some({
        value: fc.tuple(date, one(10, 16, 19)).map(([day, length]) => day.toISOString().slice(0, length)),
        format: fc.oneof(
          one('', 'ISO'),
          joined(one(...'yyyy yy MMMM MMM MM M dd d EEEE E HH H hh h mm ss a'.split(' ')), ', '),
        ),
      }),
      pluralize: some(
        { value: number, other: word },
        { zero: word, one: one('', 'one'), two: word, few: word },
      ),
      and: some({ values: fc.array(truth, { minLength: 2, maxLength: 3 }) }),
      or: some({ values: fc.array(truth, { minLength: 2, maxLength: 3 }) }),
      not: some({ value: truth }),
    }),
  )('on %s', (name, calls) => {
    fc.assert(
      fc.property(calls, (args) => void expect(ours(name, args)).toBe(official(name, args))),
      { seed: 6, numRuns: 300 },
    );
  });
});

describe('differs from the official core', () => {
  const day = '2026-01-16T15:04:05';

  it.each([
    ['required', { value: false }, false],
    ['required', { value: '  ' }, false],
    ['required', { value: { path: '/missing' } }, false],
    ['email', { value: "o'n@b.co" }, true],
    ['email', { value: 'a@b..co' }, false],
    ['email', { value: 'a..b@c.co' }, false],
    ['regex', { value: 'a b', pattern: '^[a-z]+( [a-z]+)*$' }, true],
    ['regex', { value: 12345, pattern: '^\\d{5}$' }, true],
    ['length', { value: { path: '/list' }, min: 2, max: 2 }, true],
    ['length', { value: { path: '/missing' }, max: 2 }, true],
    ['numeric', { value: 5 }, true],
    ['and', { values: [true] }, true],
    ['or', { values: [true] }, true],
    ['formatCurrency', { value: 1234.567, currency: 'JPY' }, '¥1,235'],
    ['formatDate', { value: day, format: "EEE 'at' h 'o''clock' ''yy" }, "Fri at 3 o'clock '26"],
    ['formatDate', { value: '2027-01-01', format: 'YYYY-MM-DD' }, '2027-01-01'],
    ['formatDate', { value: day, format: 'y QQQ m s' }, '2026 Q1 4 5'],
    ['formatDate', { value: '2026-01-16T03:30:00Z', format: 'd HH:mm z XXX Z' }, '15 22:30 EST -05:00 -0500'],
    ['formatDate', { value: '15:30', format: 'h:mm a' }, '3:30 PM'],
    ['formatDate', { value: { path: '/missing' }, format: 'd' }, ''],
    ['formatString', { value: '${/a~1b}!' }, '!'],
  ])('%s(%j) is %j', (name, args, right) => {
    expect(ours(name, args)).toBe(right);
    expect(official(name, args)).not.toBe(right);
  });
});

it.each([
  ['de', 'formatNumber', { value: 1234.5 }, '1.234,5'],
  ['ru', 'formatDate', { value: '2026-01-16', format: 'd MMMM, LLLL' }, '16 января, январь'],
  ['ja', 'formatDate', { value: '2026-01-16', format: 'MMMd日' }, '1月16日'],
  ['pl', 'pluralize', { value: 3, few: 'pliki', other: 'plików' }, 'pliki'],
  ['en', 'formatDate', { value: '15:30', format: 'MMM d' }, ''],
  ['en', 'formatCurrency', { value: 5, currency: 'points' }, 'points 5.00'],
  ['en', 'and', { values: { path: '/missing' } }, false],
])('in %s, %s(%j) is %j', (locale, name, args, result) => {
  expect(ours(name, args, { locale })).toBe(result);
});

it('lists the names of the basic functions', () => {
  expect(BASIC_FUNCTION_NAMES).toEqual(basicFunctions.map(({ name }) => name));
});
