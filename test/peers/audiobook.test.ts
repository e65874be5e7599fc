import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { request } from '@playwright/test';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { SOUND } from '../../schema/voice';
import { id3Tag } from '../../worker/book/audiobook/id3';
import { call, signUp } from '../browser/fixtures';
import { quiet, tellAloud } from '../recorded';
import { startServer } from '../server';

const folder = mkdtempSync(join(tmpdir(), 'reminis-audiobook-'));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (program, words) => execFileSync(program, ['-v', 'error', ...words.split(' ')], { cwd: folder });
const tone = (seconds) =>
  run(
    'ffmpeg',
    `-f lavfi -i sine=d=${seconds} -ar 24000 -b:a 48k -reservoir 0 -write_xing 0 -id3v2_version 0 -f mp3 -`,
  );

function probe(name) {
  const words = ['-v', 'error', '-show_chapters', '-show_streams', '-show_format', '-of', 'json', name];
  const { chapters, streams, format } = JSON.parse(execFileSync('ffprobe', words, { cwd: folder }));
  return {
    marks: chapters.map(({ tags, start, end }) => [tags.title, start, end]),
    cover: streams.find(({ disposition }) => disposition.attached_pic),
    seconds: Number(format.duration),
    tags: format.tags,
  };
}

test('ffprobe reads the chapters where their sound begins, and the cover, whole and by chapter', async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const page = { request: await request.newContext({ baseURL: server.address }) };
  const author = await signUp(page);
  const stories = [
    { questionId: 'early-childhood.birthplace', text: 'I was born over the bakery.', sound: tone(3) },
    { questionId: 'childhood.hometown', text: 'We lived by the sea.', sound: tone(70) },
    { questionId: 'childhood.chores', text: 'I fed the hens each day.', sound: tone(5) },
  ];
  const ids = [];
  for (const story of stories) ids.push(await tellAloud((...given) => call(page, ...given), author.id, story));
  const [title, second] = ['Zoë’s “Life” 家族 🌻', '../Łódź: <b>home</b>?'];
  await call(page, 'PATCH', '/book', { title, chapterTitles: { childhood: second } });
  const save = async (name, path = '') =>
    writeFileSync(join(folder, name), await (await page.request.get(`/api/book/audiobook${path}`)).body());

  await save('book.mp3');
  const [one, two, three] = stories.map(({ sound }) => (1000 * sound.length) / SOUND.bytesPerSecond);
  const [turn, end] = [one + 3000, one + 3000 + two + 1512 + three + 3000];
  const book = probe('book.mp3');
  expect(book.marks).toEqual([
    ['Early Childhood', 0, turn],
    [second, turn, end],
  ]);
  expect(book.seconds).toBeCloseTo(end / 1000, 1);
  expect(book.tags).toMatchObject({ title, artist: 'Margaret Okafor' });
  expect(book.cover).toMatchObject({ codec_name: 'png', width: 864, height: 1296 });
  expect(
    run('ffmpeg', '-i book.mp3 -an -frames 1 -vf crop=2:2:0:0 -f rawvideo -pix_fmt rgb24 -').toString('hex', 0, 3),
  ).toBe('6e2226');
  const listen = '-xerror -i book.mp3 -vn -af silencedetect=d=1 -f null -'.split(' ');
  const { stderr, status } = spawnSync('ffmpeg', listen, { cwd: folder, encoding: 'utf8' });
  expect(status).toBe(0);
  expect(Math.abs(stderr.match(/silence_end: (\S+)/)[1] - turn / 1000)).toBeLessThan(0.1);

  const buffer = run('ffmpeg', '-f lavfi -i testsrc=s=400x300 -frames 1 -pix_fmt yuvj420p -f mjpeg -');
  const copy = { name: 'photo.jpg', mimeType: 'image/jpeg', buffer };
  const added = await page.request.post(`/api/responses/${ids[0]}/photos`, { multipart: { small: copy, full: copy } });
  await call(page, 'PATCH', '/book', { cover: { photoId: (await added.json()).id } });
  await save('chapters.zip', '/zip');
  execFileSync('unzip', ['-q', 'chapters.zip', '-d', 'chapters'], {
    cwd: folder,
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
  });
  const names = readdirSync(join(folder, 'chapters')).sort();
  expect(names).toEqual(['01 Early Childhood.mp3', '02 Łódź b home b.mp3']);
  const chapter = probe(join('chapters', names[1]));
  expect(chapter.tags).toMatchObject({ title: second, album: title, track: '2/2' });
  expect(chapter.cover).toMatchObject({ codec_name: 'mjpeg', width: 400, height: 300 });
  expect(chapter.marks.map(([, start]) => start)).toEqual([0, two + 1512]);
}, 180_000);

test('a chapter may have more stories than one table of contents can count', () => {
  const marks = Array.from({ length: 300 }, (_, start) => ({ title: `Story ${start}`, start, end: start + 1 }));
  const cover = { type: 'image/jpeg' as const, bytes: run('ffmpeg', '-f lavfi -i testsrc -frames 1 -f mjpeg -') };
  const tag = Buffer.from(id3Tag({ title: 'Long', album: 'Life', author: 'Rose', cover, marks }));
  writeFileSync(join(folder, 'long.mp3'), Buffer.concat([tag, quiet(300)]));
  expect(probe('long.mp3').marks).toEqual(marks.map(({ title, start, end }) => [title, start * 1000, end * 1000]));
  expect(tag.includes('toc\0\x03\x02toc-0\0toc-1\0')).toBe(true);
});
