import { expectAccessible } from './accessible';
import { standInDictation } from './dictation';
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
  await page.addInitScript(() => {
    window.SpeechRecognition = undefined;
    window.webkitSpeechRecognition = undefined;
  });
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
  const { id } = await signUp(page);
  const asked = [];
  page.on('request', (request) => request.url().includes('/api/takes/') && asked.push(request.url()));
  await page.goto('/');
  await button(page, 'Start Recording').click();
  await button(page, 'Cancel').press('Enter');
  await button(page, 'Start Recording').press('Enter');
  await answerBox(page).fill('I will type it, then.');
  await saveAnswer(page);

  const takesOnDevice = (name) =>
    new Promise((resolve) => {
      indexedDB.open(name).onsuccess = ({ target: { result: db } }) => {
        db.transaction('takes').objectStore('takes').count().onsuccess = ({ target }) => resolve(target.result);
      };
    });
  await expect.poll(() => page.evaluate(takesOnDevice, `reminis:${id}`)).toBe(0);
  expect(asked).toEqual([]);
});
