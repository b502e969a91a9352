import { examples } from '../test/examples';
import { expect, test } from './fixtures';

test('the playground streams an example and shows its data, actions and problems', async ({ page }) => {
  const panel = (name) => page.getByRole('region', { name, exact: true });
  await page.goto('/playground/browser/');

  await page.getByLabel('Your name').fill('Ada');
  await expect(panel('Data model')).toContainText('"name": "Ada"');
  await page.getByRole('button', { name: 'Book the table' }).click();
  await expect(panel('Actions')).toContainText(/book from submit.*"name": "Ada"/s);
  await expect(panel('Problems')).toContainText('None so far');

  await page.getByRole('button', { name: 'Replay' }).click();
  await expect(page.getByLabel('Your name')).toHaveValue('');
  await expect(panel('Actions')).not.toContainText('Ada');

  const links = await page
    .getByRole('navigation')
    .getByRole('link')
    .evaluateAll((all) => all.map((link) => link.getAttribute('href')));
  expect(links).toEqual(expect.arrayContaining(examples.map(({ name }) => `#${name}`)));

  await page.setViewportSize({ width: 360, height: 740 });
  await page.getByLabel('Example', { exact: true }).selectOption('native-grid');
  await expect(page.getByText('Apache 2.0')).toBeVisible();
  await page.getByRole('button', { name: 'Skip' }).click();
  await expect(panel('Problems')).toContainText('CustomGrid');
  await expect(page.locator('html')).toHaveJSProperty('scrollWidth', 360);
});
