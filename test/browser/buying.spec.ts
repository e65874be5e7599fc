import { PDFDocument } from 'pdf-lib';
import { expectAccessible } from './accessible';
import { button, call, expect, mailTo, newEmail, PASSWORD, signUp, test } from './fixtures';

async function pay(checkout, email) {
  await expect(checkout.getByRole('heading', { name: 'Practice checkout' })).toBeVisible();
  await checkout.getByLabel('Your email address').fill(email);
  await button(checkout, 'Pretend to Pay').click();
  await expect(checkout.getByText('Payment successful!').first()).toBeVisible();
}

async function openCheckout(page, path, kind) {
  await page.goto(path);
  const opened = page.context().waitForEvent('page');
  await page.locator(`a[href$="checkout?kind=${kind}"]`).first().click();
  return opened;
}

async function register(page) {
  await button(page, 'Verify Code').click();
  await page.getByLabel('First Name').fill('Rose');
  await page.getByLabel('Last Name').fill('Lind');
  await page.getByLabel('Email Address').fill(newEmail());
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.getByLabel('Confirm Password', { exact: true }).fill(PASSWORD);
  await button(page, 'Create Account').click();
  await expect(page.getByText('Your Author plan is ready.')).toBeVisible();
}

async function printedSheets(page, format, path?) {
  return (await PDFDocument.load(await page.pdf({ format, path }))).getPageCount();
}

test('she buys, reads the mail and registers', async ({ page }) => {
  const email = newEmail();
  const checkout = await openCheckout(page, '/purchase', 'access');
  await checkout.waitForLoadState();
  await expectAccessible(checkout);
  await pay(checkout, email);
  await checkout.goto((await mailTo(page, email, /access code/)).link);
  await register(checkout);
});

test('a gift is worded, printed, scheduled, sent and redeemed', async ({ page: shop }, { outputDir }) => {
  const [daughter, mother] = [newEmail(), newEmail()];
  const page = await openCheckout(shop, '/gift', 'gift');
  await pay(page, daughter);
  const { link } = await mailTo(page, daughter, /gift code/);
  await page.goto(link);

  await page.getByLabel('Their name').fill('Wilhelmina '.repeat(9));
  await page.getByLabel('Your name').fill('Maximiliana '.repeat(8));
  await page.getByLabel('Your message').fill(`${'Mom,\n'.repeat(5)}${'Tell us more. '.repeat(26)}`);
  expect(await printedSheets(page, 'Letter', `${outputDir}/longest.pdf`)).toBe(1);

  await page.getByLabel('Their name').fill('Mom');
  await page.getByLabel('Your name').fill('Łucja');
  await page
    .getByLabel('Your message')
    .fill('Happy 84th birthday. Tell us about the farm, and how you met Dad. We want to hear all of it.');
  await page.evaluate(() => addEventListener('beforeprint', () => document.body.setAttribute('data-printed', 'yes')));
  await button(page, 'Print the Certificate').click();
  await expect(page.locator('body')).toHaveAttribute('data-printed', 'yes');
  await page.reload();
  await expect(page.getByRole('region', { name: 'Gift certificate' })).toContainText('how you met Dad');
  expect(await printedSheets(page, 'A4', `${outputDir}/certificate.pdf`)).toBe(1);

  const day = page.getByLabel('Day to send it');
  const today = await day.inputValue();
  await page.getByLabel('Their email address').fill(mother);
  await day.fill(new Date(Date.now() + 5 * 86_400_000).toISOString().slice(0, 10));
  await button(page, 'Schedule the Email').click();
  await expect(page.getByText('Your gift is scheduled')).toBeVisible();
  await page.screenshot({ path: `${outputDir}/desk.png`, fullPage: true });
  await expectAccessible(page);
  await button(page, 'Cancel the Email').click();
  await expect(page.getByText('The email is canceled')).toBeVisible();
  await day.fill(today);
  await button(page, 'Send It Now').click();
  await expect(page.getByText('Your gift has been emailed')).toBeVisible();

  const { text } = await mailTo(page, mother, /Łucja has sent you a gift/);
  await page.goto('/redeem');
  await page.getByRole('textbox').fill(text.match(/REMINIS-[\w-]+/)[0].toLowerCase());
  await button(page, 'Begin My Story').click();
  await register(page);
  await page.goto(link);
  await expect(page.getByText('Your gift has been redeemed')).toBeVisible();
  await expectAccessible(page);
});

test('paying at a storyteller’s own checkout upgrades her', async ({ page }) => {
  const { email } = await signUp(page, 'storyteller');
  const { checkoutUrl } = await (await page.request.post('/api/user/upgrade', { data: { tier: 'author' } })).json();
  await page.goto(checkoutUrl);
  await expect(page.getByLabel('Your email address')).toHaveValue(email);
  await pay(page, email);
  expect(await call(page, 'GET', '/auth/user')).toMatchObject({ subscriptionTier: 'author' });
});
