import { ADMIN_TOKEN } from '../server';
import { expectAccessible } from './accessible';
import { button, call, expect, fillStages, mailTo, newEmail, signUp, test } from './fixtures';

async function askPrice(page) {
  const address = {
    Name: 'Clare Okafor',
    'Street address': '4 Harbor Road',
    'Town or city': 'Cork',
    'Phone number': '021 555',
  };
  for (const [label, text] of Object.entries(address)) await page.getByLabel(label, { exact: true }).fill(text);
  await page.getByLabel('Country').selectOption('Ireland');
  await button(page, 'See the Price').click();
  await expect(page.getByRole('heading', { name: 'Your price' })).toBeVisible();
}

async function readProof(page) {
  await page.goto('/print');
  await Promise.all([page.waitForEvent('download'), button(page, 'Download the Pages').click()]);
  await expect(page.getByText('Look for Volume_1_pages.pdf')).toBeVisible();
}

test('she buys copies, and the practice printer walks them to Shipped', async ({ page }) => {
  const author = await signUp(page, 'author');
  await fillStages(page, 2, ['childhood']);
  await readProof(page);
  await askPrice(page);
  await page.getByLabel('Hardbacks').selectOption('2');
  await expect(page.getByRole('heading', { name: 'Your price' })).toBeHidden();
  await button(page, 'See the Price').click();
  await page.getByRole('radio', { name: /Express/ }).check();
  await expect(page.getByText('Arrives in about 5 to 7 working days.')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Pay $57.39').click();
  await button(page, 'Pretend to Pay').click();
  await expect(page.getByRole('heading', { name: 'We have your order' })).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Open the Practice Printer').click();
  const cover = await page.request.get(await page.getByRole('link', { name: 'cover' }).first().getAttribute('href'));
  expect(cover.headers()['content-type']).toBe('application/pdf');
  await button(page, 'Start Printing').click();
  await button(page, 'Ship It').click();
  await expect(page.getByRole('heading', { name: 'The books are on their way' })).toBeVisible();
  await page.getByRole('link', { name: 'Back to the order' }).click();
  await expect(page.getByRole('link', { name: /Follow the Parcel/ })).toBeVisible();
  expect((await mailTo(page, author.email, /on their way/)).text).toContain('Follow the parcel');

  const [{ id }] = (await call(page, 'GET', '/print/copies')).orders;
  await page.goto('/admin?section=copies');
  await page.getByLabel(/token/i).first().fill(ADMIN_TOKEN);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('article').filter({ hasText: id })).toContainText('shipped');
  await expectAccessible(page);
});

test('Legacy’s copies need no payment, and a relative whom she allows buys one and cancels it', async ({
  page,
  browser,
}) => {
  const author = await signUp(page, 'legacy');
  await call(page, 'POST', '/email/confirm', {
    token: new URL((await mailTo(page, author.email)).link).searchParams.get('token'),
  });
  await fillStages(page, 2, ['childhood']);
  const email = newEmail();
  await call(page, 'POST', '/family/members', { name: 'Clare', email });
  const clare = await (await browser.newContext()).newPage();
  await call(clare, 'POST', `/invitations/${new URL((await mailTo(page, email)).link).searchParams.get('token')}`, {});

  await readProof(page);
  await askPrice(page);
  await expect(page.getByText('The plan pays for 1 hardback and 3 paperbacks')).toBeVisible();
  await button(page, 'Order These Copies').click();
  await expect(page.getByRole('heading', { name: 'We have your order' })).toBeVisible();
  await page.getByRole('button', { name: 'Allow It' }).click();
  await expect(page.getByText('Clare may order copies.')).toBeVisible();

  await clare.goto('/family');
  await clare.getByRole('link', { name: /Printed Copies of Margaret/ }).click();
  await askPrice(clare);
  await button(clare, 'Pay $8.99').click();
  await button(clare, 'Pretend to Pay').click();
  await button(clare, 'Cancel This Order').click();
  await button(clare, 'Cancel the Order').click();
  await expect(clare.getByText('$8.99 has been refunded')).toBeVisible();
  await expectAccessible(clare);
  await clare.context().close();
});
