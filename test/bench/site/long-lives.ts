// What reads a whole life, at a usual length, at ten times it, and at the stated limit.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { MAX_STORY_CHARACTERS } from '../../../schema/limits.ts';
import { STAGE_IDS } from '../../../schema/stages.ts';
import { ADMIN_TOKEN } from '../../server.ts';
import { Site } from '../../site.ts';
import { round } from '../meters.ts';
import { passageAt, register, WHOLE_LIFE } from './authors.ts';

const USUAL = Array.from({ length: WHOLE_LIFE }, (_, turn) => passageAt(turn).length + 2).reduce((a, b) => a + b);
const SIZES = { usual: 1, 'ten times': 10, limit: (0.995 * MAX_STORY_CHARACTERS) / USUAL };
const PASSWORD = 'plum jam in august';
const LIMIT_MB = 100;
// D1 and R2 run in the same process here, so its memory says little of the worker's. Instead V8 ends the process if the
// worker's heap passes this. Buffers are not in the heap, so the file's size is added: twice if it was sent with its
// length, since it was then joined from its parts.
const HEAP_MB = 72;
const HELD_WHOLE = { PDF: 'PDF', Word: 'Word', archive: 'PDF', export: 'PDF' };

async function tellLife(site, times) {
  const author = await register(site, { autoChapterGen: false, notificationsEnabled: false }, PASSWORD);
  let turn = 0;
  for (const stageId of STAGE_IDS) {
    for (const { id } of await author.call('GET', `/life-stages/${stageId}/questions`)) {
      const passages = Array.from({ length: Math.ceil(times) }, (_, more) =>
        passageAt((turn + 37 * more) % WHOLE_LIFE),
      );
      const text = passages.join('\n\n');
      const originalTranscript = text.slice(0, (text.length * times) / Math.ceil(times));
      await author.call('POST', '/responses', { questionId: id, originalTranscript, writeId: randomUUID() });
      turn++;
    }
  }
  return author;
}

function jobs(author) {
  const read = async (path, init = {}, more = {}) => {
    const headers = { ...more, cookie: author.cookie, authorization: `Bearer ${ADMIN_TOKEN}` };
    const reply = await fetch(`${author.address}/api${path}`, { ...init, headers });
    if (!reply.ok) throw new Error(`${path}: ${reply.status} ${await reply.text()}`);
    return reply;
  };
  const fetchAll = async (path, init) => (await (await read(path, init)).blob()).size;
  const buffersFor = async (path) => {
    const reply = await read(path, {}, { 'accept-encoding': 'identity' });
    return (await reply.blob()).size * (reply.headers.has('content-length') ? 2 : 1);
  };
  const post = (body) => ({ method: 'POST', body: JSON.stringify(body) });
  return {
    reader: () => fetchAll('/book'),
    PDF: () => buffersFor('/autobiography/download/pdf'),
    Word: () => buffersFor('/autobiography/download/word'),
    archive: () => fetchAll('/book/archive'),
    export: () => fetchAll('/user/export', post({ password: PASSWORD })),
    async 'name correction'() {
      const names = { from: 'Harriet', to: 'Harriett' };
      const places = await (await read('/names/places', post(names))).json();
      await fetchAll('/names/corrections', post({ ...names, places }));
    },
    async backup() {
      for (let next = ''; next !== null; )
        ({ next = null } = await (await read(`/admin/backup/tables/answers${next && `?after=${next}`}`)).json());
    },
  };
}

export async function measure(folder) {
  const [table, targets] = [{}, []];
  process.env.MINIFLARE_WORKERD_V8_FLAGS = `--max-old-space-size=${process.env.BENCH_HEAP ?? HEAP_MB} --max-semi-space-size=2`;
  for (const [size, times] of Object.entries(SIZES)) {
    if (process.env.BENCH_SIZE && size !== process.env.BENCH_SIZE) continue;
    await using site = await new Site(join(folder, size)).start();
    const author = await tellLife(site, times);
    const bytes = {};
    for (const [name, job] of Object.entries(jobs(author))) {
      const start = performance.now();
      bytes[name] = await job().catch(async (error) => {
        console.error(
          `${name}, ${size}: ${site.output().match(/.*(out of memory|heap limit).*/i)?.[0] ?? error.message}`,
        );
        await site.stop();
        await site.start();
        return Infinity;
      });
      const seconds = bytes[name] === Infinity ? Infinity : round((performance.now() - start) / 1000);
      table[name] = { ...table[name], [size]: seconds };
      const most = seconds === Infinity ? Infinity : HEAP_MB + (bytes[HELD_WHOLE[name]] ?? 0) / 1e6;
      targets.push({ name: `${name}, ${size}, MB at most`, value: most, limit: LIMIT_MB });
      const growth = seconds / table[name].usual / times;
      if (times > 1)
        targets.push({ name: `${name}, ${size}, time for each word to a usual life's`, value: growth, limit: 1.2 });
    }
  }
  delete process.env.MINIFLARE_WORKERD_V8_FLAGS;
  console.log('Seconds:');
  console.table(table);
  return targets;
}
