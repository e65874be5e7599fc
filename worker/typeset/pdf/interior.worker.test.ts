import { PDFDocument } from 'pdf-lib';
import { expect, test } from 'vitest';
import { bookOf, chapterOf, PROSE, storyOf } from '../../../test/sample-book';
import { joined } from '../chunks';
import { bookPdf } from './book-pdf';
import { interiorPdf, measureInterior } from './interior';
import { printDesign } from './layout/design';
import { missingCharacters } from './missing-characters';

/** Only a header, for 16 by 16 pixels in color: nothing here draws it. */
const JPEG = Uint8Array.of(0xff, 0xd8, 0xff, 0xc0, 0, 17, 8, 0, 16, 0, 16, 3, 0xff, 0xd9);
const photoOf = (id, changes) => ({ id, caption: '', width: 2400, height: 1600, ...changes });
const bookShowing = (photos) => bookOf({ chapters: [chapterOf('Childhood', [{ ...storyOf([PROSE]), photos }])] });
const bytesOf = (stream) => new Response(stream).arrayBuffer();

test('a short book is padded to 32 pages with bleed, and has no links', async () => {
  const document = await PDFDocument.load(await bytesOf(interiorPdf(bookOf(), async () => null)));
  expect([document.getPageCount(), measureInterior(bookOf()).pages]).toEqual([32, 32]);
  expect(document.getPage(0).getSize()).toEqual({ width: 450, height: 666 });
  expect(document.getPage(0).getTrimBox()).toEqual({ x: 9, y: 9, width: 432, height: 648 });
  expect(document.getPages().filter(({ node }) => node.Annots()?.size())).toEqual([]);
});

test('the measure of a thick book is the even number of pages it prints on', async () => {
  const long = chapterOf('Work', [storyOf(Array(450).fill(PROSE))]);
  const book = bookOf({ chapters: [long, chapterOf('', []), long] });
  const { pages, chapterPages } = measureInterior(book);
  expect(pages).toBeGreaterThan(150);
  expect(chapterPages[1]).toBe(0);
  expect(pages).toBe(4 + 2 * chapterPages[0]);
  expect((await PDFDocument.load(await bytesOf(interiorPdf(book, async () => null)))).getPageCount()).toBe(pages);
});

test.each([
  [60, 0],
  [150, 0.125],
  [151, 0.5],
  [401, 0.625],
  [601, 0.75],
])('%i pages have half an inch of safety and %f of gutter', (pages, gutter) => {
  const { inner, outer } = printDesign(pages).geometry.margins;
  expect(inner / 72).toBeGreaterThanOrEqual(0.5 + gutter);
  expect(outer / 72).toBeGreaterThanOrEqual(0.5);
});

test('photos are measured at their printed size', () => {
  const { photos } = measureInterior(
    bookShowing([photoOf('tiny', { width: 200, height: 100 }), photoOf('wide', { height: 800 })]),
  );
  expect(photos).toEqual([
    { id: 'tiny', dpi: 100 },
    { id: 'wide', dpi: 533 },
  ]);
});

test('full photos are fetched only as the file is read', async () => {
  const asked = [];
  const reader = interiorPdf(bookShowing([...'abcd'].map((id) => photoOf(id))), async (id, size) => {
    asked.push(`${id} ${size}`);
    return JPEG.slice();
  }).getReader();
  while (asked.length === 0) await reader.read();
  expect(asked).toEqual(['a full']);
  while (!(await reader.read()).done);
  expect(asked).toEqual(['a full', 'b full', 'c full', 'd full']);
});

test('a photo that has gone is left out of the ebook, but stops the print file by name', async () => {
  const book = bookShowing([photoOf('kept'), photoOf('gone')]);
  const photos = async (id) => (id === 'kept' ? JPEG.slice() : null);
  const bytes = await joined((await bookPdf(book, { photos })).file);
  expect(new TextDecoder().decode(bytes).match(/DCTDecode/g)).toHaveLength(1);
  const read = async () => Array.fromAsync(interiorPdf(book, photos));
  await expect(read()).rejects.toThrow('Photo gone is in the book but is no longer stored.');
});

test('missing characters are found in every part of the book without setting it', () => {
  const book = {
    ...bookShowing([photoOf('a', { caption: 'Łódź Nguyễn ❤️' })]),
    title: 'Home 家',
    dedication: 'Αθήνα 好',
  };
  expect(missingCharacters(book)).toEqual(['家', '好', '❤']);
  expect(missingCharacters(bookOf())).toEqual([]);
});
