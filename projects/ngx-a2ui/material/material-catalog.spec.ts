import { MATERIAL_ANIMATIONS } from '@angular/material/core';
import { materialCatalog } from 'ngx-a2ui/material';
import { describeBehaviour, surfacesOf } from '../../../test/behaviour';
import { examples } from '../../../test/examples';
import { bind, button, column, renderTag, write } from '../../../test/render';
import { fireEvent } from '@testing-library/dom';

const providers = [{ provide: MATERIAL_ANIMATIONS, useValue: { animationsDisabled: true } }];
const { show, showInput } = surfacesOf(materialCatalog, providers);

describeBehaviour(materialCatalog, providers);

// That one needs components of an app's own.
it.each(examples.filter(({ name }) => name !== 'native-grid'))(
  'renders $name with no problem',
  async ({ messages }) => {
    const { send, problems, element } = await renderTag({
      options: { catalogs: [materialCatalog] },
      providers,
    });
    await send(messages);
    expect([problems, element.querySelector('.a2ui-placeholder')]).toEqual([[], null]);
  },
);

it('keeps a tab stop among radio buttons when the choice changes or is filtered out', async () => {
  const options = ['Tea', 'Milk'].map((value) => ({ label: value, value }));
  const tag = await showInput('ChoicePicker', { options, filterable: true }, ['Milk']);
  const stops = () =>
    tag.getAllByRole('radio').flatMap((radio: HTMLInputElement) => (radio.tabIndex < 0 ? [] : radio.value));
  await tag.send(write('/v', ['Tea']));
  expect(stops()).toEqual(['Tea']);
  await (await tag.surface.choice('Label')).filter('milk');
  expect([stops(), await tag.sent()]).toEqual([['Milk'], ['Tea']]);
});

describe('typed dates and times', () => {
  const type = (input, value) => fireEvent.input(input, { target: { value } });

  it.each([
    ['en-US', '1/2/2030', '2030-01-02'],
    ['en-GB', '1/2/30', '2030-02-01'],
    ['de', '1.2.2030', '2030-02-01'],
    ['de', '2030-02-01', '2030-02-01'],
    ['ja', '２０３０年２月１日', '2030-02-01'],
    ['en-US', '2/30/2030', ''],
    ['en-US', '1/2/203', ''],
    ['en-US', 'soon', ''],
  ])('in %s, the date %s is "%s"', async (locale, text, value) => {
    const { getByRole, sent } = await showInput('DateTimeInput', {}, '2020-01-01', { locale });
    type(getByRole('textbox'), text);
    expect([await sent(), (getByRole('textbox') as HTMLInputElement).value]).toEqual([value, text]);
  });

  it.each([
    ['en-US', '12:05 am', '00:05'],
    ['en-US', '3p', '15:00'],
    ['en-US', '930', '09:30'],
    ['fr', '15h30', '15:30'],
    ['en-US', '13:00 pm', ''],
    ['en-US', '9:75', ''],
    ['en-US', '9 or so', ''],
  ])('in %s, the time %s is "%s"', async (locale, text, value) => {
    const { getByRole, sent } = await showInput('DateTimeInput', { enableTime: true }, '01:00', { locale });
    type(getByRole('combobox'), text);
    expect(await sent()).toBe(value);
  });

  it.each(['en-US', 'en-CA', 'de', 'fr-CA', 'fi', 'bg', 'es-MX', 'ko', 'zh-TW', 'th', 'fa', 'ar-EG', 'hi'])(
    'in %s, what is shown reads back as the same value',
    async (locale) => {
      const props = { enableDate: true, enableTime: true };
      const view = await showInput('DateTimeInput', props, '2030-02-01T21:05:00', { locale });
      for (const input of view.element.querySelectorAll('input')) {
        const { value } = input;
        type(input, '');
        await view.stable();
        type(input, value);
      }
      expect(await view.sent()).toBe('2030-02-01T21:05:00');
    },
  );

  it('text that is no date fails an optional field, until the form is reset', async () => {
    const { surface, getByRole, pressed, tag } = await show([
      column('root', ['day', 'go']),
      { id: 'day', component: 'DateTimeInput', label: 'Day', value: bind('/day') },
      ...button('go', 'Go', { day: bind('/day') }, { variant: 'primary' }),
    ]);
    const day = await surface.dateTime('Day');
    type(getByRole('textbox'), 'soon');
    await surface.press('Go');
    expect([pressed(), await day.getValue(), await day.getErrors()]).toEqual([
      [],
      'soon',
      ['Enter a valid value.'],
    ]);
    expect(tag.surface().errors()).toEqual({ '/day': ['Enter a valid value.'] });
    tag.surface().reset();
    await surface.press('Go');
    expect([pressed(), await day.getValue()]).toEqual([['go'], '']);
  });
});
