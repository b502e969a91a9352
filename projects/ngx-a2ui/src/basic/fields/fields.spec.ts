import { fireEvent } from '@testing-library/dom';
import { bind, button, check, column, renderSurface, write } from '../../../../../test/render';

/** One input bound to `/v`. `sent()` is the value as the agent would get it. */
async function show(component, props, v = undefined, setup = {}) {
  const tag = await renderSurface(
    [
      column('root', ['input', 'send']),
      { id: 'input', component, label: 'Label', value: bind('/v'), ...props },
      ...button('send', 'Send', { v: bind('/v') }),
    ],
    { v },
    setup,
  );
  const input = tag.element.querySelector<HTMLInputElement>('input, textarea');
  return {
    ...tag,
    input,
    async enter(value) {
      fireEvent.input(input, { target: { value } });
      await tag.stable();
    },
    async sent() {
      await tag.user.click(tag.getByRole('button', { name: 'Send' }));
      return tag.actions.at(-1).context.v;
    },
  };
}

const options = ['Café', 'Tea', 'Milk'].map((label) => ({ label, value: label[0] }));
const checks = [check('required', { value: bind('/v') }, 'Needed')];

describe.each([
  ['TextField', {}],
  ['CheckBox', {}],
  ['ChoicePicker', { options }],
  ['Slider', { max: 5 }],
  ['DateTimeInput', {}],
])('%s', (component, props) => {
  it('ties its message to itself once it was left', async () => {
    const { getByLabelText, user, queryByText } = await show(component, { ...props, checks });
    expect(queryByText('Needed')).toBeNull();
    await user.tab();
    await user.click(document.body);
    const control = getByLabelText('Label');
    expect(control.getAttribute('aria-invalid')).toBe('true');
    expect(document.getElementById(control.getAttribute('aria-describedby')).textContent).toBe('Needed');
  });

  it('locks with the tag, and takes its name from accessibility', async () => {
    const { input, set, getByLabelText } = await show(component, {
      ...props,
      accessibility: { label: 'Other' },
    });
    await set({ disabled: true });
    expect(input.disabled).toBe(true);
    expect(getByLabelText('Other')).toBeTruthy();
  });
});

describe('TextField', () => {
  it.each([
    ['shortText', 'text'],
    ['longText', 'textarea'],
    ['number', 'number'],
    ['obscured', 'password'],
  ])('writes a string as %s', async (variant, type) => {
    const { input, user, sent } = await show('TextField', { variant, checks });
    expect([input.type, input.getAttribute('aria-required')]).toEqual([type, 'true']);
    await user.type(input, '42');
    expect(await sent()).toBe('42');
  });

  it('keeps the caret through an update, and leaves a composition alone', async () => {
    const { input, send, stable } = await show('TextField', {}, 'Olso');
    input.focus();
    input.setSelectionRange(1, 1);
    await send(write('/v', 'Oslo'));
    expect([input.value, input.selectionStart]).toEqual(['Oslo', 1]);
    fireEvent.compositionStart(input);
    await send(write('/v', 'Bergen'));
    expect(input.value).toBe('Oslo');
    fireEvent.compositionEnd(input);
    await stable();
    expect(input.value).toBe('Bergen');
  });

  it('shows the old value when that is the answer to an edit', async () => {
    const { input, send } = await show('TextField', {}, 'old');
    fireEvent.input(input, { target: { value: 'new' } });
    await send(write('/v', 'old'));
    expect(input.value).toBe('old');
  });
});

it('writes a boolean from a CheckBox', async () => {
  const { user, getByText, sent } = await show('CheckBox', {}, false);
  await user.click(getByText('Label'));
  expect(await sent()).toBe(true);
});

describe('ChoicePicker', () => {
  it('replaces an exclusive choice', async () => {
    const { user, getByRole, sent } = await show('ChoicePicker', { options, displayStyle: 'chips' }, ['T']);
    expect(getByRole('radio', { checked: true, name: 'Tea' })).toBeTruthy();
    await user.click(getByRole('radio', { name: 'Milk' }));
    expect(await sent()).toEqual(['M']);
  });

  it('filters, and keeps values that are hidden or not on offer', async () => {
    const props = { options, variant: 'multipleSelection', filterable: true };
    const { user, getByRole, sent } = await show('ChoicePicker', props, ['gone', 'T']);
    await user.type(getByRole('searchbox'), 'cafe');
    await user.click(getByRole('checkbox'));
    expect(await sent()).toEqual(['gone', 'T', 'C']);
    await user.type(getByRole('searchbox'), 'x');
    expect(getByRole('status').textContent).toBe('No matching options');
  });

  it('gives each row of a template its own radio group', async () => {
    const { getAllByRole } = await renderSurface(
      [
        column('root', { componentId: 'pick', path: '/rows' }),
        { id: 'pick', component: 'ChoicePicker', options, value: bind('v') },
      ],
      { rows: [{ v: ['T'] }, { v: ['M'] }] },
    );
    expect(getAllByRole('radio', { checked: true })).toMatchObject([{ value: 'T' }, { value: 'M' }]);
  });
});

describe('Slider', () => {
  it.each([
    [0, 1, 0.45, '0.01'],
    [0, 1, 0.455, '0.001'],
    [1, 5, 3, '1'],
    [0, 10, 2.5, '0.1'],
    [0, 100_000, 5000, '100'],
    [0, 1, 1 / 3, 'any'],
  ])('from %d to %d holds %d with step %s', async (min, max, value, step) => {
    const { input, sent } = await show('Slider', { min, max }, value);
    expect([input.step, Number(input.value), await sent()]).toEqual([step, value, value]);
  });

  it('leaves a value outside its range alone, and writes numbers', async () => {
    const { enter, sent } = await show('Slider', { max: 5 }, 9);
    expect(await sent()).toBe(9);
    await enter('2');
    expect(await sent()).toBe(2);
  });
});

describe('DateTimeInput', () => {
  const both = { enableDate: true, enableTime: true };

  it.each([
    [{}, '2026-03-04', '2026-03-04'],
    [{ enableTime: true }, '09:30', '09:30'],
    [both, '2026-03-04T09:30', '2026-03-04T09:30:00'],
  ])('with %j writes ISO 8601', async (props, typed, value) => {
    const { enter, sent } = await show('DateTimeInput', props);
    await enter(typed);
    expect(await sent()).toBe(value);
  });

  it('edits an instant in the configured zone, also after it was cleared', async () => {
    const setup = { options: { timeZone: 'Asia/Tokyo' } };
    const props = { ...both, max: '2026-12-31' };
    const { input, enter, sent } = await show('DateTimeInput', props, '2026-03-04T00:30:00Z', setup);
    expect([input.value, input.max]).toEqual(['2026-03-04T09:30', '2026-12-31T23:59']);
    await enter('');
    expect(await sent()).toBe('');
    await enter('2026-03-05T10:00');
    expect(await sent()).toBe('2026-03-05T01:00:00Z');
  });
});
