// The three ways that a recording is written down: in the page, by the page's pipeline unpaced, and as a whole file.
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { MAX_SOUND_PIECE_BYTES } from '../../../schema/voice';
import { createPipeline } from '../../../web/features/answering/sound/pipeline';
import { withoutDictation } from '../../browser/dictation';
import { button, openQuestion } from '../../browser/fixtures';
import { takesOnDevice } from '../../browser/on-device';
import { ADMIN_TOKEN } from '../../server';
import { register } from '../interview';
import { CACHE, digest } from './readings';
import { RATE, writeWav } from './sound';

const PATIENCE = { timeout: 900_000 };

/** A new author for each recording, so that one's names are never hints for the next unless they are given here. */
export async function newAuthor(address, names = []) {
  const author = await register(address, ADMIN_TOKEN, { firstName: 'Ada', lastName: 'Example' });
  if (names.length > 0) {
    const originalTranscript = names.map((name) => `We often spoke of ${name}.`).join(' ');
    await author.call('POST', '/api/responses', { questionId: 'later-years.home-now', originalTranscript });
    await author.call('GET', '/api/names');
  }
  return author;
}

async function outcome(author) {
  const [recording] = await author.call('GET', '/api/recordings');
  const answer = (await author.call('GET', '/api/user/responses')).find(({ id }) => id === recording.answerId);
  const book = (await author.call('GET', '/api/book')).chapters
    .flatMap(({ stories }) => stories.flatMap(({ paragraphs }) => paragraphs))
    .filter(({ kind, sources }) => kind === 'text' && sources.includes(recording.answerId));
  return { ...recording, text: answer?.originalTranscript ?? '', book: book.map(({ text }) => text).join(' ') };
}

export async function tellUnpaced(author, samples) {
  const [frames, phrases, ignore] = [[], [], () => {}];
  const listener = { sound: (bytes) => frames.push(bytes), phrase: (phrase) => phrases.push(phrase) };
  const pipeline = createPipeline(RATE, { ...listener, speaking: ignore, level: ignore, silent: ignore });
  for (let at = 0; at < samples.length; at += 2048) pipeline.push(samples.subarray(at, at + 2048));
  pipeline.finish();

  const take = `/api/takes/${randomUUID()}`;
  await author.call('PUT', take, { questionId: 'childhood.chores', startedAt: Date.now(), authorId: author.id });
  const sound = Buffer.concat(frames);
  for (let at = 0; at < sound.length; at += MAX_SOUND_PIECE_BYTES) {
    await (await author.send('PUT', `${take}/sound/${at}`, sound.subarray(at, at + MAX_SOUND_PIECE_BYTES))).json();
  }
  for (const { start, end, wav } of phrases) {
    const { text } = await (await author.send('PUT', `${take}/phrases/${start}?end=${end}`, wav)).json();
    if (typeof text !== 'string') throw new Error('A phrase was not written down.');
  }
  await author.call('POST', `${take}/hand-over`, { shown: '', done: true, cut: true });
  return { ...(await outcome(author)), phrases: phrases.length };
}

/** In real time, with the recording as Chromium's microphone, no dictation, and no gain control, as in Safari. */
export async function tellInChromium(author, samples) {
  const file = writeWav(samples, join(CACHE, `${randomUUID()}.wav`));
  const microphone = ['device-for-media-stream', 'ui-for-media-stream'].map((name) => `--use-fake-${name}`);
  await using browser = await chromium.launch({
    executablePath: process.env.CHROMIUM_PATH,
    args: [...microphone, `--use-file-for-fake-audio-capture=${file}%noloop`],
  });
  const page = await browser.newPage({ baseURL: author.address, reducedMotion: 'reduce' });
  const [name, value] = author.cookie.split('=');
  await page.context().addCookies([{ name, value, url: author.address }]);
  await withoutDictation(page);
  await page.addInitScript(() => {
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = ({ audio }) => open({ audio: { ...audio, autoGainControl: false } });
  });
  await openQuestion(page);
  await button(page, 'Start Recording').click();
  await page.getByText('Listening', { exact: true }).waitFor();
  await page.waitForTimeout(1000 * (samples.length / RATE + 2));
  await button(page, 'Stop').click();
  await button(page, 'Done - Save Response').click();
  await page.getByText('Response recorded successfully!').waitFor(PATIENCE);
  const isWhole = async () => {
    const { waiting, text, transcript } = await outcome(author);
    return waiting === 0 && text === transcript;
  };
  // The page hands its take over only after it has sent the last phrase.
  await expect.poll(() => page.evaluate(takesOnDevice), PATIENCE).toBe(0);
  await expect.poll(isWhole, PATIENCE).toBe(true);
  rmSync(file);
  return outcome(author);
}

/** The model by itself, with its voice detector. Kept, since no change to Reminis can alter it. */
export async function hearWholeFile({ settings }, samples) {
  const kept = join(CACHE, `${digest(settings.TRANSCRIPTION_MODEL)}-${digest(Buffer.from(samples.buffer))}.txt`);
  if (existsSync(kept)) return readFileSync(kept, 'utf8');
  const body = new FormData();
  body.set('file', new File([readFileSync(writeWav(samples, join(CACHE, 'whole.wav')))], 'whole.wav'));
  body.set('language', 'en');
  const headers = { authorization: `Bearer ${settings.TRANSCRIPTION_API_KEY}` };
  const reply = await fetch(`${settings.TRANSCRIPTION_BASE_URL}/audio/transcriptions`, {
    method: 'POST',
    headers,
    body,
  });
  const { text } = await reply.json();
  writeFileSync(kept, text);
  return text;
}
