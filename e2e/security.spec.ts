import { examples } from '../test/examples';
import { components, create, data, expect, Tag, test } from './fixtures';

const NONCE = 'dGVzdC1ub25jZQ';
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  `style-src 'nonce-${NONCE}'`,
  'img-src https: data:',
  'media-src https:',
  "base-uri 'none'",
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
].join('; ');

declare const violations: string[];

/** Opens the test page under the policy, as a server that sets a nonce would send it. */
async function openStrictPage(page) {
  await page.route('**/test-page/browser/', async (route) => {
    const response = await route.fetch();
    const body = (await response.text())
      .replace(/<body style="[^"]*"/, '<body')
      .replace('<test-page', `<test-page ngCspNonce="${NONCE}"`);
    await route.fulfill({
      body,
      headers: { 'content-type': 'text/html', 'content-security-policy': POLICY },
    });
  });
  await page.addInitScript(() => {
    Object.assign(window, { violations: [] });
    addEventListener('securitypolicyviolation', (event) => violations.push(event.effectiveDirective));
  });
  const tag = new Tag(page);
  await tag.open();
  return tag;
}

/** Violations arrive in order, so one made on purpose shows both that the policy holds and that none is on its way. */
async function expectNoViolation(page) {
  await page.evaluate(() =>
    document.head.append(Object.assign(document.createElement('base'), { href: '/' })),
  );
  await expect.poll(() => page.evaluate(() => violations)).toEqual(['base-uri']);
  await expect(page.evaluate(() => (document.createElement('p').innerHTML = 'x'))).rejects.toThrow(
    'TrustedHTML',
  );
}

test.describe('under a strict CSP with Trusted Types', () => {
  test('Markdown, a theme and a pattern that needs the lazy engine work', async ({ page }) => {
    const tag = await openStrictPage(page);
    const condition = { call: 'regex', args: { value: { path: '/code' }, pattern: '^(a+)+$' } };
    await tag.send(
      create({ theme: { primaryColor: '#aa0000' } }),
      components(
        { id: 'root', component: 'Column', children: ['text', 'code'] },
        { id: 'text', component: 'Text', text: '**Bold** &copy; [link](https://a.test/) <img src=x>' },
        {
          id: 'code',
          component: 'TextField',
          label: 'Code',
          value: { path: '/code' },
          checks: [{ condition, message: 'Only a' }],
        },
      ),
      data('/code', `${'a'.repeat(100)}!`),
    );
    await expect(page.locator('strong')).toHaveText('Bold');
    await expect(page.getByText('<img src=x>')).toBeVisible();
    await expect(page.locator('a2ui-surface')).toHaveCSS('display', 'flex');
    await page.getByLabel('Code').press('Tab');
    await expect(page.getByText('Only a')).toBeVisible();
    await page.getByLabel('Code').fill('a'.repeat(100));
    await expect(page.getByText('Only a')).toBeHidden();
    expect(await tag.problems()).toEqual([]);
    await expectNoViolation(page);
  });

  test('every official example renders', async ({ page }) => {
    const tag = await openStrictPage(page);
    for (const { name, messages } of examples) {
      await tag.restart();
      await tag.send(...messages);
      expect(await page.locator('a2ui-surface').innerText(), name).not.toBe('');
    }
    await expectNoViolation(page);
  });
});

test('typed text causes no request', async ({ tag, page }) => {
  const requested: string[] = [];
  page.on(
    'request',
    (request) => request.resourceType() === 'image' && requested.push(new URL(request.url()).search),
  );
  const url = { call: 'formatString', args: { value: '/pixel?q=${/name}' } };
  await tag.send(
    create(),
    components(
      { id: 'root', component: 'Column', children: ['name', 'image'] },
      { id: 'name', component: 'TextField', label: 'Name', value: { path: '/name' } },
      { id: 'image', component: 'Image', url },
    ),
  );
  await page.getByLabel('Name').pressSequentially('secret');
  await tag.send(data('/name', 'own'));
  await expect.poll(() => requested).toContain('?q=own');
  expect(requested.filter((query) => query !== '?q=')).toEqual(['?q=own']);
});
