// Fountain Hughes down a telephone line, beside the same recording brought as a file. Alone: npm run eval -- telephone
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ROOT } from '../../../cli/project';
import { startWhisper } from '../../../cli/whisper/whisper';
import { toWav } from '../../../web/features/answering/sound/wav';
import { encodePart } from '../../../web/features/bring/recording/listen';
import { ensurePeers } from '../../programs';
import { startServer } from '../../server';
import { CACHE, digest, realRecordings } from './readings';
import { plainWords, wordErrors } from './scores';
import { RATE } from './sound';
import { newAuthor } from './telling';

const FILE = 'fountain-hughes-1949.mp3';
const PATIENCE = { timeout: 900_000, interval: 2000 };

/** 300 to 3,400 Hz, at 8 kHz, through mu-law and back. */
function downTheLine(samples) {
  const ffmpeg = (words, input) =>
    execFileSync('ffmpeg', `-v error ${words}`.split(' '), { input, maxBuffer: 2 ** 30 });
  const band = 'highpass=300,highpass=300,lowpass=3400,lowpass=3400';
  const line = ffmpeg(`-f f32le -ar ${RATE} -i - -af ${band} -ar 8000 -f mulaw -`, Buffer.from(samples.buffer));
  return toWav(new Int16Array(new Uint8Array(ffmpeg('-f mulaw -ar 8000 -i - -f s16le -', line)).buffer), 8000);
}

/** Her one answer, once it has all its words. */
async function answerOf(author, meanwhile = async () => {}) {
  const isWhole = async () => {
    await meanwhile();
    const [recording] = await author.call('GET', '/api/recordings');
    return recording?.waiting === 0 && recording.status !== 'recording';
  };
  await expect.poll(isWhole, PATIENCE).toBe(true);
  const [answer, ...others] = await author.call('GET', '/api/user/responses');
  expect(others).toEqual([]);
  const [{ seconds }] = await author.call('GET', '/api/recordings');
  return { text: answer.originalTranscript, seconds };
}

async function tellByTelephone(author, wav) {
  await author.call('PUT', '/api/phone', { phoneNumber: '(202) 555-0149', days: [], hour: 10 });
  await author.call('POST', '/api/phone/calls');
  const [{ sid }] = await author.call('GET', '/api/dev/phone/calls');
  const call = `/api/dev/phone/calls/${sid}`;
  const follow = ({ twiml }, attribute, fields) => {
    const url = twiml.match(new RegExp(` ${attribute}="([^"]+)"`))[1].replaceAll('&amp;', '&');
    return author.call('POST', `${call}/callbacks`, { url, fields });
  };
  const question = await follow(await author.call('POST', `${call}/answer`), 'action', { Digits: '1' });
  const recording = await (await author.send('POST', `${call}/recordings`, wav)).json();
  await follow(question, 'action', { ...recording, Digits: 'hangup' });
  await follow(question, 'recordingStatusCallback', { ...recording, RecordingStatus: 'completed' });
  await author.call('POST', `${call}/end`, { status: 'completed' });
  return answerOf(author);
}

/** As one story, which the server cuts into phrases as it does a call's. */
async function bringAsFile(author, samples) {
  const brought = `/api/imports/${digest(FILE).padEnd(24, '0')}`;
  const original = readFileSync(join(ROOT, '../shared/data/audio', FILE));
  await author.call('PUT', brought, { name: FILE, kind: 'recording', bytes: original.length, batch: 'hughes' });
  expect((await author.send('PUT', `${brought}/original/0`, original)).status).toBe(200);
  await author.call('PUT', `${brought}/stories/0`, { title: 'An interview', stageId: 'childhood' });
  const sound = {
    async *read() {
      for (let at = 0; at < samples.length; at += RATE) {
        yield { at: at / RATE, sampleRate: RATE, samples: samples.subarray(at, at + RATE) };
      }
    },
  };
  let offset = 0;
  for await (const piece of encodePart(sound, { start: 0, end: samples.length / RATE }, () => {})) {
    expect((await author.send('PUT', `${brought}/stories/0/sound/${offset}`, piece)).status).toBe(200);
    offset += piece.size;
  }
  await author.call('POST', `${brought}/stories/0/end`);
  await author.call('POST', `${brought}/finish`);
  return answerOf(author, () => author.call('POST', `${brought}/words`));
}

let whisper;
let server;

beforeAll(async () => {
  ensurePeers();
  mkdirSync(CACHE, { recursive: true });
  whisper = await startWhisper(process.env.TRANSCRIPTION_MODEL || undefined);
  server = await startServer(whisper.settings);
  console.log(`Transcriber: ${whisper.settings.TRANSCRIPTION_MODEL}. Transcripts are left in .cache/speech.`);
}, 0);

afterAll(async () => {
  await server?.stop();
  writeFileSync(join(CACHE, 'telephone-server.log'), server?.output() ?? '');
  whisper?.stop();
});

test.for([
  ['telephone', (author, samples) => tellByTelephone(author, downTheLine(samples))],
  ['wide band', bringAsFile],
])('word errors: %s', async ([way, tell]) => {
  const [{ samples, text: said }] = realRecordings();
  const { text, seconds } = await tell(await newAuthor(server.address), samples);
  writeFileSync(join(CACHE, `${way}.txt`), text);
  const [words, errors] = [plainWords(said).length, wordErrors(said, text)];
  console.table({ [way]: { seconds, words, errors, 'per 100': Number(((100 * errors) / words).toFixed(1)) } });
  expect(Math.abs(seconds - samples.length / RATE)).toBeLessThan(1);
  expect(plainWords(text).join(' ')).toContain('never had no shoes');
});
