import { expect, test } from 'vitest';
import { bookOf, chapterOf, storyOf } from '../../test/sample-book';
import { luluCoverSize } from './lulu';
import { preflight } from './preflight';
import { splitIntoVolumes } from './volumes';

/** A page for each character. */
function measure({ chapters }) {
  const chapterPages = chapters.map(({ stories }) =>
    stories.reduce((sum, one) => sum + one.paragraphs[0].text.length, 0),
  );
  return { pages: chapterPages.reduce((sum, pages) => sum + pages, 8), chapterPages, photos: [] };
}
const bookWith = (...chapters) =>
  bookOf({
    chapters: chapters.map((lengths, at) =>
      chapterOf(
        `C${at}`,
        lengths.map((length) => storyOf(['x'.repeat(length)])),
      ),
    ),
  });
const storiesIn = ({ chapters }) => chapters.flatMap(({ stories }) => stories);
const outline = (book) =>
  splitIntoVolumes(book, measure).map(({ pages, firstChapter, book }) => [
    pages,
    firstChapter,
    book.chapters.map(({ title }) => title).join(),
  ]);

test('covers follow Lulu’s sizes, to the edge of each band', () => {
  expect(luluCoverSize('paperback', 444)).toEqual({ width: 13.31, height: 9.25, spine: 1.06 });
  expect(luluCoverSize('hardback', 84)).toEqual({ width: 14, height: 10.75, spine: 0.25 });
  expect(luluCoverSize('hardback', 86).spine).toBe(0.5);
  expect(luluCoverSize('hardback', 798).spine).toBe(2.063);
});

test('a book that can be bound stays whole, and a thicker one parts between chapters', () => {
  expect(outline(bookWith([400], [390]))).toEqual([[798, 1, 'C0,C1']]);
  expect(outline(bookWith([100, 100], [100, 100], [200, 192]))).toEqual([
    [408, 1, 'C0,C1'],
    [400, 3, 'C2'],
  ]);
});

test('a chapter too thick for one volume parts between stories, and none is lost', () => {
  const book = bookWith([20], Array(40).fill(50), [20]);
  const volumes = splitIntoVolumes(book, measure);
  expect(volumes.map(({ firstChapter }) => firstChapter)).toEqual([1, 2, 2]);
  expect(Math.max(...volumes.map(({ pages }) => pages))).toBeLessThanOrEqual(798);
  expect(volumes.flatMap((volume) => storiesIn(volume.book))).toEqual(storiesIn(book));
});

test('the preflight stops a story that cannot be bound, and warns of soft photos and missing characters', () => {
  const book = bookWith([900]);
  const photo = { id: 'a', caption: 'Our boat', width: 300, height: 200 };
  storiesIn(book)[0].photos = [photo, { ...photo, id: 'sharp' }];
  book.cover = { design: 'linen', photo };
  const volumes = splitIntoVolumes(book, (part) => ({
    ...measure(part),
    photos: [
      { id: 'a', dpi: 199 },
      { id: 'sharp', dpi: 200 },
    ],
  }));
  expect(preflight(book, volumes, ['漢']).map(({ blocks, message }) => [blocks, message])).toEqual([
    [true, expect.stringContaining('fills 908 pages')],
    [false, expect.stringContaining('The cover photo')],
    [false, expect.stringContaining('“Our boat” in “C0”')],
    [false, expect.stringContaining('漢')],
  ]);
});
