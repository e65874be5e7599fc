// An hour's audiobook beside one of fifteen hours: the wait for the first byte, and the memory that sending it takes.
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { STAGE_IDS } from '../../../schema/stages.ts';
import { quiet, tellAloud } from '../../recorded.ts';
import { Site } from '../../site.ts';
import { median, peakGrowth, round } from '../meters.ts';
import { passageAt, register, WHOLE_LIFE } from './authors.ts';

const HOUR = 3600;
const TRIES = 21;
/** The last has its hours from more stories, not longer ones, so it also has more text to be put in order. */
const BOOKS = {
  '1 hour, 24 stories': { hours: 1, stories: 24 },
  '15 hours, 24 stories': { hours: 15, stories: 24 },
  '15 hours, 350 stories': { hours: 15, stories: WHOLE_LIFE },
};

async function record(site, { hours, stories }) {
  const author = await register(site, { autoChapterGen: false, notificationsEnabled: false });
  const send = async (method, path, body?) => {
    const headers = { cookie: author.cookie, 'content-type': 'application/json' };
    const sent = body instanceof Uint8Array ? body : JSON.stringify(body);
    const reply = await fetch(`${site.address}/api${path}`, { method, headers, body: sent });
    // A fast machine tells a whole life in less than the minute that the limit on changes counts.
    if (reply.status === 429 && method !== 'GET') {
      await sleep((await reply.json()).retryAfter * 1000);
      return send(method, path, body);
    }
    if (!reply.ok) throw new Error(`${method} ${path}: ${reply.status} ${await reply.text()}`);
    return reply;
  };
  const call = async (method, path, body?) => (await send(method, path, body)).json();
  const questions = await Promise.all(STAGE_IDS.map((id) => call('GET', `/life-stages/${id}/questions`)));
  const sound = quiet((hours * HOUR) / stories);
  for (const [turn, { id }] of questions.flat().slice(0, stories).entries())
    await tellAloud(call, author.id, { questionId: id, text: passageAt(turn), sound });
  return { open: (path = '') => send('GET', `/book/audiobook${path}`) };
}

function workerdUnder(pid) {
  if (readFileSync(`/proc/${pid}/comm`, 'utf8').trim() === 'workerd') return [pid];
  return readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean).flatMap(workerdUnder);
}

async function firstByte(open) {
  const start = performance.now();
  const reader = (await open()).body.getReader();
  await reader.read();
  const waited = performance.now() - start;
  await reader.cancel();
  return waited;
}

/** D1 and R2 run in the same process here, so this is more than the worker's own. */
async function download(open, path) {
  const [pid, other] = workerdUnder(process.pid);
  if (!pid || other) throw new Error('Expected one workerd process to measure.');
  // Forgets the high-water mark of earlier work.
  writeFileSync(`/proc/${pid}/clear_refs`, '5');
  let bytes = 0;
  const grown = await peakGrowth(pid, async () => {
    for await (const chunk of (await open(path)).body) bytes += chunk.length;
  });
  return { sent: round(bytes / 1e6), grown };
}

export async function measure(folder) {
  await using site = await new Site(folder).start();
  const books = [];
  for (const [name, size] of Object.entries(BOOKS)) books.push({ name, ...(await record(site, size)), waits: [] });
  // Memory that the uploads have freed would hide growth.
  await site.stop();
  await site.start();
  // In turns, so that a busy machine slows each alike.
  for (let turn = 0; turn < TRIES; turn++) for (const { open, waits } of books) waits.push(await firstByte(open));

  const [table, targets] = [{}, []];
  for (const { name, open, waits } of books) {
    const [mp3, zip] = [await download(open, ''), await download(open, '/zip')];
    table[name] = { 'first byte, ms': round(median(waits)), 'MP3, MB': mp3.sent, 'ZIP, MB': zip.sent };
    targets.push(
      { name: `${name}, MB of memory for the MP3`, value: mp3.grown, limit: 100 },
      { name: `${name}, MB of memory for the ZIP`, value: zip.grown, limit: 100 },
    );
  }
  console.table(table);
  const [short, ...longer] = books;
  for (const { name, waits } of longer)
    targets.push({ name: `${name}, first byte to an hour's`, value: median(waits) / median(short.waits), limit: 2 });
  return targets;
}
