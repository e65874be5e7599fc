import { expectAccessible } from './accessible';
import {
  answerBox,
  button,
  call,
  expect,
  logIn,
  question,
  routeOnce,
  saveAnswer,
  savedNotice,
  savedTexts,
  signUp,
  test,
  typeAnswer,
} from './fixtures';

const WORDS = 'My grandmother kept bees behind the chapel.';
const WRITES = /\/api\/(responses(\/draft|\/.+\/autosave)?|memoir\/respond)$/;

for (const plan of ['storyteller', 'author']) {
  test(`a draft comes back from the server after a reload (${plan})`, async ({ page }) => {
    await signUp(page, plan);
    await page.goto('/');
    await typeAnswer(page, WORDS);
    await expect(page.getByText('Draft saved')).toBeVisible();
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(WORDS);
    await page.reload();
    await expect(page.getByText('You had started on this one')).toBeVisible();
    await saveAnswer(page);
    expect(await savedTexts(page)).toEqual([WORDS]);
  });
}

test('a failed save keeps her words, through a reload too', async ({ page, expectFailure }) => {
  expectFailure(WRITES);
  await signUp(page);
  await page.route(WRITES, (route) => route.abort());
  await page.goto('/');
  await typeAnswer(page, WORDS);
  await button(page, 'Done - Save Response').click();
  await expect(page.getByRole('alert')).toContainText('Your response is not saved yet');
  await expect(page.getByRole('alert')).toContainText('Your words are kept on this device');
  await expect(answerBox(page)).toHaveValue(WORDS);
  await expect(savedNotice(page)).toBeHidden();

  await page.reload();
  await expect(page.getByText(WORDS)).toBeVisible();
  await page.unroute(WRITES);
  await saveAnswer(page);
  expect(await savedTexts(page)).toEqual([WORDS]);
});

test('a save whose reply is lost is sent again and counts once', async ({ page, expectFailure }) => {
  expectFailure(/respond$/);
  await signUp(page);
  await routeOnce(page, '**/respond', (route) => route.fetch().then(() => route.abort()));
  await page.goto('/');
  await typeAnswer(page, WORDS);
  await saveAnswer(page);
  expect(await savedTexts(page)).toEqual([WORDS]);
});

test('unsent words outlast her session, and wait for her alone', async ({ page, context, expectFailure }) => {
  expectFailure(/401/);
  const neighbor = await signUp(page);
  const { email } = await signUp(page);
  await page.goto('/');
  await expect(question(page)).toBeVisible();
  await context.clearCookies();
  await typeAnswer(page, WORDS);
  await button(page, 'Done - Save Response').click();
  await expect(page.getByRole('alert')).toContainText('Your response is not saved yet');
  await expect(answerBox(page)).toHaveValue(WORDS);
  await button(page, 'Log In Again').click();

  await logIn(page, neighbor.email);
  await expect(button(page, 'Start Recording')).toBeVisible();
  await expect(page.getByText(WORDS)).toBeHidden();
  await button(page, 'Sign Out').click();
  await page.getByRole('main').getByRole('link', { name: 'Log In' }).click();
  await logIn(page, email);
  await expect(page.getByText('Question #2')).toBeVisible();
  expect(await savedTexts(page)).toEqual([WORDS]);
});

test('when another device has answered too, she chooses what to keep', async ({ page, expectFailure }) => {
  expectFailure(/409/);
  await signUp(page, 'storyteller');
  const [first] = await call(page, 'GET', '/life-stages/early-childhood/questions');
  await page.goto('/');
  await button(page, 'Type Instead').click();
  await call(page, 'POST', '/responses', { questionId: first.id, originalTranscript: 'I was born in Cork.' });
  await answerBox(page).fill(WORDS);
  await expect(page.getByRole('alert')).toContainText('There are two versions of this answer');
  await expectAccessible(page);

  await page.reload();
  await expect(page.getByText('I was born in Cork.')).toBeVisible();
  await button(page, 'Keep Both').click();
  await saveAnswer(page);
  expect(await savedTexts(page)).toEqual([`I was born in Cork.\n\n${WORDS}`]);
});
