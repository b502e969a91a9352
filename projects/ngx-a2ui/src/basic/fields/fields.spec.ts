// What is particular to the native inputs. The behaviour that every catalog shares is in test/behaviour.ts.
import { fireEvent } from '@testing-library/dom';
import { basicCatalog } from 'ngx-a2ui';
import { surfacesOf } from '../../../../../test/behaviour';
import { bind, check, write } from '../../../../../test/render';

const { showInput } = surfacesOf(basicCatalog);

it.each([
  ['TextField', 'textField', {}],
  ['CheckBox', 'checkbox', {}],
  ['ChoicePicker', 'choice', { options: [{ label: 'Tea', value: 'T' }] }],
  ['Slider', 'slider', { max: 5 }],
  ['DateTimeInput', 'dateTime', {}],
])('marks a %s as invalid once it has a message', async (component, finder, props) => {
  const checks = [check('required', { value: bind('/v') }, 'Needed')];
  const { surface } = await showInput(component, { ...props, checks });
  const control = await surface[finder]();
  const host = await control.host();
  expect(await host.getAttribute('aria-invalid')).toBeNull();
  await control.blur();
  expect(await host.getAttribute('aria-invalid')).toBe('true');
});

it('keeps the caret through an update, and leaves a composition alone', async () => {
  const { surface, getByRole, send } = await showInput('TextField', {}, 'Olso');
  const [field, input] = [await surface.textField(), getByRole('textbox') as HTMLInputElement];
  await field.focus();
  input.setSelectionRange(1, 1);
  await send(write('/v', 'Oslo'));
  expect([await field.getValue(), input.selectionStart]).toEqual(['Oslo', 1]);
  fireEvent.compositionStart(input);
  await send(write('/v', 'Bergen'));
  expect(await field.getValue()).toBe('Oslo');
  fireEvent.compositionEnd(input);
  expect(await field.getValue()).toBe('Bergen');
});

it.each([
  [0, 1, 0.45, '0.01'],
  [0, 1, 0.455, '0.001'],
  [1, 5, 3, '1'],
  [0, 10, 2.5, '0.1'],
  [0, 100_000, 5000, '100'],
  [0, 1, 1 / 3, 'any'],
])('gives a Slider from %d to %d that holds %d the step %s', async (min, max, value, step) => {
  const slider = await (await showInput('Slider', { min, max }, value)).surface.slider();
  expect([await (await slider.host()).getProperty('step'), await slider.getValue()]).toEqual([step, value]);
});

it('lets a bare date that limits a date and time cover its whole day', async () => {
  const { surface } = await showInput('DateTimeInput', {
    enableDate: true,
    enableTime: true,
    max: '2026-12-31',
  });
  expect(await (await (await surface.dateTime()).host()).getAttribute('max')).toBe('2026-12-31T23:59');
});
