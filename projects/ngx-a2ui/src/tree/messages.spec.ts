import { Component } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { within } from '@testing-library/dom';
import userEvent from '@testing-library/user-event';
import { A2uiSurface, basicCatalog, createA2uiStore, provideA2ui } from 'ngx-a2ui';
import { materialCatalog } from 'ngx-a2ui/material';
import { of } from 'rxjs';
import { surfacesOf } from '../../../../test/behaviour';
import { needed } from '../../../../test/behaviour-inputs';
import { button, column, create, field, update } from '../../../../test/render';

@Component({
  imports: [A2uiSurface],
  template: '<a2ui-surface [store]="store" /><a2ui-surface [store]="store" />',
})
class Twins {
  readonly store = createA2uiStore();
}

const time = { enableTime: true };
const both = { enableDate: true, enableTime: true };

describe.each([
  ['basic', basicCatalog],
  ['Material', materialCatalog],
])('%s', (_name, catalog) => {
  it.each([
    [{ min: '2030-01-10' }, '2030-01-09', 'Choose Jan 10, 2030 or later.'],
    [{ min: '2030-01-10' }, '2030-01-10', ''],
    [{ min: '2030-01-10' }, '', ''],
    [{ max: '2030-01-10' }, '2030-01-11', 'Choose Jan 10, 2030 or earlier.'],
    [{ min: '2031-01-01', max: '2030-01-01' }, '2030-06-01', ''],
    [{ ...both, max: '2030-01-10' }, '2030-01-10T23:59', ''],
    [{ ...both, min: '2030-01-10T00:00:00Z' }, '2030-01-10T08:59', 'Choose Jan 10, 2030, 9:00 AM or later.'],
    [{ ...time, min: '22:00', max: '06:00' }, '05:00', ''],
    [{ ...time, min: '22:00', max: '06:00' }, '12:00', 'Choose 10:00 PM or later.'],
  ])('a DateTimeInput with %j judges %j', async (props, value, message) => {
    const settings = { timeZone: 'Asia/Tokyo' };
    const { surface } = await surfacesOf(catalog).showInput('DateTimeInput', props, undefined, settings);
    const input = await surface.dateTime('Label');
    await input.setValue(value);
    await input.blur();
    expect((await input.getErrors()).join().replace(/\s/g, ' ')).toBe(message);
  });

  it('two tags show the same errors, and only the one in use announces them', async () => {
    TestBed.configureTestingModule({ providers: [provideA2ui({ catalogs: [catalog] })] });
    const fixture = TestBed.createComponent(Twins);
    const components = [
      column('root', ['name', 'go']),
      field('name', 'Name', '/name', { checks: needed('/name') }),
      ...button('go', 'Go', {}, { checks: needed('/name') }),
    ];
    fixture.componentInstance.store.connect(of([create(), update(components)]));
    await fixture.whenStable();
    const tags: HTMLElement[] = [...fixture.nativeElement.children];
    await userEvent.click(tags[1].querySelector('button'));
    await new Promise((resolve) => setTimeout(resolve));
    await fixture.whenStable();
    const announced = (tag: HTMLElement) =>
      within(tag)
        .getAllByText('Needed')
        .map((message) => !!message.closest('[aria-live], [role=alert]')?.matches(':not([aria-live=off])'));
    expect(tags.map(announced)).toEqual([
      [false, false],
      [true, true],
    ]);
  });
});
