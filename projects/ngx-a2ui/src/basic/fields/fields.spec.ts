// What is particular to the native inputs. The behaviour that every catalog shares is in test/behaviour.ts.
import { fireEvent } from '@testing-library/dom';
import { basicCatalog } from 'ngx-a2ui';
import { surfacesOf } from '../../../../../test/behaviour';
import { bind, check, column, field, renderSurface, text, update, write } from '../../../../../test/render';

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

describe('while the user is in a field', () => {
  const story = (variant) => field('story', 'Story', '/story', { variant });

  async function startTyping(root) {
    const tag = await renderSurface([root, story('shortText')], { story: 'Once' });
    const input = tag.getByRole('textbox') as HTMLInputElement;
    input.focus();
    input.setSelectionRange(1, 3);
    return { ...tag, input };
  }

  it('a text area takes over the focus and the selection', async () => {
    const { send } = await startTyping(column('root', ['story']));
    await send(update([story('longText')]));
    const { localName, value, selectionStart, selectionEnd } = document.activeElement as HTMLTextAreaElement;
    expect([localName, value, selectionStart, selectionEnd]).toEqual(['textarea', 'Once', 1, 3]);
  });

  it.each([
    ['another variant', story('longText'), 'textarea'],
    [
      'another style of list',
      { id: 'root', component: 'List', children: ['story'], listStyle: 'ordered' },
      '.a2ui-item input',
    ],
  ])('%s waits for a composition to end', async (_, change, selector) => {
    const tag = await startTyping({ id: 'root', component: 'List', children: ['story'] });
    fireEvent.compositionStart(tag.input);
    await tag.send(update([change]));
    expect(tag.getByRole('textbox')).toBe(tag.input);
    fireEvent.compositionEnd(tag.input);
    await tag.stable();
    expect(tag.getByRole('textbox')).toBe(document.activeElement);
    expect([document.activeElement.matches(selector), tag.value('Story')]).toEqual([true, 'Once']);
  });

  it('a composition in a field that has gone holds up no other', async () => {
    const { send, input, getByRole, texts } = await startTyping(column('root', ['story']));
    fireEvent.compositionStart(input);
    await send(update([column('root', ['old', 'name']), text('old', 'Old'), field('name', 'Name', '/name')]));
    getByRole('textbox').focus();
    await send(update([column('root', ['inner']), column('inner', ['name'])]));
    expect(texts()).toEqual(['Name']);
  });

  it.each(['cba', 'bca', 'cab', 'acb'])(
    'each option keeps the focus as the order becomes %s',
    async (order) => {
      const picker = (values) => {
        const options = [...values].map((value) => ({ label: value, value }));
        return { id: 'root', component: 'ChoicePicker', value: bind('/v'), options };
      };
      const { send, getByLabelText, texts } = await renderSurface([picker('abc')]);
      for (const value of order) {
        await send(update([picker('abc')]));
        getByLabelText(value).focus();
        await send(update([picker(order)]));
        expect([texts().join(''), document.activeElement]).toEqual([order, getByLabelText(value)]);
      }
    },
  );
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
