import { expectAccessible } from './accessible';
import { button, call, expect, fillStages, signUp, test } from './fixtures';

test('Chapters shows how the writing is going, and says what went wrong', async ({ page, expectFailure }) => {
  expectFailure(/(403|500).*(autobiography|download)/);
  await signUp(page);
  // With one open stage, 25 answers are enough for the book.
  await call(page, 'PATCH', '/user/settings', {
    dateOfBirth: `${new Date().getFullYear() - 3}-01-01`,
    autoChapterGen: false,
  });
  await fillStages(page, 25, ['early-childhood']);
  const reply = (path, status, json) => page.route(`**/api${path}`, (route) => route.fulfill({ status, json }));
  const trouble = { code: 'server_error', message: 'The press is jammed.' };
  const problem = page.getByRole('alert');
  const generate = button(page, 'Generate Autobiography');
  await page.goto('/chapters');

  const message = 'Complete autobiography generation requires Author or Legacy subscription.';
  await reply('/autobiography/generate?*', 403, { code: 'subscription_required', message });
  await generate.click();
  await expect(problem).toHaveText(`Subscription Required${message}`);
  await reply('/autobiography/generate?*', 500, trouble);
  await generate.click();
  await expect(problem).toHaveText('Generation FailedThe press is jammed.');

  const writing = { status: 'writing', chaptersDone: 2, chaptersTotal: 7 };
  await reply('/autobiography', 200, writing);
  await reply('/autobiography/generate?*', 202, writing);
  await generate.click();
  await expect(page.getByRole('progressbar', { name: 'Chapters written' })).toHaveAttribute('aria-valuenow', '2');
  await expect(page.getByText('2 of 7 chapters written.')).toBeVisible();
  await expectAccessible(page);
  await reply('/autobiography', 200, { status: 'failed' });
  await expect(problem).toHaveText(/Generation Failed.*All your answers are safe/);

  await page.unrouteAll();
  await reply('/**/download/*', 500, trouble);
  await generate.click();
  const book = page.getByRole('dialog');
  await expect(book).toContainText('harbor road', { timeout: 90_000 });
  for (const format of ['pdf', 'word']) {
    await Promise.all([
      page.waitForResponse(`**/download/${format}?*`),
      book.getByRole('button', { name: `Download ${format}` }).click(),
    ]);
    await expect(book.getByRole('alert')).toContainText('Download FailedThe press is jammed.');
  }
  await page.keyboard.press('Escape');
  await button(page, 'Download Q&A for Early Childhood').click();
  await expect(problem).toHaveText('Download FailedThe press is jammed.');
});
