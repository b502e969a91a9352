import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { components, create, expect, test as base } from './fixtures';

/** Runs the example agent, which imports the built library. */
const test = base.extend<{ agent: { url: string; stop(): Promise<unknown> } }>({
  agent: async ({ page }, use) => {
    const child = spawn(process.execPath, ['examples/agent.mjs'], {
      env: { ...process.env, PORT: '0' },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const exit = once(child, 'exit');
    const [line] = await Promise.race([once(child.stdout, 'data'), exit]);
    const [url] = /http\S+/.exec(String(line)) ?? [];
    if (!url) throw new Error('The agent did not start. Run `npm run build` first.');
    await page.goto('/playground/browser/#agent');
    await page.getByLabel('Agent URL').fill(url);
    await page.getByLabel('Prompt').fill('Dinner at eight');
    await use({ url, stop: () => (child.kill(), exit) });
    child.kill();
  },
});

test('goes from a prompt through a form to its follow-up, and keeps the input when the agent is gone', async ({
  page,
  agent,
}) => {
  const problems = page.getByRole('region', { name: 'Problems' });
  const name = page.getByRole('textbox', { name: 'Name' });
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  await press('Send');
  await name.fill('Ada');
  await page.getByText('Terrace').click();
  await press('Submit');
  await expect(page.locator('a2ui-surface')).toContainText(/Booked for Ada.*Terrace/s);
  await expect(page.getByRole('region', { name: 'Prose' })).toContainText('That is booked.');
  await press('Book another');
  await name.fill('Grace');
  await expect(problems).toContainText('None.');
  await agent.stop();
  await press('Submit');
  await expect(problems).toContainText('STREAM_FAILED');
  await expect(name).toHaveValue('Grace');
  await expect(page.getByRole('button', { name: 'Submit' })).toBeEnabled();
});

test('sends a problem back only when asked to', async ({ page, agent }) => {
  const json = [create(), components({ id: 'root', component: 'Hologram' })];
  await page.route(`${agent.url}/`, (route) => route.fulfill({ json }), { times: 1 });
  await page.getByLabel('Prompt').press('Enter');
  const sendBack = page.getByRole('button', { name: 'Send to the agent' });
  await expect(sendBack).toBeVisible();
  await expect(page.getByText(/^Request \d/)).toHaveCount(1);
  await sendBack.click();
  await expect(page.getByRole('region', { name: 'Prose' })).toContainText('Noted: UNKNOWN_COMPONENT_TYPE');
});
