import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bookOf, chapterOf, PROSE, storyOf } from '../../../../test/sample-book';
import { literata } from '../type/literata';
import { syllablesFor } from '../type/syllables';
import { bodyPages } from './body';
import { coverPage } from './cover';
import { LARGE_PRINT, STANDARD, textWidth } from './design';
import { frontMatter } from './front-matter';
import { leftMargin } from './paginate';
import { widthOf } from './paragraph';

const { faces } = literata();
const syllables = syllablesFor('en');
const lay = (book, design = STANDARD) => [...bodyPages(book, design, faces, syllables)];
const textItems = (page) => page.items.filter(({ kind }) => kind === 'text');
const bodyLines = (page, design = STANDARD) => textItems(page).filter(({ size }) => size === design.size);
const said = (line) => line.words.map(({ text }) => text).join(' ');
const letters = (text) => text.replace(/[ -]/g, '');

// Every paragraph begins with § and ends with ¶, so that a page shows where it cut one.
const paragraph = fc
  .array(fc.constantFrom(...PROSE.split(' ')), { minLength: 1, maxLength: 160, size: 'max' })
  .map((words) => `§${words.join(' ')}¶`);
const story = fc
  .tuple(fc.boolean(), fc.array(paragraph, { minLength: 1, maxLength: 4 }))
  .map(([asked, texts]) => storyOf(texts, asked ? '§What happened next?¶' : undefined));
const chapter = fc.array(story, { minLength: 1, maxLength: 6 }).map((stories) => chapterOf('Childhood', stories));
const anyBook = fc.array(chapter, { minLength: 1, maxLength: 3 }).map((chapters) => bookOf({ chapters }));

function forAnyBook(check) {
  const property = fc.property(anyBook, fc.constantFrom(STANDARD, LARGE_PRINT), (book, design) => {
    check(lay(book, design), design, book);
  });
  return fc.assert(property, { seed: 1941, numRuns: 40 });
}

function expectInsideMargins(pages, design) {
  const { geometry } = design;
  for (const [index, page] of pages.entries()) {
    const left = leftMargin(geometry, index + 1);
    const outside = textItems(page).filter(
      (line) =>
        line.x < left - 0.01 ||
        line.x + widthOf(line) > left + textWidth(geometry) + 0.5 ||
        (line.size >= design.size && line.y > geometry.height - geometry.margins.bottom),
    );
    expect(outside.map(said)).toEqual([]);
  }
}

test('every letter is printed once, in order, inside the margins', () => {
  forAnyBook((pages, design, book) => {
    const told = book.chapters.flatMap(({ stories }) => stories.flatMap(({ paragraphs }) => paragraphs));
    const printed = pages.flatMap((page) => bodyLines(page, design)).map(said);
    expect(letters(printed.join(''))).toBe(letters(told.map(({ text }) => text).join('')));
    expectInsideMargins(pages, design);
  });
});

test('no page starts with a widow, or ends with an orphan, a split word, a lead-in or an ornament', () => {
  forAnyBook((pages, design) => {
    for (const page of pages.filter(({ items }) => items.length > 0)) {
      const lines = bodyLines(page, design);
      expect(said(lines[0])).not.toMatch(/^[^§].*¶$/);
      expect(said(lines.at(-1))).not.toMatch(/^§.*[^¶]$|-$/);
      expect(lines.at(-1).words[0].font).toBe('regular');
      expect(page.items.at(-1).kind).toBe('text');
    }
  });
});

test('an ornament has clear space under it, at the top or foot of a page too', () => {
  forAnyBook((pages, design) => {
    for (const { items } of pages) {
      for (const [index, { kind, y }] of items.entries()) {
        if (kind === 'ornament') expect(items[index + 1].y - y).toBeGreaterThan(1.4 * design.leading);
      }
    }
  });
});

test('chapters open on a recto, on the page that the contents give', () => {
  forAnyBook((pages, design, book) => {
    const folios = pages.flatMap(({ opens }, index) => (opens ? [index + 1] : []));
    expect(folios.map((folio) => folio % 2)).toEqual(book.chapters.map(() => 1));
    const starts = pages.flatMap(({ opens }) => opens ?? []);
    const front = frontMatter(book, starts, design, faces);
    const listed = textItems(front.at(-2)).filter(({ x }) => x > 340);
    expect(listed.map(said)).toEqual(folios.map(String));
    expect(front.length % 2).toBe(0);
  });
});

const longParagraph = bookOf({ chapters: [chapterOf('', [storyOf([`${PROSE} `.repeat(300).trim()])])] });

test('a very long paragraph is justified to its last line, with even spaces', () => {
  const lines = lay(longParagraph).flatMap((page) => bodyLines(page));
  expect(letters(lines.map(said).join(''))).toBe(letters(PROSE).repeat(300));
  for (const line of lines.slice(0, -1)) {
    expect(widthOf(line)).toBeCloseTo(textWidth(STANDARD.geometry), 1);
    expect(line.space).toBeGreaterThan(180);
    expect(line.space).toBeLessThan(600);
  }
});

test('large print is ragged and never hyphenated', () => {
  const lines = lay(longParagraph, LARGE_PRINT).flatMap((page) => bodyLines(page, LARGE_PRINT));
  expect(lines.map(said).filter((text) => /(?<!well)-$/.test(text))).toEqual([]);
  expect(new Set(lines.map(({ space }) => Math.round(space))).size).toBe(1);
});

test.each([
  ['a 500-character word', `Before ${'W'.repeat(500)} after`],
  ['a word just wider than the line', `${'m'.repeat(40)} after`],
  ['a long address', `See https://example.com/${'photographs/1952/'.repeat(12)} for more`],
  ['text without spaces', '我的祖母住在上海'.repeat(600)],
])('%s wraps and loses nothing', (_, text) => {
  const pages = lay(bookOf({ chapters: [chapterOf('Childhood', [storyOf([text, text])])] }));
  expect(letters(pages.flatMap((page) => bodyLines(page).map(said)).join(''))).toBe(letters(text + text));
  expectInsideMargins(pages, STANDARD);
});

test('very long names and titles stay on the page', () => {
  const long = `${PROSE} ${'W'.repeat(200)} `.repeat(6).trim();
  const chapters = [chapterOf(long, [storyOf([PROSE])])];
  const book = bookOf({ title: long, authorName: long, dedication: long, chapters });
  const pages = lay(book);
  expectInsideMargins(pages, STANDARD);
  expectInsideMargins(frontMatter(book, [pages[0].opens], STANDARD, faces), STANDARD);
  const cover = textItems(coverPage(book, STANDARD.geometry, faces));
  expect(cover.filter((line) => line.y < 60 || line.y > 560 || line.x + widthOf(line) > 360)).toEqual([]);
  expect(said(cover.at(-1))).toMatch(/…$/);
});

test('a chapter without a title has no heading and no place in the contents', () => {
  const [page] = lay(bookOf({ chapters: [chapterOf('', [storyOf(['We moved in May.'])])] }));
  expect(textItems(page).map(said)).toEqual(['We moved in May.', '1']);
  expect(page.opens).toBeUndefined();
});

test('words are kerned and have their ligatures', () => {
  expect(faces.roman.shape('find').glyphs.map(({ text }) => text)).toEqual(['fi', 'n', 'd']);
  expect(faces.roman.shape('AV').width).toBeLessThan(faces.roman.shape('A').width + faces.roman.shape('V').width);
});

test('only plain lowercase words are hyphenated', () => {
  expect(syllables('“remembering,”')).toEqual([3, 6, 9]);
  expect(syllables('constructor')).toEqual([3, 8]);
  expect(['Wisconsin', 'house', 'grandmother@example.com'].flatMap(syllables)).toEqual([]);
});
