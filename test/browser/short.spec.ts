import { expectAccessible } from './accessible';
import { button, expect, question, signUp, test, typeAnswer } from './fixtures';

test('when time is short, one answer makes a small book and a skipped question can be gone back to', async ({
  page,
}) => {
  await signUp(page);
  await page.goto('/short');
  await expect(question(page)).toHaveText('Where in the world did your life begin?');
  await typeAnswer(page, 'I was born in Cork in 1941, in two rooms above a bakery.');
  await button(page, 'Done - Save Response').click();
  await expect(page.getByText('1 of 12 answered')).toBeVisible();
  await expect(question(page)).toContainText('your mother');
  await expect(question(page)).toBeFocused();
  await expect(page.getByRole('article')).toContainText('two rooms above a bakery');
  await expectAccessible(page);

  const download = page.waitForEvent('download');
  await button(page, 'Download PDF').click();
  expect((await download).suggestedFilename()).toBe('What_Matters_Most.pdf');

  for (let number = 2; number <= 12; number++) {
    await expect(page.getByText(`Question #${number}`)).toBeVisible();
    await button(page, 'Skip Question').press('Enter');
  }
  await button(page, 'Go Back to the 11 Questions I Skipped').press('Enter');
  await expect(question(page)).toContainText('your mother');
});
