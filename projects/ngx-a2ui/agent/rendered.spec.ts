import { fireEvent } from '@testing-library/dom';
import fc from 'fast-check';
import { renderA2uiSurface } from 'ngx-a2ui/agent';
import { updateDataModel } from 'ngx-a2ui/protocol';
import { renderTag } from '../../../test/render';

async function show(args) {
  const tag = await renderTag({ inputs: { messages: renderA2uiSurface(args).messages } });
  return {
    ...tag,
    async fill(label, value) {
      fireEvent.input(tag.getByLabelText(label), { target: { value } });
      await tag.stable();
    },
    pick: (label) => tag.user.click(tag.getByLabelText(label)),
    async submit() {
      tag.getByRole('button', { name: 'Submit' }).focus();
      await tag.user.keyboard('{Enter}');
    },
  };
}

it('blocks a form until every rule holds, then submits typed answers', async () => {
  const options = ['Red', 'Green'];
  const form = await show({
    fields: [
      { id: 'name', label: 'Name', type: 'text', required: true, min_length: 3, help: 'As on *your* card' },
      { id: 'email', label: 'Email', type: 'email' },
      { id: 'zip', label: 'ZIP', type: 'longtext', pattern: '^\\d{5}$' },
      {
        id: 'plan',
        label: 'Plan',
        type: 'choice',
        required: true,
        options: [{ label: 'Pro', value: 'pro' }],
      },
      { id: 'size', label: 'Size', type: 'choice', options: ['Small'] },
      { id: 'colours', label: 'Colours', type: 'multichoice', options, min_length: 2 },
      { id: 'terms', label: 'Terms', type: 'checkbox', required: true },
      { id: 'seats', label: 'Seats', type: 'slider', min: 1, max: 9, default: '3' },
      { id: 'day', label: 'Day', type: 'date', min: '2030-01-10' },
      { id: 'at', label: 'At', type: 'datetime', required: true, max: '2030-01-10T17:00' },
    ],
  });
  expect(form.element.querySelectorAll('[aria-required=true]')).toHaveLength(4);
  expect(form.getByLabelText('Name').getAttribute('aria-description')).toBe('As on *your* card');

  await form.fill('Email', 'a@');
  await form.fill('ZIP', '12');
  await form.pick('Red');
  await form.fill('Day', '2030-01-09');
  const fixes = [
    ['This field is required.', () => form.fill('Name', 'Al')],
    ['Enter at least 3 characters.', () => form.fill('Name', 'Ada')],
    ['Enter a valid email address.', () => form.fill('Email', '')],
    ['This is not in the expected format.', () => form.fill('ZIP', '12345')],
    ['This field is required.', () => form.pick('Pro')],
    ['Choose at least 2.', () => form.pick('Green')],
    ['Tick this box to continue.', () => form.pick('Terms')],
    ['Choose 2030-01-10 or later.', () => form.fill('Day', '2030-01-10')],
    ['This field is required.', () => form.fill('At', '2030-01-10T17:01')],
    ['Choose 2030-01-10 17:00 or earlier.', () => form.fill('At', '2030-01-10T17:00')],
  ] as const;
  for (const [message, fix] of fixes) {
    await form.submit();
    expect(form.texts()).toContain(message);
    expect(form.actions).toEqual([]);
    await fix();
  }
  await form.submit();
  expect(form.actions).toMatchObject([{ name: 'submit_a2ui_form', surfaceId: 'a2ui-agent-surface' }]);
  expect(form.actions[0].context).toEqual({
    name: 'Ada',
    email: '',
    zip: '12345',
    plan: 'pro',
    colours: ['Red', 'Green'],
    terms: true,
    seats: 3,
    day: '2030-01-10',
    at: '2030-01-10T17:00:00',
  });
  expect(form.problems).toEqual([]);
}, 30_000);

it.each(['root', 'submit', 'a/b', 'a~b', '~1', '0', '7', 'path', 'call', 'length', 'toString', '.'])(
  'submits a lone required field under the id %j',
  async (id) => {
    const form = await show({ fields: [{ id, label: 'Answer', type: 'text', required: true }] });
    await form.fill('Answer', 'yes');
    await form.submit();
    expect(form.actions.map(({ context }) => context)).toEqual([{ [id]: 'yes' }]);
    expect(form.problems).toEqual([]);
  },
);

it('shows all text as written, except the intro', async () => {
  const text = '# *a* _b_ `c` [d](https://e.example) &amp; <b> \\* ${/form}';
  const form = await show({
    title: text,
    intro: '**Bold**',
    submit_label: text,
    summary_items: [{ label: text, value: text }],
    fields: [{ id: 'a', label: text, help: text, type: 'choice', options: [text] }],
  });
  expect(form.texts()).toEqual([text, 'Bold', ...Array(6).fill(text)]);
});

it('shows any run of Markdown marks as written', async () => {
  const marks = [
    ...'*_`~\\[]()<>&#;|-+=!: a1.',
    '**',
    '\n',
    '](',
    '&lt;',
    '---',
    'www.a.co',
    'https://a.co',
    '1. ',
  ];
  const values = fc
    .sample(fc.string({ unit: fc.constantFrom(...marks), minLength: 1 }), { seed: 1, numRuns: 1000 })
    .filter((value) => value.trim());
  const form = await show({ fields: [], summary_items: values.map((value) => ({ label: '', value })) });
  const squeeze = (text) => text.replace(/\s/g, '');
  const shown = [...form.element.querySelectorAll('.a2ui-text')].map((each) => squeeze(each.textContent));
  expect(shown).toEqual([...values.map(squeeze), 'Submit']);
}, 30_000);

it('does not escape everyday text', () => {
  const texts = ['#1042', '$1,200.50 (net)', 'R&D', 'first_name@a.co', '-5 °C', '2 * 3', 'a < b'];
  const { messages } = renderA2uiSurface({ fields: [], summary_items: texts.map((label) => ({ label })) });
  expect(messages[1].updateComponents.components.flatMap(({ text }) => text ?? [])).toEqual([
    ...texts,
    'Submit',
  ]);
});

it.each([
  ['choice', ['Red', 'Green'], 'Green'],
  ['multichoice', ['Red'], ['Green', 'Red']],
])(
  'does not submit a %s that was prefilled with a bare string as something else',
  async (type, picks, answer) => {
    const { messages } = renderA2uiSurface({
      fields: [{ id: 'a', label: 'A', type, options: ['Red', 'Green'] }],
    });
    const prefill = updateDataModel('a2ui-agent-surface', '/form/a', 'Green');
    const form = await renderTag({ inputs: { messages: [...messages, prefill] } });
    const submit = () => form.user.click(form.getByRole('button'));
    await submit();
    expect([form.actions, form.texts()]).toEqual([
      [],
      expect.arrayContaining([expect.stringContaining('cannot be sent')]),
    ]);
    for (const label of picks) await form.user.click(form.getByLabelText(label));
    await submit();
    expect(form.actions.map(({ context }) => context)).toEqual([{ a: answer }]);
  },
);

it.each([
  ['date', '2030-01-10', '2030-01-09', 'Choose 2030-01-10 or later.'],
  ['datetime', '2030-01-10T09:00', '2030-01-09T10:00', 'Choose 2030-01-10 09:00 or later.'],
])('gives one message for a %s before its limit', async (type, min, value, message) => {
  const form = await show({ fields: [{ id: 'a', label: 'A', type, min }] });
  await form.fill('A', value);
  await form.submit();
  expect(form.texts()).toEqual(['A', message, 'Submit', 'Some answers are missing or need a change.']);
});
