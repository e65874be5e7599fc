// The readers of writing and of photos, in Chromium under the site's policy, on files that other programs made.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import compat from '@mdn/browser-compat-data' with { type: 'json' };
import { chromium } from '@playwright/test';
import { diffArrays } from 'diff';
import { zipSync } from 'fflate';
import UTIF from 'utif2';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { signUp } from '../browser/fixtures';
import { asDocx, garlandChapters } from '../garland';
import { buildModules } from '../in-page';
import { lifeAsBook } from '../lives';
import { startServer } from '../server';
import { convert, memoirAs, TOLD } from './reading/memoir';
import { usePress } from './typesetting/press';

const press = usePress();
const { folder } = press;
const sample = (name) => readFileSync(join(import.meta.dirname, '../../../shared/data', name));
let [server, browser, context, modules, page] = [];

async function openPage(prepare) {
  const opened = await context.newPage();
  await prepare?.(opened);
  await modules.serveTo(opened);
  await opened.goto('/');
  return opened;
}

beforeAll(async () => {
  modules = await buildModules({
    writing: 'web/features/bring/writing/read-writing.ts',
    copies: 'web/features/answering/photos/copies.ts',
  });
  server = await startServer();
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
  context = await browser.newContext({ baseURL: server.address });
  page = await openPage(signUp);
});
afterAll(async () => {
  await browser?.close();
  await server?.stop();
  modules?.[Symbol.dispose]();
});

/** Its stories, or the reason why not. The script is a string, so that the test runner leaves its `import` alone. */
function inPage(name, bytes, work, where = page) {
  const bytesOf = `Uint8Array.from(atob('${Buffer.from(bytes).toString('base64')}'), (one) => one.charCodeAt(0))`;
  return where.evaluate(`(${work})(new File([${bytesOf}], '${name}')).catch((error) => error.message)`);
}
const READ = `async (file) => (await (await import('/modules/writing.js')).readWriting(file))
  .map((story) => ({ ...story, pictures: story.pictures.length }))`;
const read = (name, bytes, where) => inPage(name, bytes, READ, where);

const FARM = `${TOLD.opening}[1]\n\n${TOLD.verse}\n\n• two mules\n• a cow\n\nBread was simple.\n\n1. Sift the flour.\n2. Light the stove.`;
const memoir = (farm, last) =>
  [farm, TOLD.washing, last].map((text, at) => ({ title: TOLD.titles[at], text, pictures: at === 2 ? 1 : 0 }));
const IN_PDF = memoir(
  `${FARM}\n\nRuth 1931\n\nSamuel 1934\n\n[1] ${TOLD.note}`,
  `${TOLD.markup}[i]\n\nHe had one rule.\n\n${TOLD.box}\n\n[i] ${TOLD.endnote}`,
);

describe('a memoir with verse, lists, a table, notes, a text box, a picture, a comment and a deletion', () => {
  test.each(['docx', 'odt'])('arrives to the letter from .%s', async (format) => {
    expect(await read(`Memoir.${format.toUpperCase()}`, memoirAs(format, folder))).toEqual(
      memoir(
        `${FARM}\n\nRuth | 1931\nSamuel | 1934\n\n[1] ${TOLD.note}`,
        `${TOLD.markup}[2]\n\nHe had one rule.\n\n${TOLD.box}\n\n[2] ${TOLD.endnote}`,
      ),
    );
  });

  test('arrives from .doc, without its list marks', async () => {
    expect(await read('memoir.doc', memoirAs('doc', folder))).toEqual(
      memoir(
        `${TOLD.opening}\n\n${TOLD.verse}\n\ntwo mules\n\na cow\n\nBread was simple.\n\nSift the flour.\n\nLight the stove.\n\nRuth | 1931\nSamuel | 1934`,
        `${TOLD.markup}\n\nHe had one rule.\n\n${TOLD.box}\n\n[1] ${TOLD.note}\n\n[2] ${TOLD.endnote}`,
      ),
    );
  });

  test('arrives from a PDF without its running heads, page numbers and line-end hyphens', async () => {
    const pdf = memoirAs('pdf', folder);
    const printed = execFileSync('pdftotext', ['-layout', '-', '-'], { input: pdf, encoding: 'utf8' });
    for (const furniture of [/Margaret Remembers/, /Page 3/, /(?:extra|uncom|neigh|grand)-\n/])
      expect(printed).toMatch(furniture);
    expect(await read('memoir.pdf', pdf)).toEqual(IN_PDF);
  });

  test('arrives from a PDF in a browser stripped of what Safari 15.4 lacks', async () => {
    const isMissing = ({ __compat }) =>
      __compat && ![__compat.support.safari_ios].flat().some((one) => Number.parseFloat(one.version_added) <= 15.4);
    const { OffscreenCanvas, CompressionStream, DecompressionStream, ImageDecoder, URL, Blob, Response } = compat.api;
    const owners = { OffscreenCanvas, CompressionStream, DecompressionStream, ImageDecoder, URL, Blob, Response };
    const missing = Object.entries({ ...compat.javascript.builtins, ...owners }).flatMap(([owner, members]) => [
      ...Object.keys(members).flatMap((name) =>
        isMissing(members[name]) ? [[owner, name.replace('_static', '')]] : [],
      ),
      ...(isMissing(members) ? [['globalThis', owner]] : []),
    ]);
    const strip = (names) => {
      const found = names.map(([owner, name]) => [globalThis[owner], name]);
      for (const [owner, name] of found) for (const holder of [owner, owner?.prototype]) delete holder?.[name];
    };
    const old = await openPage((opened) => opened.addInitScript(strip, missing));
    expect(await old.evaluate('[typeof DecompressionStream, typeof Uint8Array.prototype.toHex]')).toEqual([
      'undefined',
      'undefined',
    ]);
    // Not waitForFunction, whose second look the site's policy refuses.
    await expect.poll(() => old.evaluate('typeof [].toSorted'), { timeout: 60_000 }).toBe('function');
    expect(await read('memoir.pdf', memoirAs('pdf', folder), old)).toEqual(IN_PDF);
    expect(await read('memoir.docx', memoirAs('docx', folder), old)).toHaveLength(3);
    expect(await read('note.txt', 'Café.', old)).toMatchObject([{ text: 'Café.' }]);
  });
});

describe('143,000 words', () => {
  const chapters = garlandChapters();
  const wordsOf = (texts) =>
    texts
      .join(' ')
      .replaceAll('’', "'")
      .match(/[\p{L}\d]+(?:['-][\p{L}\d]+)*/gu);
  const told = wordsOf(chapters.flatMap(({ paragraphs }) => paragraphs));
  const changed = (stories) =>
    diffArrays(told, wordsOf(stories.map(({ text }) => text))).filter(({ added, removed }) => added || removed);

  test('arrive word for word from Word, and from the PDF that LibreOffice makes of that', async () => {
    const docx = await asDocx(chapters);
    writeFileSync(join(folder, 'garland.docx'), docx);
    const files = { 'garland.docx': docx, 'garland.pdf': convert(join(folder, 'garland.docx'), 'pdf', folder) };
    for (const [name, bytes] of Object.entries(files)) {
      const stories = await read(name, bytes);
      expect(stories.map(({ title }) => title)).toEqual(chapters.map(({ title }) => title));
      expect(changed(stories)).toEqual([]);
    }
  });

  test('arrive from a justified, hyphenated book with fewer than one word in a thousand changed', async () => {
    const pdf = await press.make('pdf', lifeAsBook('garland'), {});
    // Before these are its title page and its contents.
    const stories = (await read('book.pdf', pdf)).slice(-chapters.length);
    expect(stories.map(({ title }) => title.split(':')[0])).toEqual(chapters.map((_, at) => String(at + 1)));
    const differences = changed(stories);
    for (const way of ['removed', 'added']) {
      const words = differences.flatMap((part) => (part[way] ? part.value : []));
      console.log(`${words.length} of ${told.length} words ${way}: ${words.join(' ')}`);
      expect(words.length).toBeLessThan(told.length / 1000);
    }
  });
});

test.each(['UTF-8', 'UTF-16', 'UTF-16LE', 'UTF-16BE', 'WINDOWS-1252'])(
  'a text file in %s is read rightly',
  async (to) => {
    const lateAccent = `${'We walked on. '.repeat(7000)}\n\n`.repeat(3).concat('Zoë came.');
    for (const text of [
      '“It’s £5 – or ½ a loaf,” said Señor Muñoz.',
      'We met at the café on the corner.',
      'Grüße aus Köln, liebe Oma.',
      lateAccent,
    ]) {
      const stories = await read('note.txt', execFileSync('iconv', ['-f', 'UTF-8', '-t', to], { input: text }));
      expect(stories.at(-1).text.split('\n').at(-1)).toBe(text.split('\n').at(-1));
    }
  },
);

test('a file that cannot be read is refused with its cause', async () => {
  const bomb = Buffer.from(zipSync({ 'word/document.xml': new Uint8Array(200 * 2 ** 20) }));
  const liar = Buffer.from(bomb);
  for (const at of [22, liar.indexOf('PK\x01\x02') + 24]) liar.writeUInt32LE(1000, at);
  const stream = deflateSync(Buffer.alloc(200 * 2 ** 20));
  const doc = sample('imports/test01.doc');
  const lockedDoc = Buffer.from(doc);
  lockedDoc[doc.indexOf(Buffer.from([0xec, 0xa5])) + 11] |= 1;
  const lockedDocx = Buffer.from(doc);
  lockedDocx.write('EncryptedPackage', doc.indexOf('WordDocument', 'utf16le'), 'utf16le');
  const circle = Buffer.from(doc);
  circle.writeInt32LE(0, 512 * (doc.readInt32LE(76) + 1) + 4);
  const refused = [
    ['bomb.docx', bomb, /unpacks/],
    ['liar.docx', liar, /unpacks/],
    ['liar.odt', liar, /unpacks/],
    [
      'bomb.pdf',
      Buffer.concat(['%PDF-1.4\n1 0 obj<<>>stream\n', stream, '\nendstream'].map((part) => Buffer.from(part))),
      /unpacks/,
    ],
    ['locked.doc', lockedDoc, /locked with a password/],
    ['locked.docx', lockedDocx, /locked with a password/],
    ['locked.odt', zipSync({ 'META-INF/manifest.xml': Buffer.from('<manifest:encryption-data/>') }), /locked/],
    ['circle.doc', circle, /damaged/],
    ['half.doc', doc.subarray(0, 3000), /damaged/],
    ['half.docx', sample('imports/tables.docx').subarray(0, 6000), /damaged/],
    ['half.pdf', sample('imports/pdflatex-4-pages.pdf').subarray(0, 6000), /damaged/],
    ['photo.txt', sample('photos/Portrait_3.jpg'), /damaged/],
    ['blank.txt', ' \r\n\r\n', /empty/],
    ['letter.doc', '{\\rtf1 Dear Ann}', /\.rtf files.*\.docx/],
    ['memoir.pages', 'PK', /\.pages files.*\.docx/],
  ];
  for (const [name, bytes, reason] of refused)
    expect.soft(await read(name, bytes), name).toEqual(expect.stringMatching(reason));
  expect(await page.evaluate(`(${READ})(new File([new Uint8Array(51 * 2 ** 20)], 'a.pdf')).catch(String)`)).toMatch(
    /50 MB/,
  );
  expect(await read('renamed.docx', doc)).toEqual(await read('as-it-was.doc', doc));
});

describe('photos', () => {
  /** Whether it is upright, and which of its corners is the brightest. */
  const LOOK = `async (file) => {
    const picture = await createImageBitmap((await (await import('/modules/copies.js')).makeCopies(file)).full);
    const context = new OffscreenCanvas(2, 2).getContext('2d');
    context.drawImage(picture, 0, 0, 2, 2);
    const reds = [...context.getImageData(0, 0, 2, 2).data].filter((_, at) => at % 4 === 0);
    return [picture.width, picture.height, ['top left', 'top right', 'bottom left', 'bottom right'][reds.indexOf(Math.max(...reds))]];
  }`;
  const pixels = Uint8Array.from({ length: 40 * 20 * 4 }, (_, at) =>
    at % 4 === 3 || (at < 1600 && at % 160 < 80) ? 255 : 0,
  );
  const tiff = (tags) => Buffer.from(UTIF.encodeImage(pixels, 40, 20, tags));

  test.each([
    [1, [40, 20, 'top left']],
    [2, [40, 20, 'top right']],
    [3, [40, 20, 'bottom right']],
    [4, [40, 20, 'bottom left']],
    [5, [20, 40, 'top left']],
    [6, [20, 40, 'top right']],
    [7, [20, 40, 'bottom right']],
    [8, [20, 40, 'bottom left']],
  ])('a TIFF of orientation %i is turned upright', async (orientation, expected) => {
    expect(await inPage('scan.tif', tiff({ t274: [orientation] }), LOOK)).toEqual(expected);
  });

  test('WebP opens, and a TIFF or HEIC that cannot is refused with its cause', async () => {
    execFileSync('ffmpeg', ['-v', 'error', '-i', '-', join(folder, 'photo.webp')], {
      input: sample('photos/Portrait_3.jpg'),
    });
    const webp = readFileSync(join(folder, 'photo.webp'));
    expect((await inPage('photo.webp', webp, LOOK)).slice(0, 2)).toEqual([1200, 1800]);
    expect(await inPage('half.tif', tiff().subarray(0, 2000), LOOK)).toMatch(/Part of it is missing/);
    expect(await inPage('vast.tif', tiff({ t256: [30_000], t257: [30_000] }), LOOK)).toMatch(/too many dots/);
    expect(await inPage('half.heic', sample('photos/arrow.heic').subarray(0, 9000), LOOK)).toMatch(/HEIC/);
  });
});
