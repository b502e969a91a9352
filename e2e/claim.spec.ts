import { expect, test } from './fixtures';

const URL = '/playground/browser/#claim';

test('a claim is completed by keyboard alone, with Back, a server error and a reload', async ({ page }) => {
  const { keyboard } = page;
  const [canvas, chat] = ['Canvas', 'Chat'].map((name) => page.getByRole('region', { name }));
  const status = page.getByRole('group', { name: 'Form status' });
  const step = (number) => canvas.getByRole('group', { name: `Step ${number} of 3` });
  const button = (name) => canvas.getByRole('button', { name });
  const tabTo = async (target, most = 1) => {
    for (let i = 0; i < most; i++) {
      await keyboard.press('Tab');
      if (await target.evaluate((element) => element.matches(':focus'))) break;
    }
    await expect(target).toBeFocused();
  };

  await page.goto(URL);
  await expect(chat.getByRole('button', { name: 'Next' })).toBeEnabled();
  await expect(status).toContainText(/INVALID\s*pristine\s*untouched/);
  await tabTo(canvas.getByRole('radio', { name: 'Water' }), 10);
  await keyboard.press('Space');
  await tabTo(canvas.getByLabel('Description'));
  await tabTo(button('Next'));
  await keyboard.press('Enter');
  await expect(canvas.getByLabel('Description')).toBeFocused();
  await expect(canvas.getByLabel('Description')).toHaveAccessibleDescription('Describe what happened.');
  await keyboard.type('A pipe burst');
  await expect(chat.getByLabel('Description')).toHaveValue('A pipe burst');
  await tabTo(button('Next'));
  await keyboard.press('Enter');

  await expect(step(2)).toBeFocused();
  await tabTo(canvas.getByLabel('Invoice number'));
  await keyboard.type('INV-1001');
  await tabTo(button('Back'), 3);
  await keyboard.press('Enter');
  await expect(step(1)).toBeFocused();
  await expect(canvas.getByLabel('Description')).toHaveValue('A pipe burst');
  await tabTo(button('Next'), 3);
  await keyboard.press('Enter');

  await expect(step(2)).toBeFocused();
  await tabTo(canvas.getByLabel('Amount'), 2);
  await keyboard.type('480');
  await expect(status).toContainText('"amount": "480"');
  const said = await page.getByRole('log').textContent();
  await page.reload();
  await expect(page.getByRole('log')).toHaveText(said!);
  await expect(step(2).getByLabel('Amount')).toHaveValue('480');
  await tabTo(canvas.getByLabel('Email'), 12);
  await keyboard.type('ada@example.com');
  await keyboard.press('Enter');

  await expect(canvas.getByLabel('Invoice number')).toBeFocused();
  for (const place of [canvas, chat])
    await expect(place.getByLabel('Invoice number')).toHaveAccessibleDescription(/already been claimed/);
  await expect(status).toContainText(/"\/invoice".*already been claimed/s);
  await keyboard.press('ControlOrMeta+a');
  await keyboard.type('INV-1002');
  await expect(status).toContainText('errors: null');
  await keyboard.press('Enter');

  await expect(step(3)).toBeFocused();
  await expect(step(3)).toContainText('Water, €480.00 on invoice INV-1002');
  await tabTo(canvas.getByRole('checkbox'));
  await keyboard.press('Space');
  await tabTo(button('Send the claim'), 2);
  await keyboard.press('Enter');
  await expect(page.getByLabel('Policy number')).toBeFocused();
  await expect(page.getByLabel('Policy number')).toHaveAccessibleDescription('Enter your policy number.');
  await keyboard.type('P-77');
  await expect(status).toContainText(/^VALID/);
  await tabTo(button('Send the claim'), 3);
  await keyboard.press('Enter');
  await expect(canvas.getByRole('group', { name: 'Claim received' })).toBeFocused();
  await expect(chat).toContainText('policy P-77. We will write to ada@example.com');
});

test('the chat drives the host form, and Start over or a damaged draft begins anew', async ({ page }) => {
  const chat = page.getByRole('region', { name: 'Chat' });
  const status = page.getByRole('group', { name: 'Form status' });
  await page.goto(URL);
  await chat.getByLabel('Fire').check();
  await chat.getByLabel('Description').fill('Toaster');
  await expect(status).toContainText(/dirty.*Toaster/s);
  await page.getByLabel('Policy number').fill('P-1');
  await chat.getByRole('button', { name: 'Next' }).click();
  await expect(chat.getByRole('group', { name: 'Step 2' })).toBeFocused();
  await page.reload();
  await expect(page.getByLabel('Policy number')).toHaveValue('P-1');

  await page.getByRole('button', { name: 'Start over' }).click();
  await expect(chat.getByRole('button', { name: 'Next' })).toBeEnabled();
  await expect(chat.getByLabel('Description')).toHaveValue('');
  await expect(status).toContainText(/pristine\s*untouched/);
  await expect(status).not.toContainText('Toaster');

  await page.evaluate(() => Object.keys(sessionStorage).forEach((key) => (sessionStorage[key] = '{')));
  await page.reload();
  await expect(chat.getByRole('group', { name: 'Step 1' }).getByLabel('Description')).toBeEditable();
});
