import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { toWav } from '../../web/features/answering/sound/wav';
import { startOpenAi } from '../stand-ins/openai';
import { expectAccessible } from './accessible';
import { button, call, expect, question, savedTexts, serveWith, signUp, test } from './fixtures';

const AUDIO = join(import.meta.dirname, '../../../shared/data/audio');
const MEMOIR =
  '# The Farm\n\nIn 1948 we we had <b>two</b> cows.\n\n# Leaving\n\nIn 1960 I left.\n\n# Notes\n\nBuy stamps.\n';

const file = (name, content, mimeType = 'application/octet-stream') => ({
  name,
  mimeType,
  buffer: Buffer.from(content),
});
const choose = (page, ...files) => page.locator('input[type=file]').setInputFiles(files);
const story = (page, number) => page.getByRole('group', { name: `Story ${number}` });
const added = (page, files = '1 file') => expect(page.getByText(`${files} added`)).toBeVisible({ timeout: 60_000 });

/** Seconds of a warbling tone and of silence, in turn. */
function tape(...lengths) {
  const stretches = lengths.map((seconds, at) =>
    Array.from({ length: seconds * 16_000 }, (_, n) => (at % 2 ? 0 : 8000 * Math.sin(n / 8) * Math.sin(n / 2000))),
  );
  return file('Grandpa.WAV', toWav(Int16Array.from(stretches.flat())));
}

async function open(page) {
  await signUp(page);
  await call(page, 'PATCH', '/user/settings', { dateOfBirth: '1940-03-01' });
  await page.goto('/');
  await page.getByRole('link', { name: 'Bring Writing, Tapes or Photos' }).click();
  await expect(page.getByRole('heading', { name: 'Bring What You Have' })).toBeVisible();
}

test('she sees what was found, changes it, adds it once, and takes it back with one press', async ({ page }) => {
  await open(page);
  await expectAccessible(page);
  await choose(page, file('budget.xlsx', 'PK'), file('Memoir.MD', MEMOIR), file('nothing.txt', ''));
  await expect(page.getByText('We cannot read this kind of file')).toBeVisible();
  await expect(page.getByText('This file is empty')).toBeVisible();
  await expect(story(page, 1).getByLabel('Chapter')).toHaveValue('childhood');
  await expect(story(page, 2).getByLabel('Chapter')).toHaveValue('young-adulthood');
  await story(page, 2).getByLabel('Title').fill('Leaving Home');
  await story(page, 2).getByLabel('Chapter').selectOption('Teenage Years');
  await button(story(page, 3), 'Leave It Out').click();
  await expectAccessible(page);

  await page.reload();
  await expect(story(page, 2).getByLabel('Title')).toHaveValue('Leaving Home');
  await button(page, 'Add to My Book').click();
  await added(page);
  await expectAccessible(page);
  expect((await call(page, 'GET', '/book')).chapters).toMatchObject([
    { id: 'childhood', stories: [{ title: 'The Farm', paragraphs: [{ text: 'In 1948 we we had <b>two</b> cows.' }] }] },
    { id: 'teenage-years', stories: [{ title: 'Leaving Home' }] },
  ]);

  await choose(page, file('Copy of Memoir.md', MEMOIR));
  await expect(page.getByText('Copy of Memoir.md is already here')).toBeVisible();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download the Original' }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toBe(MEMOIR);
  await page.getByRole('button', { name: 'Take Back' }).click();
  await expect(page.getByRole('heading', { name: 'Brought So Far' })).toBeHidden();
  expect(await savedTexts(page)).toEqual([]);
});

test('an import that loses the network says so, and goes on by itself on her next visit', async ({
  page,
  expectFailure,
}) => {
  expectFailure(/imports/);
  await open(page);
  const stories = Array.from({ length: 50 }, (_, at) => `Story number ${at} is told here.`);
  await choose(page, file('long.md', stories.map((text, at) => `# Part ${at}\n\n${text}`).join('\n\n')));
  let sent = 0;
  await page.route('**/api/imports/*/stories', (route) => (sent++ === 0 ? route.fallback() : route.abort()));
  await button(page, 'Add to My Book').click();
  await expect(page.getByText('long.md is not all in yet')).toBeVisible();
  await expectAccessible(page);
  expect(await savedTexts(page)).toEqual(stories.slice(0, 40));

  await page.unroute('**/api/imports/*/stories');
  await page.reload();
  await added(page);
  expect(await savedTexts(page)).toEqual(stories);
});

test('an import goes on from another device as she began it', async ({ page, context, browser, expectFailure }) => {
  expectFailure(/imports/);
  await open(page);
  await choose(page, file('Memoir.md', MEMOIR));
  await page.getByLabel('Who it’s for').selectOption('private');
  await story(page, 2).getByLabel('Title').fill('Leaving Home');
  await button(story(page, 3), 'Leave It Out').click();
  await page.route('**/api/imports/*/stories', (route) => route.abort());
  await button(page, 'Add to My Book').click();
  await expect(page.getByText('Memoir.md is not all in yet')).toBeVisible();

  const device = await browser.newContext();
  await device.addCookies(await context.cookies());
  const other = await device.newPage();
  await other.goto(page.url());
  await expect(other.getByText('Choose the same file again')).toBeVisible();
  await choose(other, file('Memoir.md', MEMOIR));
  await added(other);
  await device.close();
  expect(await call(page, 'GET', '/user/responses')).toMatchObject([
    { questionText: 'The Farm', visibility: 'private' },
    { questionText: 'Leaving Home', visibility: 'private' },
  ]);
});

test('pasted text comes in, her later work is not taken back unasked, and deleting offers the original', async ({
  page,
  expectFailure,
}) => {
  expectFailure(/409.*imports/);
  await open(page);
  await button(page, 'Paste Text').click();
  await page.getByLabel('Paste the writing here').fill('We kept hens.');
  await button(page, 'Use This Text').click();
  await button(page, 'Add to My Book').click();
  await added(page);
  const [{ id }] = await call(page, 'GET', '/user/responses');
  await call(page, 'PATCH', `/responses/${id}`, { originalTranscript: 'We kept geese.' });
  await button(page, 'Take It All Back').click();
  await expect(page.getByText('You have worked on this since')).toBeVisible();
  expect(await savedTexts(page)).toEqual(['We kept geese.']);

  await page.goto('/responses');
  await expect(page.getByText('We kept geese.')).toBeVisible();
  await button(page, 'Delete').click();
  await page.getByLabel('Erase the original too: Pasted text.txt').check();
  await expectAccessible(page);
  await button(page, 'Delete Response').click();
  await expect.poll(() => call(page, 'GET', '/imports')).toMatchObject([{ hasOriginal: false, stories: [] }]);
});

test('photos wait in the tray, and become a question, a story’s picture or the album', async ({ page }) => {
  await open(page);
  await call(page, 'POST', '/responses', { stageId: 'childhood', title: 'Hens', originalTranscript: 'We kept hens.' });
  const photos = [];
  for (const width of [200, 210, 220])
    photos.push(file(`${width}.png`, await page.screenshot({ clip: { x: 0, y: 0, width, height: 150 } })));
  await choose(page, ...photos);
  await expect(page.getByText('3 photos, for the tray')).toBeVisible();
  await button(page, 'Add to My Book').click();
  await added(page, '3 files');
  const photo = (number) => page.getByRole('figure', { name: `Photo ${number}` });
  await button(photo(1), 'Ask Me About It').click();
  await expect(photo(1)).toContainText('Among your questions');
  await button(photo(2), 'Put in the Album').click();
  await expect(photo(2)).toContainText('In your album');
  await expectAccessible(page);
  await button(photo(3), 'Add to a Story').click();
  await button(page, 'Add the Photo').click();
  await expect(photo(3)).toBeHidden();

  expect((await call(page, 'GET', '/book')).chapters[0].stories[0].photos).toMatchObject([{ width: 220 }]);
  await page.goto('/');
  await expect(question(page)).toHaveText('Who is in this picture?');
});

for (const name of [
  'jfk.mp3',
  'jfk.m4a',
  'jfk.wav',
  'librivox-0870.wav',
  'librivox-0890.wav',
  'fountain-hughes-1949.mp3',
]) {
  test(`${name} is kept as one story with all its sound`, async ({ page }) => {
    test.skip(!existsSync(AUDIO), 'The sample recordings are not in ../shared.');
    const seconds = { jfk: 11, 'librivox-0870': 7.1, 'librivox-0890': 5.3, 'fountain-hughes-1949': 116 }[
      name.slice(0, -4)
    ];
    await open(page);
    await choose(page, file(name, readFileSync(join(AUDIO, name))));
    await button(page, 'Add to My Book').click({ timeout: 60_000 });
    await added(page);
    await expect(page.getByText('this site does not write recordings down')).toBeVisible();
    expect(await call(page, 'GET', '/recordings')).toMatchObject([{ seconds: expect.closeTo(seconds, 0) }]);
  });
}

test('a browser with no streaming decoder still takes a short MP3', async ({ page }) => {
  test.skip(!existsSync(AUDIO), 'The sample recordings are not in ../shared.');
  await page.addInitScript(() => delete window.AudioDecoder);
  await open(page);
  await choose(page, file('cut.mp3', 'not sound at all'), file('jfk.mp3', readFileSync(join(AUDIO, 'jfk.mp3'))));
  await expect(page.getByText('We could not open it as a recording')).toBeVisible();
  await button(page, 'Add to My Book').click();
  await added(page);
  expect(await call(page, 'GET', '/recordings')).toMatchObject([{ seconds: expect.closeTo(11, 0) }]);
});

const transcribing = test.extend({
  baseURL: async ({ browserName: _ }, use) => {
    const heard = ['Where were you born? On a farm in Ohio.', 'Later we moved to town.'];
    const whisper = await startOpenAi({ transcribe: () => heard.shift() });
    await serveWith(whisper, use);
  },
});

transcribing(
  'a tape is parted at its long pauses and written down, and she strikes out the interviewer',
  async ({ page }) => {
    await signUp(page);
    await page.goto('/bring');
    await choose(page, tape(8, 10, 6, 8, 6));
    await expect(page.getByText('We found 3 stories.')).toBeVisible();
    await button(story(page, 3), 'Join to the One Before').click();
    await expect(story(page, 2)).toContainText('From 00:16 to 00:38');
    await button(story(page, 1), 'Listen to It').click();
    await expectAccessible(page);
    await button(page, 'Add to My Book').click();
    await added(page);

    const strike = button(page, 'Strike Out Someone Else’s Words');
    await expect(strike).toHaveCount(2, { timeout: 60_000 });
    const recordings = await call(page, 'GET', '/recordings');
    expect(recordings.map(({ seconds }) => seconds)).toEqual([expect.closeTo(9.5, 0), expect.closeTo(21.5, 0)]);
    await strike.nth(recordings.findIndex(({ transcript }) => transcript.startsWith('Where'))).click();
    await page.getByLabel('Where were you born?').check();
    await expectAccessible(page);
    await button(page, 'Save My Story').click();
    await expect
      .poll(async () => (await savedTexts(page)).toSorted())
      .toEqual(['Later we moved to town.', 'On a farm in Ohio.']);
  },
);
