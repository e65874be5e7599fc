import { expectAccessible } from './accessible';
import {
  answerBox,
  button,
  call,
  expect,
  forgetSignIn,
  issueCode,
  logIn,
  mailTo,
  newEmail,
  question,
  signUp,
  test,
  typeAnswer,
} from './fixtures';

async function signUpWithoutPassword(page, email = newEmail()) {
  return call(page, 'POST', '/register', {
    firstName: 'Edna',
    lastName: 'Cole',
    email,
    accessCode: await issueCode(page),
  });
}

test('Home shows a mistyped address, and she corrects it there', async ({ page }) => {
  const name = crypto.randomUUID();
  await signUpWithoutPassword(page, `${name}@gmial.com`);
  await page.goto('/');
  await expect(page.getByText(`${name}@gmial.com`)).toBeVisible();
  await button(page, 'That Address Is Wrong').click();
  await page.getByLabel('New Email Address').fill(`${name}@gmal.com`);
  await expectAccessible(page);
  await button(page, `Did you mean ${name}@gmail.com?`).click();
  await button(page, 'Change Email Address').click();
  await page.goto((await mailTo(page, `${name}@gmail.com`)).link);
  await button(page, 'Confirm My Address').click();
  await expect(page.getByRole('heading', { name: 'Address Confirmed' })).toBeVisible();
});

test('with no password, an export begins with a link that leads back to it, and the browser fetches the file', async ({
  page,
}) => {
  const { email } = await signUpWithoutPassword(page);
  await page.goto('/profile');
  await button(page, 'Export All My Data').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveCount(0);
  await button(page.getByRole('dialog'), 'Email me a link to confirm').click();
  await page.goto((await mailTo(page, email, /log in/)).link);
  await button(page, 'Open Reminis').click();
  const download = page.waitForEvent('download');
  await button(page.getByRole('dialog'), 'Download').click();
  expect((await download).url()).toContain('/api/user/export');
  expect(await (await download).failure()).toBeNull();
});

test('a gift’s button keeps its code for someone with an account, signed in or not', async ({ page }) => {
  const { email } = await signUp(page, 'storyteller');
  const code = await issueCode(page, 'author', 'gift');
  await page.goto(`/register?gift_code=${code}`);
  await expect(page.getByLabel('Gift Code')).toHaveValue(code);
  await forgetSignIn(page);
  await page.goto(`/register?gift_code=${code}`);
  await button(page, 'Verify Code').click();
  await page.getByRole('link', { name: 'Log in, and add the code to it' }).click();
  await logIn(page, email);
  await expect(page.getByLabel('Gift Code')).toHaveValue(code);
});

test('dead ends lead on: a used link, a recovery page, a bookmark, a payment', async ({ page, expectFailure }) => {
  expectFailure(/check-link/);
  const { email } = await signUp(page);
  await forgetSignIn(page);
  await page.goto('/reset-password?token=spent');
  await expect(page.getByRole('heading', { name: 'Invalid Reset Link' })).toBeVisible();
  await page.goto('/purchase?success=true');
  await expect(page.getByRole('link', { name: 'See the plans again' })).toBeVisible();
  await expect(page.getByRole('main').getByRole('link', { name: /Begin Your Story/ })).toHaveCount(0);
  await page.goto('/family/someone');
  await expect(page).toHaveURL(/\/login\?next=%2Ffamily%2Fsomeone/);
  await page.goto('/login?next=/forgot-password');
  await logIn(page, email);
  await expect(question(page)).toBeVisible();
});

test('Profile is honest about an unsent address, reminders changed elsewhere, and an ended session', async ({
  page,
  expectFailure,
}) => {
  expectFailure(/401.*\/api\/user/);
  await signUp(page);
  await page.goto('/');
  await expect(question(page)).toBeVisible();
  await call(page, 'PATCH', '/user/settings', { notificationsEnabled: false });
  await page.getByRole('link', { name: 'Profile' }).click();
  await expect(page.getByLabel('Send me reminders')).not.toBeChecked();
  await page.getByLabel('New Email Address').fill(newEmail());
  await button(page, 'Save All Settings').click();
  await expect(page.getByRole('main').getByText('has not been sent')).toBeVisible();
  await page.context().clearCookies();
  await button(page, 'Save All Settings').click();
  await button(page, 'Log In Again').click();
  await expect(page).toHaveURL(/\/login\?next=%2Fprofile/);
});

test('after a deploy a missing script is an uncached 404, and the page reloads with her words', async ({
  page,
  expectFailure,
}) => {
  expectFailure(/assets|dynamically imported/);
  const missing = await page.request.get('/assets/gone-12345678.js');
  expect([missing.status(), missing.headers()['cache-control']]).toEqual([404, 'no-store']);
  await signUp(page);
  await page.goto('/');
  await typeAnswer(page, 'We kept hens.');
  // As if this tab had been opened before the deploy.
  await page.evaluate(() =>
    document.querySelector('script[type=module]').setAttribute('src', '/assets/index-before.js'),
  );
  let deployed = false;
  page.once('load', () => {
    deployed = true;
  });
  await page.route('**/assets/responses-*', (route) => (deployed ? route.fallback() : route.fulfill({ status: 404 })));
  await Promise.all([page.waitForEvent('load'), page.getByRole('link', { name: 'My Responses' }).click()]);
  await page.goto('/');
  await expect(page.getByText('We kept hens.').or(answerBox(page)).first()).toBeVisible();
  await expect
    .poll(async () => (await call(page, 'GET', '/responses/drafts'))[0]?.originalTranscript)
    .toBe('We kept hens.');
});

test('without what Safari 15.4 lacks the app works, and an older browser is told what to do', async ({ page }) => {
  await signUp(page);
  await page.addInitScript(() => {
    const newer = {
      toSorted: Array.prototype,
      toReversed: Array.prototype,
      difference: Set.prototype,
      intersection: Set.prototype,
      timeout: AbortSignal,
      groupBy: Object,
      requestSubmit: HTMLFormElement.prototype,
    };
    for (const [name, owner] of Object.entries(newer)) delete owner[name];
  });
  await page.goto('/');
  await typeAnswer(page, 'We kept hens.');
  await button(page, 'Done - Save Response').click();
  await expect(page.getByText('Response recorded successfully!')).toBeVisible();
  await page.addInitScript(() => delete window.CSSLayerBlockRule);
  await page.goto('/', { waitUntil: 'commit' });
  await expect(page.getByRole('heading', { name: 'Reminis needs a newer browser' })).toBeVisible();
});
