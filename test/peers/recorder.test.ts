import { execFile, execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { chromium, expect as playwrightExpect } from '@playwright/test';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { button, call, openQuestion, savedTexts, signUp } from '../browser/fixtures';
import { takesOnDevice } from '../browser/on-device';
import { startServer } from '../server';
import { startOpenAi } from '../stand-ins/openai';

const AUDIO = join(import.meta.dirname, '../../../shared/data/audio');
/** pocketsphinx gets many words wrong, but hears these in the first of the two readings. */
const PHRASE = /leisure to consider/i;
const PATIENCE = { timeout: 120_000 };
const expectPage = playwrightExpect.configure(PATIENCE);

const folder = mkdtempSync(join(tmpdir(), 'reminis-recorder-'));
const microphone = join(folder, 'microphone.wav');
let openAi;
let server;

async function decode(bytes) {
  const file = join(folder, `${randomUUID()}.wav`);
  writeFileSync(file, bytes);
  const { stdout } = await promisify(execFile)('pocketsphinx_continuous', ['-infile', file, '-logfn', '/dev/null']);
  return stdout.replaceAll('\n', ' ').trim();
}

beforeAll(async () => {
  // Two readings, each followed by a pause: about 17 seconds, which Chromium plays round and round.
  const inputs = ['0870', '0890'].flatMap((name) => ['-i', join(AUDIO, `librivox-${name}.wav`)]);
  const filter = '[0]apad=pad_dur=2.5[a];[1]apad=pad_dur=2.5[b];[a][b]concat=v=0:a=1,adelay=1000';
  execFileSync('ffmpeg', ['-v', 'error', ...inputs, '-filter_complex', filter, microphone]);
  openAi = await startOpenAi({ transcribe: decode });
  server = await startServer({ AI_PROVIDER: 'openai', OPENAI_BASE_URL: openAi.url, OPENAI_API_KEY: openAi.apiKey });
});

afterAll(async () => {
  await server?.stop();
  await openAi?.stop();
  rmSync(folder, { recursive: true, force: true });
});

/** A browser with no dictation, whose profile outlasts it. */
async function openBrowser(profile, sound = microphone) {
  const context = await chromium.launchPersistentContext(join(folder, profile), {
    executablePath: process.env.CHROMIUM_PATH,
    baseURL: server.address,
    args: [
      '--use-fake-device-for-media-stream',
      '--use-fake-ui-for-media-stream',
      `--use-file-for-fake-audio-capture=${sound}`,
    ],
  });
  onTestFinished(() => context.close().catch(() => {}));
  await context.addInitScript(() => {
    window.SpeechRecognition = undefined;
    window.webkitSpeechRecognition = undefined;
  });
  return context.pages()[0];
}

/** Talks until the timer shows this many seconds, and returns what it shows. */
async function talkUntil(page, seconds) {
  const shown = await page.waitForFunction(
    (wanted) => {
      const now = Number(document.querySelector('[role=timer]')?.textContent.split(':')[1]);
      return now >= wanted && now;
    },
    seconds,
    PATIENCE,
  );
  return shown.jsonValue();
}

/** The length of her only recording, as ffprobe finds it. */
async function probe(page) {
  const [recording, ...others] = await call(page, 'GET', '/recordings');
  expect(others).toEqual([]);
  const file = join(folder, `${randomUUID()}.mp3`);
  writeFileSync(file, await (await page.request.get(`/api/responses/${recording.answerId}/recording`)).body());
  const words = ['-v', 'error', '-show_entries', 'format=format_name,duration', '-of', 'json', file];
  const { format } = JSON.parse(execFileSync('ffprobe', words, { encoding: 'utf8' }));
  expect(format.format_name).toBe('mp3');
  expect(Number(format.duration)).toBeCloseTo(recording.seconds, 0);
  return Number(format.duration);
}

test('killing the browser 20 seconds into an answer loses at most 2 seconds of sound and no finished phrase', async () => {
  const page = await openBrowser('killed');
  await signUp(page);
  await openQuestion(page);
  const cookies = await page.context().cookies();
  const session = await page.context().browser().newBrowserCDPSession();
  await button(page, 'Start Recording').click();
  await expectPage(page.getByText(PHRASE)).toBeVisible();
  // From here on only the device has what she says.
  await page.context().setOffline(true);
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const told = await talkUntil(page, 20);
  for (const { id } of processInfo.toSorted((a, b) => Number(a.type === 'browser') - Number(b.type === 'browser'))) {
    process.kill(id, 'SIGKILL');
  }
  await page
    .context()
    .close()
    .catch(() => {});

  const again = await openBrowser('killed');
  await again.context().addCookies(cookies);
  await again.goto('/');
  await expectPage(again.getByText('You had started on this one')).toBeVisible();
  await expectPage(again.getByText(PHRASE)).toBeVisible();
  await button(again, 'Done - Save Response').click();
  const secondReading = /selfish|rather cold/i;
  await expect.poll(() => savedTexts(again), PATIENCE).toEqual([expect.stringMatching(secondReading)]);
  const kept = await probe(again);
  console.log(`killed at ${told} s; ${kept} s of sound kept`);
  expect(kept).toBeGreaterThanOrEqual(told - 2);
});

test('an answer told offline, with no dictation, arrives once and whole when the network returns', async () => {
  const page = await openBrowser('offline');
  await signUp(page);
  await openQuestion(page);
  await page.context().setOffline(true);
  await button(page, 'Start Recording').click();
  const told = await talkUntil(page, 10);
  await button(page, 'Stop').click();
  await button(page, 'Done - Save Response').click();
  await expectPage(page.getByText('There is nothing more you need to do')).toBeVisible();
  await expectPage(page.getByText('Your words are kept on this device')).toBeVisible();
  expect(await savedTexts(page)).toEqual([]);

  await page.context().setOffline(false);
  await expectPage(page.getByText('Response recorded successfully!')).toBeVisible();
  await expect.poll(() => page.evaluate(takesOnDevice), PATIENCE).toBe(0);
  const [text, ...others] = await savedTexts(page);
  expect(others).toEqual([]);
  expect(text.match(new RegExp(PHRASE, 'gi'))).toHaveLength(1);
  expect(Math.abs((await probe(page)) - told)).toBeLessThan(2);
});

test('one press gives whole answers from a voice with pauses, and then a goodbye', async () => {
  // One answer with a pause to think in it, a long silence, and a second answer, over the sound of a room.
  const sitting = join(folder, 'sitting.wav');
  const inputs = ['0870', '0890', '0870'].flatMap((name) => ['-i', join(AUDIO, `librivox-${name}.wav`)]);
  const pauses =
    '[0]apad=pad_dur=3.5[a];[1]apad=pad_dur=17[b];[2]apad=pad_dur=70[c];[a][b][c]concat=n=3:v=0:a=1,adelay=4000[v]';
  const room = 'anoisesrc=a=0.002:c=pink:r=16000:seed=1[n];[v][n]amix=duration=first:normalize=0';
  execFileSync('ffmpeg', ['-v', 'error', ...inputs, '-filter_complex', `${pauses};${room}`, sitting]);
  const page = await openBrowser('sitting', `${sitting}%noloop`);
  await signUp(page);
  await page.addInitScript(() => {
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    window.streams = [];
    navigator.mediaDevices.getUserMedia = async (wanted) =>
      window.streams.at(window.streams.push(await open(wanted)) - 1);
  });
  await page.goto('/talk');
  await page.getByLabel('Time to think').selectOption('5');
  await button(page, 'Start Talking').click();

  await expectPage(page.getByRole('heading', { name: '2 stories added to your book' })).toBeVisible();
  const [first, second, ...others] = await savedTexts(page);
  expect(first).toMatch(/leisure to consider.*selfish/is);
  expect(second).toMatch(PHRASE);
  expect([second.match(/selfish/), others, await call(page, 'GET', '/responses/drafts')]).toEqual([null, [], []]);
  expect(await page.evaluate(() => window.streams.filter((stream) => stream.active).length)).toBe(0);
}, 240_000);
