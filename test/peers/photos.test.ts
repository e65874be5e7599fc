import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect as expectPage } from '@playwright/test';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { silence } from '../../worker/recordings/mp3';
import { button, call, fillStages, signUp } from '../browser/fixtures';
import { startServer } from '../server';

/** One upright picture, stored three ways round, each with the EXIF orientation that puts it right. */
const PHOTOS = [3, 6, 8].map((turn) => join(import.meta.dirname, `../../../shared/data/photos/Portrait_${turn}.jpg`));
const PATIENCE = { timeout: 60_000 };

const folder = mkdtempSync(join(tmpdir(), 'reminis-photos-'));
const run = (program, ...args) => execFileSync(program, args, { cwd: folder });
let server;
let browser;

beforeAll(async () => {
  server = await startServer();
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
});

afterAll(async () => {
  await browser?.close();
  await server?.stop();
  rmSync(folder, { recursive: true, force: true });
});

const newPage = () => browser.newPage({ baseURL: server.address });

async function downloadPdf(page, name) {
  const reply = await page.request.post('/api/autobiography/download/pdf', PATIENCE);
  expect(reply.status()).toBe(200);
  writeFileSync(join(folder, name), await reply.body());
}

/** Sixteen by sixteen shades of gray. */
const thumbnail = (file, ...options) =>
  run(
    'ffmpeg',
    '-v',
    'error',
    '-noautorotate',
    '-i',
    file,
    '-vf',
    [...options, 'scale=16:16:flags=area'].join(),
    '-pix_fmt',
    'gray',
    '-f',
    'rawvideo',
    '-',
  );
const difference = (a, b) => a.reduce((sum, shade, at) => sum + Math.abs(shade - b[at]), 0) / a.length;

test('photos taken sideways and upside down stand upright on the printed page', async () => {
  const page = await newPage();
  await signUp(page);
  await fillStages(page, 1, ['childhood']);
  await page.goto('/responses');
  await page.locator('input[type=file]').setInputFiles(PHOTOS);
  await expectPage(page.getByRole('figure')).toHaveCount(3, PATIENCE);
  await downloadPdf(page, 'photos.pdf');

  // Poppler says where each picture stands, in points, and then draws just that part of the page.
  const pages = String(run('pdftohtml', '-xml', '-stdout', '-zoom', '1', 'photos.pdf'))
    .split('<page ')
    .slice(1);
  const places = pages.flatMap((xml, index) =>
    [...xml.matchAll(/<image top="(\d+)" left="(\d+)" width="(\d+)" height="(\d+)"/g)].map(
      ([, y, x, width, height]) => ({ number: String(index + 1), x, y, width, height }),
    ),
  );
  expect(places).toHaveLength(3);
  const [upright, upsideDown] = [thumbnail(PHOTOS[0], 'hflip', 'vflip'), thumbnail(PHOTOS[0])];
  for (const { number, x, y, width, height } of places) {
    run(
      'pdftoppm',
      '-png',
      '-singlefile',
      '-r',
      '72',
      '-f',
      number,
      '-x',
      x,
      '-y',
      y,
      '-W',
      width,
      '-H',
      height,
      'photos.pdf',
      'drawn',
    );
    const drawn = thumbnail('drawn.png');
    expect(width / height).toBeCloseTo(2 / 3, 1);
    expect(difference(drawn, upright)).toBeLessThan(difference(drawn, upsideDown) / 4);
  }
});

test('each QR code on a printed page plays its own story to someone who is not signed in', async () => {
  const page = await newPage();
  const { id: authorId } = await signUp(page);
  // In separate chapters, so on separate pages. The recordings are told apart by their lengths.
  const stories = [
    { stageId: 'childhood', text: 'We kept hens.', sound: Buffer.from(silence(0, 144 * 100)) },
    { stageId: 'teenage-years', text: 'I mended nets.', sound: Buffer.from(silence(0, 144 * 200)) },
  ];
  for (const { stageId, text, sound } of stories) {
    const [{ id: questionId }] = await call(page, 'GET', `/life-stages/${stageId}/questions`);
    const take = `/takes/${randomUUID()}`;
    await call(page, 'PUT', take, { authorId, questionId, startedAt: Date.now() });
    await call(page, 'PUT', `${take}/sound/0`, sound);
    await call(page, 'POST', '/responses', { questionId, originalTranscript: text });
  }
  await call(page, 'PUT', '/listening');
  await downloadPdf(page, 'codes.pdf');
  const texts = String(run('pdftotext', 'codes.pdf', '-')).split('\f');

  const listener = await newPage();
  for (const { text, sound } of stories) {
    const number = String(texts.findIndex((words) => words.includes(text)) + 1);
    run('pdftoppm', '-png', '-singlefile', '-r', '200', '-f', number, 'codes.pdf', 'code');
    await listener.goto(String(run('zbarimg', '--quiet', '--raw', '--nodbus', 'code.png')).trim());
    await button(listener, 'Play').click();
    const audio = listener.locator('audio');
    await expectPage.poll(() => audio.evaluate((element) => element.currentTime), PATIENCE).toBeGreaterThan(0);
    const played = await listener.request.get(await audio.evaluate((element) => element.currentSrc));
    expect((await played.body()).equals(sound)).toBe(true);
  }
});
