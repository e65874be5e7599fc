import { readFile } from 'node:fs/promises';
import { expectAccessible } from './accessible';
import { answerBox, button, call, expect, forgetSignIn, logIn, savedTexts, signUp, test } from './fixtures';

const CAFE = 'Aunt Łucja ran the <b>café</b> and gave us 10% off.';
const NETS = `${'My father mended nets on the quay, and I held the twine. '.repeat(12)}Then we went home.`;

async function tell(page, ...texts) {
  const questions = await call(page, 'GET', '/life-stages/childhood/questions');
  const answers = [];
  for (const [index, originalTranscript] of texts.entries()) {
    const questionId = questions[texts.length - index].id;
    answers.push(await call(page, 'POST', '/responses', { questionId, originalTranscript, recordingDuration: 65 }));
  }
  return answers;
}

test('she logs in, then reads, sorts, searches and exports her answers', async ({ page }) => {
  const { email } = await signUp(page);
  await tell(page, CAFE, NETS);
  await forgetSignIn(page);
  await page.goto('/responses');
  await expect(page.getByText('Please log in to view your responses')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('main').getByRole('link', { name: 'Log In' }).click();
  await logIn(page, email);

  const cards = page.getByRole('article');
  await expect(cards).toContainText(['mended nets', CAFE]);
  await expect(cards.first()).toContainText('Recorded 1:05');
  await expect(cards.first()).not.toContainText('Then we went home.');
  await expectAccessible(page);
  await button(page, 'View All').click();
  await expect(cards.first()).toContainText(NETS);
  await page.getByLabel('Sort').selectOption('Oldest first');
  await expect(cards).toContainText([CAFE, 'mended nets']);
  await page.getByLabel('Sort').selectOption('By question order');
  await expect(cards).toContainText(['mended nets', CAFE]);

  for (const phrase of ['LUCJA', '_', '%', 'x'.repeat(200)]) {
    await page.getByRole('searchbox').fill(phrase);
    if (CAFE.includes(phrase) || phrase === 'LUCJA') await expect(cards).toHaveText([/Łucja/]);
    else await expect(page.getByText('No responses match your search')).toBeVisible();
  }
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download Q&A for Childhood').click()]);
  expect(await readFile(await file.path(), 'utf8')).toContain(CAFE);

  await page.getByRole('searchbox').fill('cafe');
  await button(page, 'Teenage Years 0 matches').press('Enter');
  await expect(page.getByRole('heading', { name: 'Teenage Years' })).toBeFocused();
  await expect(page.getByText('Other stages have 1 match.')).toBeVisible();
  await page.getByRole('searchbox').clear();
  await expect(page.getByText('No responses found for this stage')).toBeVisible();
});

test('an edit outlasts a failed save, a reload and a change made elsewhere', async ({ page, expectFailure }) => {
  expectFailure(/\/api\/responses\//);
  await signUp(page);
  const [{ id }] = await tell(page, CAFE);
  await page.goto('/responses');
  await button(page, 'Edit').press('Enter');
  await expect(answerBox(page)).toBeFocused();
  await answerBox(page).fill('  ');
  await expect(button(page, 'Save')).toBeDisabled();
  await answerBox(page).fill('It was a bakery.');
  await button(page, 'Cancel').click();
  await button(page, 'Keep Editing').click();

  await page.route(`**/api/responses/${id}`, (route) => route.abort());
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('Your changes are not saved yet');
  await expectAccessible(page);
  await page.unrouteAll();
  await call(page, 'PATCH', `/responses/${id}`, { originalTranscript: 'It was on Mill Street.' });
  await page.reload();
  await expect(answerBox(page)).toHaveValue('It was a bakery.');

  await button(page, 'Save').click();
  await expect(page.getByText('There are two versions of this answer')).toBeVisible();
  await button(page, 'Keep Both').click();
  await expect(answerBox(page)).toBeFocused();
  await button(page, 'Save').click();
  await expect(button(page, 'Edit')).toBeFocused();
  expect(await savedTexts(page)).toEqual(['It was on Mill Street.\n\nIt was a bakery.']);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('bakery');
});

test('an answer is deleted only once she has confirmed it', async ({ page }) => {
  await signUp(page);
  await tell(page, CAFE, NETS);
  await page.goto('/responses');
  const remove = button(page.getByRole('article').filter({ hasText: CAFE }), 'Delete');
  await remove.press('Enter');
  await expect(page.getByRole('dialog')).toContainText(
    'Are you sure you want to delete this response? This action cannot be undone.',
  );
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(remove).toBeFocused();
  expect(await savedTexts(page)).toHaveLength(2);
  await remove.press('Enter');
  await button(page, 'Delete Response').press('Enter');
  await expect(page.getByRole('article')).toHaveCount(1);
  await expect(page.getByRole('heading', { name: 'Childhood', exact: true })).toBeFocused();
  expect(await savedTexts(page)).toEqual([NETS]);
});
