import { expectAccessible } from './accessible';
import { button, expect, failOnce, issueCode, logIn, mailTo, newEmail, PASSWORD, signUp, test } from './fixtures';

const heading = (page, name) => page.getByRole('heading', { name, level: 1 });

async function choose(page, password, confirmation = password) {
  await page.getByLabel('New Password', { exact: true }).fill(password);
  await page.getByLabel('Confirm Password', { exact: true }).fill(confirmation);
  await page.keyboard.press('Enter');
}

test('she asks for a link, chooses a new password and logs in with it', async ({ page, expectFailure }) => {
  expectFailure(/(400|502).*password\/(forgot|reset|check-link)|401.*login/);
  const { email } = await signUp(page);
  const problem = page.getByRole('alert');
  await page.goto('/forgot-password');
  await expect(heading(page, 'Forgot Your Password?')).toBeFocused();
  await failOnce(page, '/password/forgot');
  await page.keyboard.press('Tab');
  await page.keyboard.type(` ${email.toUpperCase()}\n`);
  await expect(problem).toHaveText(/Error.*Failed to send reset email/);
  await expectAccessible(page);
  await button(page, 'Send Reset Link').click();
  await expect(heading(page, 'Check Your Email')).toBeFocused();
  await expect(page.getByRole('main')).toContainText(/If an account exists.*check your spam/);
  await expectAccessible(page);

  // She is still signed in on this device.
  const { link } = await mailTo(page, email, /new Reminis password/);
  await page.goto(link);
  await choose(page, 'short');
  await expect(problem).toHaveText(/Password too short.*Password must be at least 8 characters/);
  await choose(page, 'quince in october', 'quince');
  await expect(problem).toHaveText(/Passwords don't match.*Please make sure both passwords are the same/);
  await expectAccessible(page);
  await failOnce(page, '/password/reset');
  await choose(page, 'quince in october');
  await expect(problem).toHaveText(/Error.*Failed to reset password/);
  await Promise.all([heading(page, 'Password Reset!').waitFor(), choose(page, 'quince in october')]);
  await expect(page).toHaveURL('/login');
  await expect(page.getByRole('main')).toContainText(
    /Password reset successful.*You can now log in with your new password/,
  );
  await logIn(page, email);
  await expect(problem).toHaveText(/Login failed.*Invalid email or password/);
  await page.getByLabel('Password', { exact: true }).fill('quince in october');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Notifications')).toContainText("Welcome back!You've successfully logged in");

  await page.goto(link);
  await expect(page.getByRole('main')).toContainText('invalid or has expired');
  await expect(page.getByRole('link', { name: 'Request New Link' })).toBeVisible();
});

test('a link that is cut short or out of date says so and offers a way on', async ({ page, expectFailure }) => {
  expectFailure(/400.*(unsubscribe|email\/confirm)/);
  await page.goto('/reset-password');
  await expect(heading(page, 'Invalid Reset Link')).toBeFocused();
  await expect(page.getByRole('link', { name: 'Request New Link' })).toHaveAttribute('href', '/forgot-password');
  await expectAccessible(page);
  await page.goto('/confirm-email');
  await expect(heading(page, 'This Link Is Incomplete')).toBeFocused();
  await page.goto('/unsubscribe?token=old');
  await button(page, 'Stop These Emails').click();
  await expect(page.getByRole('alert')).toContainText('This link has expired');
  await expectAccessible(page);
});

test('each step of registering reports how it went', async ({ page, expectFailure }) => {
  expectFailure(/400.*verify|502.*register/);
  const toast = page.getByLabel('Notifications');
  const enter = async (label, text) => page.getByLabel(label, { exact: true }).fill(text);
  await page.goto('/register');
  await button(page, 'Verify Code').click();
  await expect(toast).toContainText('Access code requiredPlease enter your access code');
  await enter('Access Code', 'REMINIS-AAAAAAAA');
  await page.keyboard.press('Enter');
  await expect(toast).toContainText('Verification failed');
  await enter('Access Code', await issueCode(page));
  await page.keyboard.press('Enter');
  await expect(toast).toContainText('Access code verified!Please complete your registration below');
  await enter('First Name', '李');
  await enter('Last Name', 'Wei');
  await enter('Email Address', newEmail());
  await enter('Password', PASSWORD);
  await page.keyboard.press('Enter');
  await expect(toast).toContainText("Passwords don't match");
  await enter('Confirm Password', PASSWORD);
  await failOnce(page, '/register');
  await page.keyboard.press('Enter');
  await expect(toast).toContainText('Registration failedPlease try again');
  await button(page, 'Create Account').click();
  await expect(toast).toContainText('Account created!');
});
