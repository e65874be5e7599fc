import { answerBox, button, expect, question, savedNotice, signUp, test } from './fixtures';

// The network is not slowed but held, so whatever the screen shows meanwhile cannot have waited for it.
test('each tap is answered before the server is', async ({ page }) => {
  await signUp(page);
  await page.goto('/');
  await expect(question(page)).toBeVisible();
  let held = Promise.withResolvers();
  await page.route('**/api/**', async (route) => {
    await held.promise;
    await route.continue();
  });

  await button(page, 'Type Instead').click();
  await answerBox(page).fill('We lived by the sea.');
  await expect(page.getByText('Your words are kept on this device')).toBeVisible();
  await button(page, 'Done - Save Response').click();
  await expect(page.getByText('Saving your response...')).toBeVisible();
  await expect(savedNotice(page)).toBeHidden();
  held.resolve();
  await expect(page.getByText('Question #2')).toBeVisible();

  held = Promise.withResolvers();
  await button(page, 'Skip Question').press('Enter');
  await expect(page.getByText('Generating another question for you...')).toBeVisible();
  await page.getByRole('link', { name: 'Chapters' }).click();
  await expect(page.getByRole('heading', { name: 'Your Life Story Chapters' })).toBeVisible();
  held.resolve();
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});
