import { expectAccessible } from './accessible';
import { standInDictation, withoutDictation } from './dictation';
import {
  answerBox,
  button,
  call,
  expect,
  forgetSignIn,
  logIn,
  openQuestion,
  saveAnswer,
  savedTexts,
  signUp,
  test,
} from './fixtures';
import { takesOnDevice } from './on-device';

const recordings = (page) => call(page, 'GET', '/recordings');
const talkUntil = (page, seconds) =>
  expect
    .poll(async () => Number((await page.getByRole('timer').textContent()).slice(3)))
    .toBeGreaterThanOrEqual(seconds);

test('she pauses, resumes and saves, and her voice is kept with her words', async ({ page }) => {
  const voice = await standInDictation(page);
  await signUp(page);
  await page.goto('/');
  await button(page, 'Start Recording').click();
  await voice.say('we had a goat');
  await talkUntil(page, 2);
  await button(page, 'Pause').click();
  await expect(page.getByText('Paused')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Resume').click();
  await voice.say('he ate my hat');
  await talkUntil(page, 4);
  await button(page, 'Stop').click();
  await saveAnswer(page);

  expect(await savedTexts(page)).toEqual(['We had a goat.\n\nHe ate my hat.']);
  await expect.poll(() => recordings(page)).toMatchObject([{ status: 'complete', takeIds: { length: 2 } }]);
  expect((await recordings(page))[0].seconds).toBeGreaterThan(3);
});

test('with no dictation and no transcription she is told, and her voice waits for her to type', async ({ page }) => {
  await withoutDictation(page);
  await signUp(page);
  await page.goto('/');
  await button(page, 'Start Recording').click();
  await expect(page.getByRole('alert')).toContainText('Your voice is recorded and kept');
  await talkUntil(page, 2);
  await button(page, 'Stop').click();
  await expect(answerBox(page)).toBeFocused();
  await expect(page.getByText('Draft saved')).toBeVisible();

  await page.reload();
  await expect(page.getByRole('button', { name: 'Play' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Cancel').click();
  await button(page, 'Keep My Words').click();
  expect(await recordings(page)).toHaveLength(1);
  await button(page, 'Cancel').click();
  await button(page, 'Throw Them Away').click();
  await expect.poll(() => recordings(page)).toEqual([]);
});

test('what she said as her sign-in ran out never reaches another account, and goes by itself when she is back', async ({
  page,
  context,
  expectFailure,
}) => {
  expectFailure(/401/);
  const voice = await standInDictation(page);
  const mother = await signUp(page);
  await page.goto('/');
  await expect(button(page, 'Start Recording')).toBeVisible();
  await context.clearCookies();
  await signUp(page);

  await button(page, 'Start Recording').click();
  await voice.say('this is only mine');
  await talkUntil(page, 2);
  await button(page, 'Stop').click();
  await button(page, 'Done - Save Response').click();
  await expect(page.getByText('Your response is not saved yet')).toBeVisible();
  await expect(page.getByText('Your recording is kept on this device')).toBeVisible();

  await page.reload();
  await expect(button(page, 'Start Recording')).toBeVisible();
  expect([await savedTexts(page), await recordings(page)]).toEqual([[], []]);

  await forgetSignIn(page);
  await page.goto('/login');
  await logIn(page, mother.email);
  await expect(button(page, 'Start Recording')).toBeVisible();
  await expect.poll(() => savedTexts(page)).toEqual(['This is only mine.']);
  await expect.poll(() => recordings(page)).toHaveLength(1);
});

test('when the browser will store nothing she is told so, and the sound still arrives', async ({
  page,
  context,
  expectFailure,
}) => {
  expectFailure(/ERR_INTERNET_DISCONNECTED/);
  await standInDictation(page);
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await signUp(page);
  await openQuestion(page);
  await context.setOffline(true);
  await button(page, 'Start Recording').click();
  await expect(page.getByText('Not saved yet: please keep this page open', { exact: true })).toBeVisible();
  await button(page, 'Stop').click();
  await context.setOffline(false);
  await expect(page.getByText('Draft saved')).toBeVisible();
  expect(await recordings(page)).toHaveLength(1);
});

test('a take that never had sound is never mentioned to the server', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('denied', 'NotAllowedError'));
  });
  await signUp(page);
  const asked = [];
  page.on('request', (request) => request.url().includes('/api/takes/') && asked.push(request.url()));
  await page.goto('/');
  await button(page, 'Start Recording').click();
  await button(page, 'Cancel').press('Enter');
  await button(page, 'Start Recording').press('Enter');
  await answerBox(page).fill('I will type it, then.');
  await saveAnswer(page);

  await expect.poll(() => page.evaluate(takesOnDevice)).toBe(0);
  expect(asked).toEqual([]);
});

test('dictation comes back with the network, and marks what it missed', async ({ page, context, expectFailure }) => {
  expectFailure(/ERR_INTERNET_DISCONNECTED/);
  const voice = await standInDictation(page);
  await signUp(page);
  await openQuestion(page);
  await button(page, 'Start Recording').click();
  await voice.say('we had a goat');
  await context.setOffline(true);
  for (let tries = 0; tries < 3; tries++) await voice.fail('network');
  await expect(page.getByRole('alert')).toContainText('The connection has dropped');
  await context.setOffline(false);
  await voice.say('he ate my hat');
  await expect(page.getByText('The connection has dropped')).toBeHidden();
  await button(page, 'Stop').click();
  await expect(page.getByText('marks words that we missed')).toBeVisible();
  await saveAnswer(page);
  expect(await savedTexts(page)).toEqual(['We had a goat. […] He ate my hat.']);
});

test('she can keep a recording that has no words and go on, also after a reload', async ({ page }) => {
  await withoutDictation(page);
  await signUp(page);
  await openQuestion(page);
  const question = await page.getByRole('heading', { level: 4 }).textContent();
  await button(page, 'Start Recording').click();
  await talkUntil(page, 2);
  await button(page, 'Stop').click();
  await expect(button(page, 'Keep the Recording and Go On')).toBeVisible();
  await expect(page.getByText('Draft saved')).toBeVisible();
  await page.reload();
  await button(page, 'Keep the Recording and Go On').click();
  await expect(button(page, 'Start Recording')).toBeVisible();
  await expect(page.getByRole('heading', { level: 4 })).not.toHaveText(question);
  await page.goto('/responses');
  await expect(page.getByRole('article')).toContainText(question);
  await expect(button(page, 'Play')).toBeVisible();
});

test('she hears all of her recording before she saves it, even offline', async ({ page, context, expectFailure }) => {
  expectFailure(/ERR_INTERNET_DISCONNECTED/);
  const voice = await standInDictation(page);
  const playable = async () => {
    await button(page, 'Play').click();
    await button(page, 'Pause').click();
    return page.locator('audio').evaluate((audio) => audio.duration);
  };
  await signUp(page);
  await openQuestion(page);
  await context.setOffline(true);
  await button(page, 'Start Recording').click();
  await voice.say('we had a goat');
  await talkUntil(page, 3);
  await button(page, 'Stop').click();
  await expect.poll(playable).toBeGreaterThan(2);
  const first = await playable();

  await context.setOffline(false);
  await expect(page.getByText('Draft saved')).toBeVisible();
  await page.reload();
  await button(page, 'Add More by Speaking').click();
  await voice.say('he ate my hat');
  await talkUntil(page, Math.ceil(first) + 3);
  await button(page, 'Stop').click();
  await expect.poll(playable).toBeGreaterThan(first + 1.5);
});

test('words thrown away offline stay thrown away', async ({ page, context, expectFailure }) => {
  expectFailure(/ERR_INTERNET_DISCONNECTED/);
  const voice = await standInDictation(page);
  await signUp(page);
  await openQuestion(page);
  await button(page, 'Start Recording').click();
  await voice.say('this was a secret');
  await talkUntil(page, 2);
  await button(page, 'Stop').click();
  await expect(page.getByText('Draft saved')).toBeVisible();
  await context.setOffline(true);
  await button(page, 'Cancel').click();
  await button(page, 'Throw Them Away').click();
  await expect(button(page, 'Start Recording')).toBeVisible();
  await page.goto('about:blank');

  await context.setOffline(false);
  await openQuestion(page);
  await expect.poll(() => recordings(page)).toEqual([]);
  await page.reload();
  await expect(button(page, 'Start Recording')).toBeVisible();
  await expect(page.getByText('secret')).toBeHidden();
});
