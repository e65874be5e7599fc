import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DOMParser } from '@xmldom/xmldom';
import { decode } from 'fast-png';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { COVER_DESIGNS, storiesIn } from '../../schema/book';
import { coverArt } from '../../schema/cover-art';
import { illustrated } from '../bench/typesetting/photos';
import { lifeAsBook, withTitlesAndIndex } from '../lives';
import { bookOf, bookSaying, chapterOf, PROSE, storyOf } from '../sample-book';
import { usePress } from './typesetting/press';

const press = usePress();
const { folder } = press;
const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: 'utf8', maxBuffer: 1 << 26 });
const wordsOf = (text) => text.normalize('NFC').match(/[\p{L}\p{M}\p{N}\p{Extended_Pictographic}&<>]+/gu) ?? [];
const photoOf = (id, caption, layout?) => ({ id, caption, width: 2400, height: 1600, layout });
const hasGarland = existsSync(join(import.meta.dirname, '../../../shared/data/lives/garland.json'));

const HARD = 'Fish & chips <b>not bold</b> ]]> &nbsp; "so" 👩‍👩‍👧 家族の物語';
const HEBREW = 'סבתא שלי גרה בחיפה בשנת 1950.';
const VERSE = 'The mill wheel turns,\nThe river runs,\nAnd Ruth comes home.';
const LISTEN = 'https://reminis.example/listen?t=abc&from=book';
const hardBook = bookOf({
  title: 'Salt & <Light>',
  dedication: 'For Anna,\nwho asked',
  cover: { design: 'heirloom', photo: photoOf('mill', '') },
  foreword: `${PROSE}\n\n${HARD}`,
  chapters: [
    chapterOf('Childhood & <After>', [
      {
        ...storyOf([PROSE, PROSE, VERSE, '• flour\n• eggs'], 'What did you hear?'),
        title: 'The Mill',
        listenUrl: LISTEN,
        photos: [photoOf('mill', 'The "old" mill & <pond>'), photoOf('pond', '', 'small')],
        voices: [{ name: 'Clare <3', text: `${PROSE}\n\n${HARD}` }],
      },
      { ...storyOf([HARD, HEBREW, 'كانت جدتي تخبز كل صباح.', 'Bell\u0007 \u0000null \uffff \ud800 end']), title: HARD },
    ]),
    chapterOf('Work', [storyOf([PROSE]), storyOf([PROSE])]),
  ],
  album: [photoOf('fair', 'At the fair', 'page')],
  voices: [{ name: 'Tom', text: PROSE, listenUrl: LISTEN }],
  afterword: 'That is all.',
  timeline: [
    ['1941', 'Born in Leeds'],
    ['1960', HARD],
  ],
  family: [['Sisters and brothers', 'Ruth, Tom']],
  aboutAuthor: 'She lives by the sea.',
  index: [{ label: 'Ruth (sister)', word: 'Ruth' }],
});

function jpegsOf(source) {
  const jpeg = (size) =>
    execFileSync('ffmpeg', `-v error -f lavfi -i ${source}size=${size} -frames:v 1 -f mjpeg -`.split(' '));
  return { small: jpeg('640x426').toString('base64'), medium: jpeg('1500x1000').toString('base64') };
}

async function make(name, book, jpegs?) {
  const bytes = await press.make('epub', book, { jpegs });
  writeFileSync(join(folder, name), bytes);
  const files = unzipSync(bytes);
  const parsed = (path) => new DOMParser().parseFromString(strFromU8(files[`EPUB/${path}`]), 'text/xml');
  const all = (path, tag) => Array.from(parsed(path).getElementsByTagName(tag));
  const hrefs = new Map(all('package.opf', 'item').map((one) => [one.getAttribute('id'), one.getAttribute('href')]));
  const spine = all('package.opf', 'itemref').map((one) => hrefs.get(one.getAttribute('idref')));
  return { files, all, spine, opf: strFromU8(files['EPUB/package.opf']) };
}

function expectValid(name) {
  // Debian's command is a bare jar.
  const jar = run('which', 'epubcheck').trim();
  const { status, stdout, stderr } = spawnSync('java', ['-jar', jar, '--failonwarnings', name], {
    cwd: folder,
    encoding: 'utf8',
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toContain('No errors or warnings');
}

function expectWordForWord({ spine, all }, book) {
  const told = spine
    .filter((href) => href.startsWith('chapter'))
    .flatMap((href) => all(href, 'p'))
    .filter((one) => one.parentNode.nodeName === 'div' && one.getAttribute('class') !== 'listen');
  const given = storiesIn(book).flatMap(({ paragraphs }) => paragraphs.map(({ text }) => text));
  expect(wordsOf(told.map((one) => one.textContent).join(' ')).join(' ')).toBe(wordsOf(given.join(' ')).join(' '));
}

test('a book with every part and hard characters passes epubcheck, and reads back word for word', async () => {
  const epub = await make('hard.epub', hardBook, jpegsOf('testsrc2='));
  expectValid('hard.epub');
  expectWordForWord(epub, hardBook);
  const inChapter = (tag) => epub.all('chapter-1-1.xhtml', tag);
  expect(inChapter('img').map((one) => one.getAttribute('alt'))).toEqual(['The “old” mill & <pond>', 'Photograph']);
  expect(inChapter('a').map((one) => one.getAttribute('href'))).toEqual([LISTEN]);
  expect(
    inChapter('p')
      .find((one) => one.textContent === HEBREW)
      .getAttribute('dir'),
  ).toBe('rtl');
  expect(epub.all('people.xhtml', 'a').map((one) => one.getAttribute('href'))).toEqual(['chapter-1-1.xhtml#story-1']);
  expect(epub.opf).toContain('Some photos have no description.');
  expect(epub.opf).not.toContain('alternativeText');

  const shown = run('mutool', 'draw', '-q', '-F', 'txt', 'hard.epub');
  expect(shown).toContain(VERSE);
  const inOrder = ['For Anna', 'Contents', 'Index of People', 'Foreword', 'The Mill', 'Clare <3 remembers', 'Work']
    .concat([
      'Album',
      'At the fair',
      'Other Voices',
      'Afterword',
      'Timeline',
      'Family',
      'About the Author',
      'Ruth .sister',
    ])
    .join('.*');
  expect(shown).toMatch(new RegExp(inOrder, 's'));
});

test.skipIf(!hasGarland)('Garland’s whole life (from ../shared) with 300 photos passes too', async () => {
  const book = illustrated(withTitlesAndIndex(lifeAsBook('garland')), 300);
  const epub = await make('garland.epub', book, jpegsOf('color=tan:'));
  expectValid('garland.epub');
  expectWordForWord(epub, book);
  expect(Object.keys(epub.files).filter((name) => name.endsWith('.jpg'))).toHaveLength(300);
  expect(epub.opf).toContain('alternativeText');
});

test('a long untitled book in Hebrew turns its pages leftward, and names no photo that has gone', async () => {
  const stories = Array.from({ length: 3 }, () => storyOf(Array(2000).fill(HEBREW)));
  const book = { ...hardBook, language: 'he-IL', chapters: [chapterOf('', stories)] };
  const epub = await make('hebrew.epub', book);
  expectValid('hebrew.epub');
  expectWordForWord(epub, book);
  expect(epub.opf).toContain('page-progression-direction="rtl"');
  expect(epub.spine.filter((href) => /^chapter|^album/.test(href))).toEqual(['chapter-1-1.xhtml', 'chapter-1-2.xhtml']);
});

test.each(COVER_DESIGNS)('the %s cover is the picture that the PDF begins with', async (design) => {
  const book = { ...bookSaying(PROSE), cover: { design, photo: photoOf('mill', '') } };
  const jpegs = jpegsOf('smptebars=');
  const cover = decode((await make(`${design}.epub`, book, jpegs)).files['EPUB/cover.png']);
  writeFileSync(join(folder, 'cover.pdf'), await press.make('pdf', book, { jpegs }));
  const printed = execFileSync('pdftoppm', ['-l', '1', '-r', '144', 'cover.pdf'], {
    cwd: folder,
    maxBuffer: 1 << 26,
  }).subarray(-cover.data.length);
  const { title, name, photo } = coverArt(book.cover);
  for (const { x, y, width, height } of [title, name, photo]) {
    const differs = (value, at) => {
      const [across, down] = [((at / 3) % cover.width) / 2 - x, at / 3 / cover.width / 2 - y];
      return across > 1 && across < width - 1 && down > 1 && down < height - 1 && Math.abs(value - printed[at]) > 110;
    };
    expect(cover.data.filter(differs).length / (width * height * 12)).toBeLessThan(0.01);
  }
});
