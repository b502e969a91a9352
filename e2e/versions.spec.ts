import { examplesV1 } from '../test/examples';
import { expect, test } from './fixtures';

test('the examples of protocol 1.0 fit a phone, with no problem', async ({ tag, page }) => {
  test.slow();
  await page.setViewportSize({ width: 360, height: 700 });
  for (const { name, messages } of examplesV1) {
    await tag.restart();
    await tag.send(...messages);
    await expect(page.locator('html'), name).toHaveJSProperty('scrollWidth', 360);
    expect(await tag.problems(), name).toEqual([]);
  }
});

for (const [catalog, query] of [
  ['basic', ''],
  ['Material', '?material={}'],
]) {
  test(`a ${catalog} Slider reaches its end in steps that are not round`, async ({ tag, page }) => {
    await page.goto(`/test-page/browser/${query}`);
    await page.waitForFunction('window.testPage');
    const value = { '@path': '/v' };
    for (const [max, steps] of [
      [10, 3],
      [20, 3],
      [1, 7],
      [100, 6],
    ]) {
      const components = [
        { id: 'root', component: 'Column', children: ['slider', 'shown'] },
        { id: 'slider', component: 'Slider', label: 'Level', max, steps, value },
        { id: 'shown', component: 'Text', text: { '@call': 'formatString', args: { value: 'At ${/v}.' } } },
      ];
      await tag.restart();
      await tag.send({ version: '1.0', createSurface: { surfaceId: 's', dataModel: { v: 0 }, components } });
      for (let step = 0; step < steps; step++) await page.getByRole('slider').press('ArrowRight');
      await expect.soft(page.getByText(/^At /)).toHaveText(`At ${max}.`, { timeout: 1000 });
    }
  });
}
