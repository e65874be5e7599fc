import { expectAccessible } from './accessible';
import { button, expect, forgetSignIn, issueCode, logIn, PASSWORD, signUp, test } from './fixtures';

test('registration says how to put each mistake right, and keeps what she typed', async ({ page, expectFailure }) => {
  expectFailure(/400.*access-code\/verify|409.*register/);
  const { email } = await signUp(page);
  await forgetSignIn(page);
  const problem = page.getByRole('alert');

  await page.goto('/register');
  await button(page, 'Verify Code').click();
  await expect(problem).toContainText('Access code required');
  await page.getByLabel('Access Code').fill('reminis-nope');
  await button(page, 'Verify Code').click();
  await expect(problem).toContainText('Invalid access code');
  await expect(page.getByLabel('Access Code')).toHaveValue('REMINIS-NOPE');
  await expectAccessible(page);

  const gift = await issueCode(page, 'legacy', 'gift');
  await page.goto(`/register?gift_code=${gift}`);
  await expect(page.getByLabel('Access Code')).toHaveValue(gift);
  await button(page, 'Verify Code').click();
  await page.getByLabel('First Name').fill('Ada');
  await page.getByLabel('Email Address').fill(email);
  await page.getByLabel('Password', { exact: true }).fill('short');
  await button(page, 'Create Account').click();
  await expect(problem).toContainText('Password must be at least 8 characters');
  await expect(problem).toContainText('Please make sure your passwords match');
  await expectAccessible(page);
  await button(problem, 'Please enter your last name').click();
  await page.keyboard.type('Lind');
  await expect(page.getByLabel('Last Name')).toHaveValue('Lind');

  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.getByLabel('Confirm Password', { exact: true }).fill(PASSWORD);
  await button(page, 'Create Account').click();
  await expect(problem).toContainText('There is already an account with this email address');
  await page.getByLabel('Email Address').fill(`ada.${email}`);
  await button(page, 'Create Account').click();
  await expect(page.getByText('Your Legacy plan is ready.')).toBeVisible();
});

test('after logging in, a deep link leads where it pointed', async ({ page, expectFailure }) => {
  expectFailure(/401.*login/);
  const { email } = await signUp(page);
  await page.goto('/no-such-page');
  await expect(page.getByRole('heading', { name: '404 Page Not Found' })).toBeVisible();
  await button(page, 'Sign Out').click();
  await expect(page.getByRole('heading', { name: 'Reflect, Remember, Record' })).toBeVisible();
  await expectAccessible(page);

  await page.goto('/chapters');
  await page.getByRole('main').getByRole('link', { name: 'Log In' }).click();
  await logIn(page, `not.${email}`);
  await expect(page.getByRole('alert')).toContainText('Invalid email or password');
  await expectAccessible(page);
  await logIn(page, email);
  await expect(page.getByRole('heading', { name: 'Your Life Story Chapters' })).toBeFocused();
  await expect(page.getByRole('link', { name: 'Chapters' })).toHaveAttribute('aria-current', 'page');
});
