/** @jest-environment node */
import { DataContext, MessageProcessor, STRICT_VALIDATION } from '@a2ui/web_core/v0_9';
import { basicCatalog } from '@a2ui/web_core/v0_9/basic_catalog';
import fc from 'fast-check';
import { renderA2uiSurface } from 'ngx-a2ui/agent';
import { formatPointer, resolveDynamic } from 'ngx-a2ui/protocol';
import { officialSchemas } from '../../../test/official-schemas';

const REFUSED_BY_CORE = '^[\\w-.]+$';

/** Gives a form to the official core, which throws if it refuses a message. */
function openInCore(args) {
  const { surfaceId, messages } = JSON.parse(JSON.stringify(renderA2uiSurface(args)));
  const core = new MessageProcessor([basicCatalog], undefined, { validationConfig: STRICT_VALIDATION });
  core.processMessages(messages);
  const surface = core.model.getSurface(surfaceId);
  const button = messages[1].updateComponents.components.find(({ id }) => id === 'submit');
  const resolve = (value) => new DataContext(surface, '/').resolveDynamicValue(value);
  const conditions = (button.checks ?? []).map(({ condition }) => condition);
  return {
    messages,
    write: (id, value) => surface.dataModel.set(formatPointer(['form', id]), value),
    keys: Object.keys(button.action.event.context),
    canSubmit: () => conditions.every(resolve),
    canSubmitHere: () => conditions.every((each) => resolveDynamic(each, surface.dataModel.get('/'))),
  };
}

const maybe = (value) => fc.option(value, { freq: 3 });
const among = fc.constantFrom;
const words = fc.oneof(fc.string({ unit: 'grapheme' }), among('**a**', '${/x}', '# 1', 'a\nb'));
const label = words.filter((text) => text.trim() !== '');
const id = fc.oneof(
  among(
    'root',
    'a/b',
    'a~b',
    '~1',
    '0',
    '7',
    '99999',
    'path',
    'call',
    'args',
    'submit',
    'field-0',
    '.',
    '-',
    ' ',
  ),
  fc
    .string({ unit: 'grapheme', minLength: 1 })
    .filter((text) => !/^(__proto__|constructor|prototype)$/.test(text)),
);
const common = { id, label, help: maybe(words), required: maybe(fc.boolean()) };
const field = fc.oneof(
  fc.record({
    ...common,
    type: among('text', 'longtext', 'email'),
    pattern: maybe(among('^\\d{5}$', REFUSED_BY_CORE, '^(?=.*\\d).{4,}$', 'a|b')),
    min_length: maybe(fc.nat(9)),
    default: maybe(words),
  }),
  fc.uniqueArray(label, { minLength: 2, maxLength: 20 }).chain((values) =>
    fc.record({
      ...common,
      type: among('choice', 'multichoice'),
      options: among(
        values,
        values.map((value, index) => ({ label: `Option ${index}`, value })),
      ),
      min_length: maybe(fc.nat(2)),
      default: maybe(among(...values)),
    }),
  ),
  fc.record({ ...common, type: among('checkbox'), default: maybe(among(true, 'false', 'Yes', 0)) }),
  fc.record({
    ...common,
    type: among('slider'),
    min: maybe(among(-5, '0.5')),
    max: maybe(among(3, '1e3')),
    default: maybe(among(1, '3')),
  }),
  fc.record({
    ...common,
    type: among('date', 'datetime'),
    min: maybe(among('2030-01-01', '2030-01-01T09:00')),
    max: maybe(among('2030-12-31', '2030-12-31 17:30:00')),
    default: maybe(among('2030-06-01', '2030-06-01T10:00', '2030-06-01T10:00:00+02:00')),
  }),
);
const form = fc.record({
  title: maybe(words),
  intro: maybe(words),
  submit_label: maybe(words),
  surface_id: maybe(words),
  summary_items: maybe(fc.array(fc.record({ label: words, value: maybe(words) }), { maxLength: 3 })),
  fields: fc.uniqueArray(field, { selector: (each) => each.id }),
});

it('makes forms that the official schemas and core accept', () => {
  const { isServerMessage } = officialSchemas();
  const accepted = (args) => {
    const core = openInCore(args);
    expect(core.messages.filter((message) => !isServerMessage(message))).toEqual([]);
    expect(core.keys.sort()).toEqual(args.fields.map((each) => each.id).sort());
    const enforceable = args.fields.every(({ pattern }) => pattern !== REFUSED_BY_CORE);
    if (enforceable) expect(core.canSubmit()).toBe(core.canSubmitHere());
  };
  fc.assert(fc.property(form, accepted), { seed: 1, numRuns: 200 });
});

const options = ['a', 'b', 'c'];
it.each([
  [{ type: 'text', required: true }, ['a', '0', 'a'.repeat(5000)], ['', '  ']],
  [{ type: 'text', min_length: 3 }, ['', 'abc'], ['ab']],
  [{ type: 'text', pattern: '^\\d{5}$' }, ['', '12345'], ['1234', ' ']],
  [{ type: 'text', pattern: '^(?=.*\\d).{4,}$', required: true }, ['abc1'], ['', 'abcd']],
  [{ type: 'email' }, ['', 'a@b.co'], ['a@', ' ']],
  [{ type: 'checkbox', required: true }, [true], [false]],
  [{ type: 'choice', options, required: true }, [['a']], [[]]],
  [{ type: 'multichoice', options, min_length: 2 }, [[], ['a', 'c']], [['a']]],
  [
    { type: 'date', min: '2030-01-10', max: '2030-02-01' },
    ['', '2030-01-10', '2030-02-01'],
    ['2030-01-09', '2030-02-02'],
  ],
  [
    { type: 'datetime', min: '2030-01-10T09:00', max: '2030-01-11', required: true },
    ['2030-01-10T09:00:00', '2030-01-11T23:59:00'],
    ['', '2030-01-10T08:59:00', '2030-01-12T00:00:00'],
  ],
])('enforces %j in the official core and here', (rules, good, bad) => {
  const core = openInCore({ fields: [{ id: 'a/b', label: 'A', ...rules }] });
  for (const value of [...good, ...bad]) {
    core.write('a/b', value);
    const expected = (good as unknown[]).includes(value);
    expect([value, core.canSubmit(), core.canSubmitHere()]).toEqual([value, expected, expected]);
  }
});

it('does not lock the form in the core with a pattern that the core refuses', () => {
  const core = openInCore({ fields: [{ id: 'a', label: 'A', type: 'text', pattern: REFUSED_BY_CORE }] });
  core.write('a', 'a-b');
  expect([core.canSubmit(), core.canSubmitHere()]).toEqual([true, true]);
  core.write('a', 'a b');
  expect(core.canSubmitHere()).toBe(false);
});

it('orders any datetime against any limits', () => {
  const minute = fc
    .date({ min: new Date('1990-01-01'), max: new Date('2040-01-01'), noInvalidDate: true })
    .map((date) => `${date.toISOString().slice(0, 16)}:00`);
  const ordered = (a, b, value) => {
    const [min, max] = [a, b].sort();
    const core = openInCore({ fields: [{ id: 'a', label: 'A', type: 'datetime', min, max }] });
    core.write('a', value);
    expect([core.canSubmit(), core.canSubmitHere()]).toEqual(Array(2).fill(value >= min && value <= max));
  };
  fc.assert(fc.property(minute, minute, minute, ordered), { seed: 1, numRuns: 200 });
});

it('enforces a form of 500 fields', () => {
  const rules = {
    label: 'A',
    type: 'email',
    required: true,
    min_length: 3,
    pattern: 'co$',
    default: 'a@b.co',
  };
  const core = openInCore({ fields: Array.from({ length: 500 }, (_, id) => ({ id, ...rules })) });
  expect([core.canSubmit(), core.canSubmitHere()]).toEqual([true, true]);
  core.write('499', '');
  expect([core.canSubmit(), core.canSubmitHere()]).toEqual([false, false]);
});
