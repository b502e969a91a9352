// The part of test/behaviour.ts that covers the inputs.
import { fireEvent } from '@testing-library/dom';
import { A2uiChoiceHarness } from 'ngx-a2ui/testing';
import type { Setup } from './behaviour';
import { bind, check, column, write } from './render';

const options = ['Café', 'Tea', 'Milk'].map((label) => ({ label, value: label[0] }));
export const needed = (path, message = 'Needed') => [check('required', { value: bind(path) }, message)];

/** The texts that controls name as their descriptions. */
export const descriptions = (element) => [
  ...new Set(
    [...element.querySelectorAll('[aria-describedby]')].map((control) =>
      document.getElementById(control.getAttribute('aria-describedby')).textContent.trim(),
    ),
  ),
];

export function everyInput({ showInput }: Setup) {
  const several = { options, variant: 'multipleSelection' };
  const chips = { displayStyle: 'chips' };
  const both = { enableDate: true, enableTime: true };

  // A value as the user sees it and as the agent does.
  describe.each([
    ['TextField', 'textField', {}, 'Oslo', 'Oslo'],
    ['CheckBox', 'checkbox', {}, true, true],
    ['ChoicePicker', 'choice', { options }, ['Tea'], ['T']],
    ['ChoicePicker of chips', 'choice', { options, ...chips }, ['Tea'], ['T']],
    ['ChoicePicker of several', 'choice', several, ['Tea'], ['T']],
    ['ChoicePicker of several chips', 'choice', { ...several, ...chips }, ['Tea'], ['T']],
    ['Slider', 'slider', { max: 5 }, 2, 2],
    ['DateTimeInput', 'dateTime', {}, '2026-03-04', '2026-03-04'],
    ['DateTimeInput of a time', 'dateTime', { enableTime: true }, '21:30', '21:30'],
    ['DateTimeInput of both', 'dateTime', both, '2026-03-04T09:30', '2026-03-04T09:30:00'],
  ])('%s', (name, finder, props, seen, wire) => {
    const open = async (extra = {}, label = 'Label') => {
      const view = await showInput(name.split(' ')[0], { ...props, ...extra });
      const control = await view.surface[finder](label);
      const fill = () => (finder === 'choice' ? control.select(seen[0]) : control.setValue(seen));
      return { ...view, control, fill };
    };

    it("shows the agent's value", async () => {
      const { control, send, problems } = await open();
      await send(write('/v', wire));
      expect([await control.getValue(), await control.isRequired(), problems]).toEqual([seen, false, []]);
    });

    it("sends the user's value", async () => {
      const { fill, sent } = await open();
      await fill();
      expect(await sent()).toEqual(wire);
    });

    it('has its message from when it is left until it is put right', async () => {
      const { control, fill, surface } = await open({ checks: needed('/v') });
      // ARIA has no required state for a slider.
      if (finder !== 'slider') expect(await control.isRequired()).toBe(true);
      await control.focus();
      expect(await surface.getTexts()).not.toContain('Needed');
      await control.blur();
      expect(await control.getErrors()).toEqual(['Needed']);
      await fill();
      expect(await control.getErrors()).toEqual([]);
    });

    it('is described by a warning once it is left, and sends all the same', async () => {
      const { control, fill, send, sent, element } = await open({ checks: [{ condition: bind('/result') }] });
      await send(write('/result', { valid: false, severity: 'warning', message: 'Unusual' }));
      expect(descriptions(element)).toEqual([]);
      await fill();
      await control.focus();
      await control.blur();
      expect([descriptions(element), await control.getErrors()]).toEqual([['Unusual'], []]);
      expect(element.querySelector('[aria-live] > [data-severity=warning]').textContent).toBe('Unusual');
      expect([element.querySelector('[aria-invalid=true]'), await sent()]).toEqual([null, wire]);
      await send(write('/result', { valid: false, message: 'Wrong' }));
      expect([descriptions(element), await control.getErrors()]).toEqual([['Wrong'], ['Wrong']]);
    });

    it('locks with the tag, and takes its name from accessibility', async () => {
      const { control, disable, fill, sent } = await open({ accessibility: { label: 'Other' } }, 'Other');
      expect(await control.isDisabled()).toBe(false);
      disable();
      expect(await control.isDisabled()).toBe(true);
      await fill();
      disable(false);
      expect(await sent()).toBeUndefined();
    });
  });
}

export function inputs({ show, showInput }: Setup) {
  it.each(['shortText', 'longText'])('a TextField of %s has a placeholder', async (variant) => {
    const { getByRole } = await showInput('TextField', { variant, placeholder: 'Oslo' });
    expect(getByRole('textbox').getAttribute('placeholder')).toBe('Oslo');
  });

  it('a Slider divides its range into steps', async () => {
    const { getByRole } = await showInput('Slider', { min: 10, max: 20, steps: 4 }, 15);
    expect(getByRole('slider').getAttribute('step')).toBe('2.5');
  });

  it.each([
    ['shortText', 'text'],
    ['longText', 'textarea'],
    ['number', 'number'],
    ['obscured', 'password'],
  ])('a TextField writes a string as %s', async (variant, type) => {
    const { surface, sent } = await showInput('TextField', { variant });
    const input = await surface.textField('Label');
    await input.setValue('42');
    expect([await input.getType(), await sent()]).toEqual([type, '42']);
  });

  it('a TextField shows the old value when that is the answer to an edit', async () => {
    const { surface, send, getByRole } = await showInput('TextField', {}, 'old');
    // The answer comes before change detection, which a harness would wait for.
    fireEvent.input(getByRole('textbox'), { target: { value: 'new' } });
    await send(write('/v', 'old'));
    expect(await (await surface.textField()).getValue()).toBe('old');
  });

  it('a CheckBox is unticked by a click on its label', async () => {
    const { getByText, sent } = await showInput('CheckBox', {}, true);
    getByText('Label').click();
    expect(await sent()).toBe(false);
  });

  it.each(['checkbox', 'chips'])('an exclusive choice as %s replaces the last one', async (displayStyle) => {
    const { surface, sent } = await showInput('ChoicePicker', { options, displayStyle }, ['T']);
    const choice = await surface.choice('Label');
    await choice.select('Milk');
    expect([await choice.getValue(), await sent()]).toEqual([['Milk'], ['M']]);
  });

  it.each(['checkbox', 'chips'])(
    'a filter on %s keeps values that are hidden or not on offer',
    async (displayStyle) => {
      const props = { options, displayStyle, variant: 'multipleSelection', filterable: true };
      const { surface, sent } = await showInput('ChoicePicker', props, ['gone', 'T', 'M']);
      const choice = await surface.choice('Label');
      await choice.deselect('Milk');
      await choice.filter('cafe');
      expect(await choice.getOptions()).toEqual(['Café']);
      await choice.select('Café');
      expect(await sent()).toEqual(['gone', 'T', 'C']);
      await choice.filter('x');
      expect(await surface.getTexts()).toContain('No matching options');
    },
  );

  it('each row of a template has its own choice', async () => {
    const { surface } = await show(
      [
        column('root', { componentId: 'pick', path: '/rows' }),
        { id: 'pick', component: 'ChoicePicker', options, value: bind('v') },
      ],
      { rows: [{ v: ['T'] }, { v: ['M'] }] },
    );
    const [first, second] = await surface.getAllHarnesses(A2uiChoiceHarness.with());
    await first.select('Café');
    expect([await first.getValue(), await second.getValue()]).toEqual([['Café'], ['Milk']]);
  });

  it.each([
    [0, 1, 0.455, 0.455],
    [200, 300, 250, 250],
    [1, 5, 9, 5],
  ])('a Slider from %d to %d leaves %d alone and shows %d', async (min, max, value, shown) => {
    const { surface, sent } = await showInput('Slider', { min, max }, value);
    const slider = await surface.slider('Label');
    expect([await slider.getRange(), await slider.getValue(), await sent()]).toEqual([
      { min, max },
      shown,
      value,
    ]);
  });

  it('a DateTimeInput edits an instant in the configured zone, also after it was cleared', async () => {
    const props = { enableDate: true, enableTime: true };
    const { surface, sent } = await showInput('DateTimeInput', props, '2026-03-04T00:30:00Z', {
      timeZone: 'Asia/Tokyo',
    });
    const input = await surface.dateTime('Label');
    expect(await input.getValue()).toBe('2026-03-04T09:30');
    await input.setValue('');
    expect(await sent()).toBe('');
    await input.setValue('2026-03-05T10:00');
    expect(await sent()).toBe('2026-03-05T01:00:00Z');
  });
}
