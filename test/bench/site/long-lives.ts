// What reads a whole life, at a usual length, at ten times it, and at the stated limit.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_STORY_CHARACTERS } from '../../../schema/limits.ts';
import { STAGE_IDS } from '../../../schema/stages.ts';
import { ADMIN_TOKEN } from '../../server.ts';
import { Site } from '../../site.ts';
import { peakGrowth, round } from '../meters.ts';
import { passageAt, register, WHOLE_LIFE } from './authors.ts';

const USUAL = Array.from({ length: WHOLE_LIFE }, (_, turn) => passageAt(turn).length + 2).reduce((a, b) => a + b);
const SIZES = { usual: 1, 'ten times': 10, limit: (0.995 * MAX_STORY_CHARACTERS) / USUAL };
const PASSWORD = 'plum jam in august';
const LIMIT_MB = 100;
// As in a Worker, garbage must be collected long before the machine's memory is short.
const SMALL_HEAP = '--max-old-space-size=128 --max-semi-space-size=2';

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
  const read = async (path, init = {}) => {
    const headers = { cookie: author.cookie, authorization: `Bearer ${ADMIN_TOKEN}` };
    const reply = await fetch(`${author.address}/api${path}`, { ...init, headers });
    if (!reply.ok) throw new Error(`${path}: ${reply.status} ${await reply.text()}`);
    return reply;
  };
  const fetchAll = async (path, init) => (await read(path, init)).body.pipeTo(new WritableStream());
  const post = (body) => ({ method: 'POST', body: JSON.stringify(body) });
  return {
    reader: () => fetchAll('/book'),
    PDF: () => fetchAll('/autobiography/download/pdf'),
    Word: () => fetchAll('/autobiography/download/word'),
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

function workerdOf(site) {
  const children = readFileSync(`/proc/${site.pid}/task/${site.pid}/children`, 'utf8').split(' ').filter(Boolean);
  return children.find((pid) => readFileSync(`/proc/${pid}/comm`, 'utf8').trim() === 'workerd');
}

export async function measure(folder) {
  const [table, targets] = [{}, []];
  process.env.MINIFLARE_WORKERD_V8_FLAGS = SMALL_HEAP;
  for (const [size, times] of Object.entries(SIZES)) {
    if (process.env.BENCH_SIZE && size !== process.env.BENCH_SIZE) continue;
    await using site = await new Site(join(folder, size)).start();
    const author = await tellLife(site, times);
    for (const [name, job] of Object.entries(jobs(author))) {
      await site.stop();
      await site.start();
      await author.call('GET', '/health');
      const start = performance.now();
      const megabytes = await peakGrowth(workerdOf(site), job).catch((error) => {
        console.error(`${name}, ${size}: ${error.message}`);
        return Infinity;
      });
      table[name] = {
        ...table[name],
        [`${size}, s`]: round((performance.now() - start) / 1000),
        [`${size}, MB`]: Math.round(megabytes),
      };
      const growth = table[name][`${size}, s`] / table[name]['usual, s'] / times;
      targets.push({ name: `${name}, ${size}, MB`, value: megabytes, limit: LIMIT_MB });
      if (times > 1)
        targets.push({ name: `${name}, ${size}, time for each word to a usual life's`, value: growth, limit: 1.2 });
    }
  }
  delete process.env.MINIFLARE_WORKERD_V8_FLAGS;
  console.table(table);
  return targets;
}
