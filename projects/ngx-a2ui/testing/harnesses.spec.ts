// The harnesses on markup of an app's own. On the built-in catalogs, test/behaviour.ts drives them.
import { TestbedHarnessEnvironment } from '@angular/cdk/testing/testbed';
import { Component, signal } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { A2uiControlHarness, A2uiSurfaceHarness, A2uiTextFieldHarness } from 'ngx-a2ui/testing';

@Component({
  template: `
    <label>City <span aria-hidden="true">*</span><input required aria-describedby="hint" /></label>
    <p id="hint">Where you live</p>
    <input aria-labelledby="zip" aria-invalid="true" aria-errormessage="faults" aria-describedby="hint" />
    <b id="zip">Zip</b>
    <ul id="faults">
      <li>Too short</li>
      <li>Not a number</li>
    </ul>
    <div hidden><input aria-label="Secret" /></div>
    <label
      >Size
      <select #size (change)="chosen.set(size.value)">
        <option>S</option>
        <option>L</option>
      </select></label
    >
    <fieldset>
      <legend>Extras</legend>
      <label><input type="checkbox" />Nuts</label>
    </fieldset>
    <div role="group" aria-label="Layout">
      <button role="switch" [attr.aria-checked]="on()" (click)="on.set(!on())">Gift</button>
    </div>
    <div role="spinbutton" aria-label="Count" aria-disabled="true"></div>
  `,
})
class Page {
  readonly on = signal(false);
  readonly chosen = signal('');
}

async function open() {
  const fixture = TestBed.createComponent(Page);
  const surface = await TestbedHarnessEnvironment.harnessForFixture(fixture, A2uiSurfaceHarness);
  return { surface, page: fixture.componentInstance };
}

it('finds the fields in view by any kind of label, and tells errors from hints', async () => {
  const fields = await (await open()).surface.getAllHarnesses(A2uiTextFieldHarness.with());
  const read = async (field) => [await field.getLabel(), await field.isRequired(), await field.getErrors()];
  expect(await Promise.all(fields.map(read))).toEqual([
    ['City', true, []],
    ['Zip', false, ['Too short', 'Not a number']],
  ]);
});

it('drives a select, a fieldset and a switch, and says what there is to choose from', async () => {
  const { surface, page } = await open();
  const [size, extras] = [await surface.choice('Size'), await surface.choice(/^Ex/)];
  await size.select('L');
  await extras.select('Nuts');
  await (await surface.checkbox('Gift')).setValue(true);
  expect([page.chosen(), await extras.getValue(), page.on()]).toEqual(['L', ['Nuts'], true]);
  await expect(size.select('XL')).rejects.toThrow('["S","L"]');
  await expect(size.filter('L')).rejects.toThrow('no search box');
  await expect(surface.choice('Layout')).rejects.toThrow('label = "Layout"');
});

it('can be extended for another role', async () => {
  class CountHarness extends A2uiControlHarness {
    static hostSelector = '[role=spinbutton]';
  }
  const count = await (await open()).surface.getHarness(CountHarness.with({ label: 'Count' }));
  expect(await count.isDisabled()).toBe(true);
});
