import { readFile } from 'node:fs/promises';
import { expectAccessible } from './accessible';
import {
  button,
  call,
  expect,
  failOnce,
  fillStages,
  logIn,
  mailTo,
  newEmail,
  PASSWORD,
  signUp,
  test,
} from './fixtures';

/** Fills the fields and submits from the last, by keyboard. */
async function submit(scope, values) {
  for (const [label, text] of Object.entries(values)) await scope.getByLabel(label, { exact: true }).fill(text);
  await scope.getByLabel(Object.keys(values).at(-1), { exact: true }).press('Enter');
}

test('her settings are checked and saved, and her age hides the stages ahead', async ({ page, expectFailure }) => {
  expectFailure(/502.*settings/);
  await signUp(page);
  const problem = page.getByRole('alert');
  const year = new Date().getFullYear();
  await page.goto('/profile');
  await expect(page.getByText('The built-in editor keeps your own words')).toBeVisible();
  await expect(page.getByText('Author plan · $69 one-time').first()).toBeVisible();
  await expectAccessible(page);
  await submit(page, { Month: 'feb', Day: '30', Year: '1941' });
  await expect(problem).toContainText('That date of birth does not exist');
  await submit(page, { Day: '3', Year: `${year + 2}` });
  await expect(problem).toContainText('That date of birth is in the future');

  await page.getByLabel('Reminder Time').selectOption('18:00');
  await page.getByLabel('Time Zone').selectOption('Warsaw, Europe');
  await page.getByLabel('Third person').check();
  await page.getByLabel('Write chapters automatically').press('Space');
  await failOnce(page, '/user/settings');
  await submit(page, { 'First Name': 'Łucja', 'Phone Number (optional)': '555 0100', Year: `${year - 35}` });
  await expect(problem).toHaveText(/Error.*Failed to save settings. Please try again./);
  await call(page, 'PATCH', '/user/settings', { notificationsEnabled: false });
  await button(page, 'Save All Settings').click();
  await expect(page.getByLabel('Notifications')).toContainText(
    'Settings SavedYour preferences have been updated successfully.',
  );
  await expect(page.getByText(`Born 02/03/${year - 35}`)).toBeVisible();
  await expect(page.getByText('Disabled', { exact: true })).toHaveCount(2);
  expect(await call(page, 'GET', '/user/current')).toMatchObject({
    firstName: 'Łucja',
    phoneNumber: '555 0100',
    notificationsEnabled: false,
    notificationTime: '18:00',
    timeZone: 'Europe/Warsaw',
    writingStyle: 'third-person',
    autoChapterGen: false,
  });
  await page.getByRole('link', { name: 'Home', exact: true }).click();
  await expect(page.getByText('2 life stages are hidden')).toBeVisible();
});

test('a password change names each mistake in turn', async ({ page, expectFailure }) => {
  expectFailure(/(400|502).*change-password/);
  const { email } = await signUp(page);
  await page.goto('/profile');
  const problem = page.getByRole('alert');
  await submit(page, { 'New Password': 'short' });
  await expect(problem).toHaveText(/Missing Information.*Please fill in all password fields/);
  await submit(page, { 'Current Password': 'not this one', 'Confirm New Password': 'quince in october' });
  await expect(problem).toHaveText(/Password Too Short.*New password must be at least 8 characters/);
  await submit(page, { 'New Password': 'quince in november' });
  await expect(problem).toHaveText(/Passwords Don't Match.*New password and confirmation must match/);
  await submit(page, { 'New Password': 'quince in october' });
  await expect(problem).toContainText('Password Change Failed');
  await failOnce(page, '/user/change-password');
  await submit(page, { 'Current Password': PASSWORD });
  await expect(problem).toContainText('Failed to change password. Please check your current password.');
  await button(page, 'Change Password').click();
  await expect(page.getByRole('main').getByText('Password Updated')).toBeVisible();
  await expect(page.getByLabel('Current Password', { exact: true })).toBeEmpty();
  await call(page, 'POST', '/login', { email, password: 'quince in october' });
});

test('a new address takes effect when she presses the button behind its link', async ({ page }) => {
  const { email } = await signUp(page);
  const next = newEmail();
  await page.goto('/profile');
  await button(page, 'Send the Link Again').click();
  await expect(page.getByText(`We have sent a new link to ${email}`)).toBeVisible();
  await page.goto((await mailTo(page, email, /confirm/i)).link);
  await button(page, 'Confirm My Address').click();
  await page.getByRole('link', { name: 'Profile', exact: true }).click();
  await submit(page, { 'New Email Address': next, 'Your Password': PASSWORD });
  await page.goto((await mailTo(page, next)).link);
  await expect(button(page, 'Confirm My Address')).toBeVisible();
  await expectAccessible(page);
  expect((await call(page, 'GET', '/user/current')).email).toBe(email);
  await button(page, 'Confirm My Address').press('Enter');
  await expect(page.getByRole('heading', { name: 'Address Confirmed' })).toBeFocused();
  await page.getByRole('link', { name: 'Profile', exact: true }).click();
  await expect(page.getByText(next, { exact: true })).toBeVisible();
  await expect(page.getByText('Please confirm your email address')).toBeHidden();
});

test('she exports everything, then deletes her account and what this device holds', async ({ page, expectFailure }) => {
  expectFailure(/400.*user\/delete|401.*login/);
  const { id, email } = await signUp(page);
  await fillStages(page, 1, ['childhood']);
  const onDevice = () => page.evaluate(() => Object.keys(localStorage).join());
  await page.goto('/responses');
  await button(page, 'Edit').click();
  await page.getByLabel('Your answer').fill('Words she never saved.');
  expect(await onDevice()).toContain(id);

  await page.getByRole('link', { name: 'Profile', exact: true }).click();
  const dialog = page.getByRole('dialog');
  await button(page, 'Export All My Data').click();
  const [file] = await Promise.all([page.waitForEvent('download'), submit(dialog, { 'Your Password': PASSWORD })]);
  expect(file.suggestedFilename()).toMatch(/\.zip$/);
  expect((await readFile(await file.path())).includes('on the harbor road')).toBe(true);

  await button(page, 'Delete My Account').click();
  await submit(dialog, { 'Your Password': 'not this one' });
  await expect(dialog.getByRole('alert')).toContainText('We could not delete your account');
  await expectAccessible(page);
  await submit(dialog, { 'Your Password': PASSWORD });
  await expect(page.getByText('Your account has been deleted')).toBeVisible();
  expect(await onDevice()).not.toContain(id);
  await logIn(page, email);
  await expect(page.getByRole('alert')).toContainText('Invalid email or password');
});

test('a failed upgrade is reported in the words of the server', async ({ page, expectFailure }) => {
  expectFailure(/503.*upgrade/);
  await signUp(page, 'storyteller');
  const json = { code: 'not_set_up', message: 'Buying is not set up.' };
  await page.route('**/api/user/upgrade', (route) => route.fulfill({ status: 503, json }));
  await page.goto('/profile');
  await page.getByRole('button', { name: 'Upgrade to Author' }).click();
  await expect(page.getByRole('alert')).toHaveText('Upgrade FailedBuying is not set up.');
  expectFailure(/ERR_FAILED.*upgrade/);
  await page.route('**/api/user/upgrade', (route) => route.abort());
  await page.getByRole('button', { name: 'Upgrade to Author' }).press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Upgrade FailedFailed to upgrade plan');
});
