import { gzipSync } from 'node:zlib';
import { expectAccessible } from './accessible';
import { noteArrivalsAtQuestion } from './arrivals';
import { standInDictation } from './dictation';
import {
  answerBox,
  button,
  call,
  expect,
  fillStages,
  question,
  saveAnswer,
  savedTexts,
  signUp,
  test,
  typeAnswer,
} from './fixtures';

test('a storyteller goes down the fixed list, and a skipped question waits', async ({ page }) => {
  await signUp(page, 'storyteller');
  const list = await call(page, 'GET', '/life-stages/childhood/questions');
  await page.goto('/');
  await page.getByRole('button', { name: /Childhood Ages 6-12/ }).click();
  await expect(question(page)).toHaveText(list[0].question);
  await button(page, 'Storytelling Tips').click();
  await expect(page.getByText('Ramble freely')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Skip Question').click();
  await expect(question(page)).toHaveText(list[1].question);
  await typeAnswer(page, '  We walked   to school.\n\nIt was two miles. ');
  await saveAnswer(page);
  await expect(question(page)).toHaveText(list[2].question);
  await page.reload();
  await expect(question(page)).toHaveText(list[2].question);
  expect(await savedTexts(page)).toEqual(['We walked to school.\n\nIt was two miles.']);
});

test('the interview offers another question on a skip, and a way on when that fails', async ({
  page,
  expectFailure,
}) => {
  expectFailure(/next-question/);
  await signUp(page);
  await page.goto('/');
  const first = await question(page).textContent();
  // A skip is retried by itself, so the failure has to last.
  let down = true;
  await page.route('**/next-question', (route) => (down ? route.abort() : route.fallback()));
  await button(page, 'Skip Question').click();
  await expect(page.getByRole('alert')).toContainText('We could not load your next question');
  down = false;
  await button(page, 'Try Again').click();
  await expect(question(page)).not.toHaveText(first);
});

test('the fiftieth answer completes the stage', async ({ page, expectFailure }) => {
  expectFailure(/400.*next-question/);
  await signUp(page);
  await fillStages(page, 49, ['early-childhood']);
  await page.goto('/?stage=early-childhood');
  await expect(page.getByText('Question 50 of 50 in this stage')).toBeVisible();
  await typeAnswer(page, 'That is all I remember of those years.');
  await saveAnswer(page);
  await expect(question(page)).toHaveText("Stage Complete! You've provided 50 answers for this life stage.");
  await expectAccessible(page);
});

test('a double click starts one recording, and her words are not thrown away unasked', async ({ page }) => {
  const voice = await standInDictation(page);
  await signUp(page);
  await page.goto('/');
  await button(page, 'Start Recording').dblclick();
  await voice.say('we had a goat called Bishop');
  await expectAccessible(page);
  await button(page, 'Stop').click();
  await button(page, 'Cancel').click();
  await expectAccessible(page);
  await button(page, 'Keep My Words').click();
  await button(page, 'Edit').click();
  await expect(answerBox(page)).toHaveValue('We had a goat called Bishop.');
  await button(page, 'Cancel').click();
  await button(page, 'Throw Them Away').click();
  await expect(button(page, 'Start Recording')).toBeFocused();
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('the second tap of a double tap does not press Stop', async ({ page }) => {
    await standInDictation(page);
    await signUp(page);
    await page.goto('/');
    // The taps are timed by their own stamps, not by how fast this machine delivers them.
    const timestamp = Date.now() / 1000;
    const browser = await page.context().newCDPSession(page);
    const tap = async (name, after, fromLeft) => {
      await button(page, name).scrollIntoViewIfNeeded();
      const { x, y } = await button(page, name).boundingBox();
      const touch = (type, touchPoints) =>
        browser.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: timestamp + after });
      await touch('touchStart', [{ x: x + fromLeft, y: y + 30 }]);
      await touch('touchEnd', []);
    };
    await tap('Start Recording', 0, 30);
    await tap('Stop', 0.4, 150);
    await expect(page.getByRole('timer')).not.toHaveText('00:00');
    await tap('Stop', 1, 30);
    await expect(page.getByRole('timer')).toBeHidden();
    await button(page, 'Done Editing').press('Enter');
    await expect(page.getByText('No transcript captured. You may want to try recording again.')).toBeVisible();
  });
});

test('when she cannot speak her answer, she is told why and can type it', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('denied', 'NotAllowedError'));
    Object.assign(window, { SpeechRecognition: undefined, webkitSpeechRecognition: undefined });
  });
  await signUp(page);
  await page.goto('/');
  await button(page, 'Start Recording').click();
  await expect(page.getByRole('alert')).toContainText('permission to use the microphone');

  await page.evaluate(() => Object.defineProperty(navigator, 'mediaDevices', { value: undefined }));
  await button(page, 'Start Recording').press('Enter');
  await expect(page.getByRole('alert')).toContainText('Speech recognition not supported');
  await expect(button(page, 'Done - Save Response')).toBeDisabled();
  await expectAccessible(page);
  await answerBox(page).fill('I will type it, then.');
  await saveAnswer(page);
});

for (const [language, start] of [
  ['en-US', 'Start Recording'],
  ['es-MX', 'Empezar a grabar'],
]) {
  test(`the first question needs at most 125 KB of gzipped JavaScript, all of it in one language: ${language}`, async ({
    page,
  }) => {
    await signUp(page);
    await call(page, 'PATCH', '/user/settings', { language });
    await page.addInitScript(noteArrivalsAtQuestion);
    await page.goto(`/?lang=${language.slice(0, 2)}`);
    await expect(question(page)).toBeVisible();
    const needed = (await page.evaluate(() => window.arrived)).filter((url) => url.endsWith('.js'));
    const scripts = await Promise.all(needed.map(async (url) => (await page.request.get(url)).body()));
    const bytes = scripts.reduce((sum, body) => sum + gzipSync(body).length, 0);
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThanOrEqual(125_000);
    expect(scripts.join('').match(/Start Recording|Empezar a grabar/g)).toEqual([start]);
  });
}
