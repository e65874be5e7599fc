import { expect, test } from './fixtures';

test('pages and files come with a strict policy, and the cron can be fired', async ({ page }) => {
  const html = await (await page.request.get('/')).text();
  for (const path of ['/', '/chapters', html.match(/\/assets\/[^"]+\.js/)[0]]) {
    const headers = (await page.request.get(path)).headers();
    expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
    expect(headers['content-security-policy']).not.toContain('unsafe');
    expect(headers).toMatchObject({ 'x-content-type-options': 'nosniff', 'x-frame-options': 'DENY' });
  }
  expect(await (await page.request.get('/cdn-cgi/local/scheduled')).text()).toBe('ok');
});
