import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { joined } from '../../worker/typeset/chunks';
import { bookWord } from '../../worker/typeset/word/book-word';
import { bookOf, chapterOf, PROSE, storyOf } from '../sample-book';

const folder = mkdtempSync(join(tmpdir(), 'reminis-word-'));
const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: 'utf8' });
const LINK = 'https://reminis.example/listen?t=abc&x=1';
const PHOTOS = [
  { id: 'wide', caption: 'Tom & <w:b/> "Jerry" {0} $&\u0000', width: 2400, height: 1600 },
  { id: 'gone', caption: 'A photo that has gone', width: 2400, height: 1600 },
  { id: 'tall', caption: 'Mother at the mill', width: 1600, height: 2400 },
  { id: 'square', caption: '', width: 2000, height: 2000 },
];
const sizesAsked = new Set();
let pages;
let pictures;

async function photos(id, size) {
  sizesAsked.add(size);
  if (id === 'gone') return null;
  const { width, height } = PHOTOS.find((photo) => photo.id === id);
  const card = `color=blue:size=${width / 4}x${height / 4}`;
  return execFileSync('ffmpeg', ['-v', 'error', '-f', 'lavfi', '-i', card, '-frames:v', '1', '-f', 'mjpeg', '-']);
}

beforeAll(async () => {
  const stories = [{ ...storyOf([PROSE]), photos: PHOTOS, listenUrl: LINK }, storyOf([PROSE])];
  const book = bookOf({ dedication: 'For Ada', chapters: [chapterOf('Childhood', stories)] });
  writeFileSync(join(folder, 'book.docx'), await joined(bookWord(book, { photos })));
  run('soffice', `-env:UserInstallation=file://${folder}/profile`, '--headless', '--convert-to', 'pdf', 'book.docx');
  pages = run('pdftotext', 'book.pdf', '-').split('\f');
  pictures = run('pdfimages', '-list', 'book.pdf')
    .trim()
    .split('\n')
    .slice(2)
    .map((row) => row.trim().split(/\s+/).map(Number))
    .map((cells) => ({ page: pages[cells[0] - 1], inches: [cells[3] / cells[12], cells[4] / cells[13]] }))
    // The QR code is an inch wide.
    .filter(({ inches }) => inches[0] > 1.1);
});

afterAll(() => rmSync(folder, { recursive: true }));

test('the medium copies keep their shapes and fit the text block', () => {
  expect([...sizesAsked]).toEqual(['small', 'medium']);
  const near = (...inches) => inches.map((length) => expect.closeTo(length, 1));
  expect(pictures.map(({ inches }) => inches)).toEqual([near(4.5, 3), near(2.67, 4), near(4, 4)]);
});

test('the whole of each photo shows on the rendered pages', () => {
  const dpi = 40;
  const pixels = execFileSync('pdftoppm', ['-r', String(dpi), 'book.pdf'], { cwd: folder, maxBuffer: 1 << 26 });
  const blue = pixels.toString('latin1').match(/[^\x20-\xff]{2}[\xe0-\xff]/g).length;
  expect(blue / dpi ** 2 / (4.5 * 3 + 2.67 * 4 + 4 * 4)).toBeCloseTo(1, 1);
});

test('a caption stays text, on the page of its photo', () => {
  expect(pictures[0].page).toContain('Tom & <w:b/> “Jerry” {0} $&');
  expect(pictures[1].page).toContain('Mother at the mill');
});

test('a photo that has gone leaves no caption behind', () => {
  expect(pages.join()).not.toContain('has gone');
});

test('only the story with a recording links to it, and its code scans', () => {
  expect(run('pdfinfo', '-url', 'book.pdf').match(/https:\S+/g)).toEqual([LINK]);
  run('pdftoppm', '-f', '4', '-l', '4', '-r', '200', '-gray', '-singlefile', 'book.pdf', 'page');
  expect(run('zbarimg', '--quiet', '--raw', 'page.pgm').trim()).toBe(LINK);
});

test('the dedication has a page of its own', () => {
  expect(pages[1].trim()).toBe('For Ada');
});
