import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { COVER_DESIGNS } from '../../schema/book';
import { PROSE } from '../sample-book';
import { ADMIN_TOKEN, startServer } from '../server';

const folder = mkdtempSync(join(tmpdir(), 'reminis-print-'));
const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: 'utf8' });
const PORTRAIT = join(import.meta.dirname, '../../../shared/data/photos/Portrait_6.jpg');
const TITLE = 'Eggs in My Hat: Eighty Years on the Harbor Road';
let server;
let cookie = '';
let photoId;

async function send(method, path, data?) {
  const reply = await fetch(`${server.address}/api${path}`, {
    method,
    headers: { cookie, origin: server.address, authorization: `Bearer ${ADMIN_TOKEN}` },
    body: data instanceof FormData ? data : JSON.stringify(data),
  });
  if (!reply.ok) throw new Error(`${method} ${path}: ${await reply.text()}`);
  cookie = reply.headers.getSetCookie()[0]?.split(';')[0] ?? cookie;
  return reply;
}
const call = async (method, path, data?) => (await send(method, path, data)).json();

/** Saves a file of the proof, checks it as a printer would, and gives its page count and size in inches. */
async function checked(proof, file, name, volume = 1) {
  writeFileSync(join(folder, name), await (await send('GET', `/print/proof/${proof.id}/${volume}/${file}`)).bytes());
  run('qpdf', '--check', name);
  const fonts = run('pdffonts', name).trim().split('\n').slice(2);
  expect(new Set(fonts.map((font) => font.split(/\s+/).at(-5)))).toEqual(new Set(['yes']));
  const [, pages, width, height] = run('pdfinfo', name).match(/Pages: +(\d+).*Page size: +([\d.]+) x ([\d.]+)/s);
  return { pages: Number(pages), width: width / 72, height: height / 72 };
}

const wordsIn = (name) =>
  [...run('pdftotext', '-bbox', name, '-').matchAll(/xMin="([\d.]+)".*?xMax="([\d.]+)".*?>(.*?)</g)].map(
    ([, left, right, text]) => ({ text, middle: (Number(left) + Number(right)) / 2 / 72 }),
  );

beforeAll(async () => {
  server = await startServer();
  const { codes } = await call('POST', '/admin/codes', { plan: 'legacy', kind: 'access' });
  const person = { firstName: 'Margaret', lastName: 'Okafor', email: 'm@example.com', password: 'plum jam in august' };
  await call('POST', '/register', { ...person, accessCode: codes[0] });
  const originalTranscript = `${PROSE}\n\n`.repeat(Math.floor(90_000 / PROSE.length));
  let answer;
  for (const { id } of (await call('GET', '/life-stages/childhood/questions')).slice(0, 3)) {
    answer = await call('POST', '/responses', { questionId: id, originalTranscript });
  }
  const form = new FormData();
  for (const [size, side] of Object.entries({ small: 640, full: 1800 })) {
    const scaled = [
      '-vf',
      `scale=${side}:${side}:force_original_aspect_ratio=decrease`,
      '-q:v',
      size === 'small' ? '14' : '4',
    ];
    form.set(size, new Blob([execFileSync('ffmpeg', ['-v', 'error', '-i', PORTRAIT, ...scaled, '-f', 'mjpeg', '-'])]));
  }
  photoId = (await call('POST', `/responses/${answer.id}/photos`, form)).id;
});

afterAll(async () => {
  await server?.stop();
  rmSync(folder, { recursive: true });
});

test.each(COVER_DESIGNS)(
  'the %s covers fit the pages, with the title on the spine and the photo at full size',
  async (design) => {
    for (const [binding, photo, margins, height] of [
      ['paperback', photoId, 12.25, 9.25],
      ['hardback', null, 13.75, 10.75],
    ]) {
      await call('PATCH', '/book', { title: TITLE, cover: { design, photoId: photo } });
      const proof = await call('GET', '/print/proof');
      const [{ pages }] = proof.volumes;
      expect(pages).toBeGreaterThan(140);
      expect(pages).toBeLessThanOrEqual(222);
      const hardSpine = [
        [168, 0.625],
        [194, 0.688],
        [222, 0.75],
      ].find(([last]) => pages <= last)[1];
      const width = margins + (binding === 'paperback' ? pages / 444 + 0.06 : hardSpine);
      const name = `${design}-${binding}.pdf`;
      expect(await checked(proof, binding, name)).toEqual({ pages: 1, width: expect.closeTo(width, 2), height });
      const onSpine = wordsIn(name).filter(({ middle }) => Math.abs(middle - width / 2) < 0.15);
      expect(onSpine.map(({ text }) => text).join(' ')).toContain(TITLE);
      expect(/ 1200 +1800 /.test(run('pdfimages', '-list', name))).toBe(photo !== null);
    }
  },
);

test('the interior has the page count that the spine was made for', async () => {
  const proof = await call('GET', '/print/proof');
  expect(await checked(proof, 'interior', 'pages.pdf')).toEqual({
    pages: proof.volumes[0].pages,
    width: 6.25,
    height: 9.25,
  });
});

test('a life too thick for one binding comes in two volumes, with every story once', async () => {
  const told = [];
  for (const stageId of ['teenage-years', 'young-adulthood', 'middle-years']) {
    for (const { id } of (await call('GET', `/life-stages/${stageId}/questions`)).slice(0, 5)) {
      told.push(`Story${told.length}Ends`);
      const originalTranscript = `${PROSE}\n\n`.repeat(Math.floor(90_000 / PROSE.length)) + told.at(-1);
      await call('POST', '/responses', { questionId: id, originalTranscript });
    }
  }
  const proof = await call('GET', '/print/proof');
  expect(proof.volumes).toHaveLength(2);
  const found = [];
  for (const { number, pages } of proof.volumes) {
    expect(pages).toBeLessThanOrEqual(798);
    expect(await checked(proof, 'interior', 'volume.pdf', number)).toMatchObject({ pages });
    run('pdftotext', 'volume.pdf');
    found.push(...readFileSync(join(folder, 'volume.txt'), 'utf8').match(/Story\d+Ends/g));
  }
  expect(found).toEqual(told);
});
