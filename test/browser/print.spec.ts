import { startServer } from '../server';
import { expectAccessible } from './accessible';
import { test as base, button, call, expect, fillStages, mailTo, signUp } from './fixtures';

// The way by hand, on a site with no printer.
const test = base.extend({
  baseURL: async ({ browserName: _ }, use) => {
    const server = await startServer({ PRACTICE_PRINTER: 'off' });
    await use(server.address);
    await server.stop();
  },
});

test('other plans see what printing offers', async ({ page }) => {
  await signUp(page, 'author');
  await page.goto('/print');
  await expect(page.getByRole('link', { name: 'Ask About Legacy' })).toBeVisible();
  await expectAccessible(page);
});

test('she chooses a cover, reads the proof and orders, keeping her address through a reminder', async ({ page }) => {
  const author = await signUp(page, 'legacy');
  await fillStages(page, 2, ['childhood']);
  await page.goto('/print');
  await page.getByLabel('Title').fill('Eggs in My Hat');
  await page.getByRole('radio', { name: /Garden/ }).check();
  await button(page, 'Save Cover').click();
  await expect(page.getByText('The cover is saved.')).toBeVisible();
  expect(await call(page, 'GET', '/book')).toMatchObject({ title: 'Eggs in My Hat', cover: { design: 'garden' } });
  await expect(page.getByText(/at least 32 pages/)).toBeVisible();

  const address = {
    'Street address': '4 Harbor Road',
    'Town or city': 'Cork',
    Country: 'Ireland',
    'Phone number': '021 555',
  };
  for (const [label, text] of Object.entries(address)) await page.getByLabel(label).fill(text);
  await page.getByLabel('Phone number').press('Enter');
  await expect(page.getByText(/Please download the pages in step 2/).first()).toBeVisible();

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download the Pages').click()]);
  expect(download.suggestedFilename()).toBe('Volume_1_pages.pdf');
  await button(page, 'Approve Proof and Order').click();
  await expect(page.getByText('Your order is placed')).toBeVisible();
  expect((await mailTo(page, author.email, /print order/)).text).toContain('4 Harbor Road');
  await expectAccessible(page);
});
