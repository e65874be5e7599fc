import { randomUUID } from 'node:crypto';
import { SOUND } from '../../schema/voice';
import { expectAccessible } from './accessible';
import { answerBox, button, call, expect, question, savedTexts, signUp, test } from './fixtures';

/** A silent frame is its header (MPEG-2 layer III, 48 kbit/s, 24 kHz, mono) and zeros. */
const FRAME = Buffer.concat([Buffer.from([0xff, 0xf3, 0x64, 0xc0])], SOUND.frameBytes);

async function record(page, author, seconds, originalTranscript) {
  const questions = await call(page, 'GET', '/life-stages/childhood/questions');
  const questionId = questions.find((one) => !one.answered).id;
  const take = `/takes/${randomUUID()}`;
  const sound = Buffer.alloc(seconds * SOUND.bytesPerSecond, FRAME);
  await call(page, 'PUT', take, { questionId, startedAt: Date.now(), authorId: author.id });
  await call(page, 'PUT', `${take}/sound/0`, sound, { 'content-type': SOUND.type });
  await call(page, 'POST', `${take}/hand-over`, { shown: '', done: false });
  if (originalTranscript) await call(page, 'POST', '/responses', { questionId, originalTranscript });
}

const audio = (page, name) => page.locator('audio').evaluate((element, key) => element[key], name);

test('she plays a recording, and finds her place by keyboard and by touch', async ({ page }) => {
  await record(page, await signUp(page), 60, 'We had a goat called Bishop.');
  await page.goto('/responses');
  await expect(page.getByText('0:00 / 1:00')).toBeVisible();
  const bar = page.getByRole('slider', { name: 'Place in the recording' });
  await bar.click();
  await bar.press('ArrowRight');
  await expect(page.getByText('0:35 / 1:00')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Play').click();
  await expect.poll(() => audio(page, 'currentTime')).toBeGreaterThan(35);
  expect(await page.locator('audio').evaluate(({ played }) => played.start(played.length - 1))).toBeCloseTo(35, 0);
  expect(await audio(page, 'duration')).toBeCloseTo(60, 0);
  await bar.press('End');
  await expect(page.getByText('1:00 / 1:00')).toBeVisible();
  await button(page, 'Play').click();
  await button(page, 'Pause').click();
  await expect(bar).toHaveValue(/^\d$/);
});

test('a recording that fails to load says so, and plays on the next press', async ({ page, expectFailure }) => {
  expectFailure(/recording\?/);
  await record(page, await signUp(page), 30, 'We had a goat called Bishop.');
  await page.route(/recording\?/, (route) => route.abort());
  await page.goto('/responses');
  await button(page, 'Play').click();
  await expect(page.getByText('We could not play this recording')).toBeVisible();
  await page.unrouteAll();
  await button(page, 'Play').click();
  await expect.poll(() => audio(page, 'currentTime')).toBeGreaterThan(0);
  await expect(page.getByText('We could not play this recording')).toBeHidden();
});

test('a draft with only sound is within reach, and typing its words finishes it', async ({ page }) => {
  await record(page, await signUp(page), 6);
  await page.goto('/responses');
  await expect(page.getByRole('article')).toContainText('0:00 / 0:06');
  await expectAccessible(page);
  await button(page, 'Finish This Answer').click();
  await answerBox(page).fill('He ate my hat.');
  await button(page, 'Save').click();
  await expect(page.getByRole('heading', { name: 'Not finished yet' })).toBeHidden();
  expect(await savedTexts(page)).toEqual(['He ate my hat.']);
  await expect(page.getByRole('article')).toContainText(/He ate my hat.*0:06/);
});

test('she sees that words are awaited, and then what was heard', async ({ page }) => {
  await record(page, await signUp(page), 6, 'We had a goat.');
  const [recording] = await call(page, 'GET', '/recordings');
  let progress = { waiting: 1 };
  await page.route('**/api/recordings', (route) => route.fulfill({ json: [{ ...recording, ...progress }] }));
  await page.goto('/responses');
  await expect(page.getByText('still being written down')).toBeVisible();
  await expect(button(page, 'What we heard')).toBeHidden();
  progress = { waiting: 0, heard: 'We had a <b>boat</b>.' };
  await button(page, 'What we heard').click();
  await expect(page.getByText('We had a <b>boat</b>.')).toBeVisible();
  await expect(page.getByText('still being written down')).toBeHidden();
});

test('the language she speaks is a setting', async ({ page }) => {
  await signUp(page);
  await page.goto('/profile');
  const language = page.getByLabel('The language you speak');
  await expect(language).toHaveValue('en-US');
  await expect(page.getByText('in English and Spanish only')).toBeVisible();
  await language.selectOption('Polish (Polski)');
  await button(page, 'Save All Settings').click();
  await expect(page.getByText('Your settings are saved.')).toBeVisible();
  await page.reload();
  await expect(language).toHaveValue('pl-PL');
});

test('the privacy page says that sound is kept, and who is sent it', async ({ page }) => {
  await page.goto('/privacy');
  await expect(page.getByRole('main')).toContainText(/keeps the recording.*does not send your recordings/);
  const json = { ...(await call(page, 'GET', '/site')), transcription: true, transcriber: 'OpenAI' };
  await page.route('**/api/site', (route) => route.fulfill({ json }));
  await page.reload();
  await expect(page.getByRole('main')).toContainText('sent in short pieces to OpenAI');
});

test('the question is read aloud until she leaves it', async ({ page }) => {
  // Headless Chromium has no voices.
  await page.addInitScript(() => {
    speechSynthesis.speak = (utterance) => Object.assign(window, { reading: utterance.text });
    speechSynthesis.cancel = () => Object.assign(window, { reading: null });
  });
  const reading = () => page.evaluate(() => window.reading);
  await signUp(page);
  await page.goto('/');
  await button(page, 'Read Aloud').click();
  await expect(button(page, 'Stop Reading')).toBeVisible();
  expect(await reading()).toBe(await question(page).textContent());
  await page.getByRole('link', { name: 'My Responses' }).click();
  await expect.poll(reading).toBeNull();
});
