import { env } from 'cloudflare:workers';
import { runCron } from '../../worker/flows/cron';
import { openServices } from '../../worker/platform/services';
import { bankQuestions } from '../../worker/questions/bank/bank';
import { silence } from '../../worker/recordings/mp3';
import { newAuthor, services } from './client';

/** MP3 frames, each marked with its number so that its place can be checked. */
export function frames(count, first = 1) {
  return silence(0, count * 144).map((byte, at) => (at % 144 < 4 ? byte : first + Math.floor(at / 144)));
}

/** A tone, as the recorder would send it. */
export function wav({ seconds = 1, level = 3000, rate = 16_000 } = {}) {
  const samples = new Int16Array(seconds * rate).map((_, at) => level * Math.sin(at / 10));
  const header = Buffer.from('RIFF....WAVEfmt ....................data....');
  const fields = {
    4: 36 + samples.byteLength,
    16: 16,
    20: 0x10001,
    24: rate,
    28: rate * 2,
    32: 0x100002,
    40: samples.byteLength,
  };
  for (const [at, value] of Object.entries(fields)) header.writeUInt32LE(value, Number(at));
  return Buffer.concat([header, new Uint8Array(samples.buffer)]);
}

/** An author on a deployment whose Workers AI is `run`. `cron(ms)` runs the cron that far in the future. */
export async function newSpeaker(run?, settings = {}) {
  const author = await newAuthor();
  // Or the cron, at some hours of the day, would ask `run` for a reminder's question.
  await author.ok('PATCH', '/api/user/settings', { notificationsEnabled: false });
  author.env = { ...env, LOCAL: undefined, AI_PROVIDER: 'workers-ai', AI: { run }, ...settings };
  const cron = (ms) => runCron({ ...openServices(author.env), now: () => new Date(Date.now() + ms) });
  return Object.assign(author, { cron });
}

export async function newTake(author, { question = 0, startedAt = Date.now() - 1000, id = crypto.randomUUID() } = {}) {
  const path = `/api/takes/${id}`;
  const questionId = bankQuestions('childhood')[question].id;
  const { answerId } = await author.ok('PUT', path, { questionId, startedAt, authorId: author.id });
  const play = (headers?) => author.send('GET', `/api/responses/${answerId}/recording`, undefined, headers);
  return {
    id,
    path,
    questionId,
    answerId,
    play,
    heard: async () => (await play()).bytes(),
    sound: (frame, bytes) => author.ok('PUT', `${path}/sound/${frame * 144}`, bytes),
    phrase: async (start, body = wav()) =>
      (await author.ok('PUT', `${path}/phrases/${start}?end=${start + 1000}`, body)).text,
    handOver: (details = {}) => author.ok('POST', `${path}/hand-over`, { shown: '', ...details }),
    type: (text, status?) =>
      author.ok('PATCH', `/api/responses/${answerId}/autosave`, { originalTranscript: text, status }),
    answer: () => env.DB.prepare('select text, status from answers where id = ?').bind(answerId).first(),
    files: async (kind = '') =>
      (await services.files.list({ prefix: `authors/${author.id}/answers/${answerId}/takes/${id}/${kind}` })).objects,
  };
}
