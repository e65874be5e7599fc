import { expectAccessible } from './accessible';
import { button, expect, question, signUp, test } from './fixtures';

test('she rules a theme out from the question, and allows it again in her profile', async ({ page }) => {
  await signUp(page);
  await page.goto('/');
  const first = await question(page).textContent();
  await button(page, "Don't Ask Me About This").click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'The whole theme' }).click();
  await expect(question(page)).not.toHaveText(first);
  await page.getByRole('link', { name: 'Profile' }).click();
  await page.getByRole('button', { name: 'Allow Again' }).click();
  await expect(page.getByText('You have not ruled anything out.')).toBeVisible();
});
