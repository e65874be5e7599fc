import { PDFDocument } from 'pdf-lib';
import { expect, test } from 'vitest';
import { bookOf, bookSaying, PROSE } from '../../../test/sample-book';
import { joined } from '../chunks';
import { bookPdf } from './book-pdf';

test('a book becomes a 6 by 9 inch PDF that carries its title and author', async () => {
  const { file, pages } = await bookPdf(bookOf({ title: "Ruth's Road", dedication: 'For Ada' }));
  const document = await PDFDocument.load(await joined(file));
  // Cover, title, dedication and contents, each with a blank back, then the chapter.
  expect([pages, document.getPageCount()]).toEqual([9, 9]);
  expect(document.getPage(8).getSize()).toEqual({ width: 432, height: 648 });
  expect([document.getTitle(), document.getAuthor()]).toEqual(['Ruth’s Road', 'Ruth Okafor']);
});

test('a book with nothing in it still has its cover and title page', async () => {
  const { file } = await bookPdf(bookOf({ title: '', authorName: '', chapters: [] }));
  expect((await PDFDocument.load(await joined(file))).getPageCount()).toBe(4);
});

test('large print takes more pages', async () => {
  const book = bookSaying(`${PROSE} `.repeat(40));
  expect((await bookPdf(book, { largePrint: true })).pages).toBeGreaterThan((await bookPdf(book)).pages + 4);
});

test('Latin, Greek, Cyrillic and invisible characters are not reported', async () => {
  const text = 'Łódź Győr Nguyễn Αθήνα Україна a\u2060b\u200bc\u00add\u0000e\u200d\u200e 5\u202fkm x\u2011ray \ufe0f';
  expect((await bookPdf(bookSaying(text))).missingCharacters).toEqual([]);
});

test('each book reports its own missing characters, once each', async () => {
  const book = { ...bookSaying('We said 你好, 你好 ❤️ 👩‍🌾'), title: 'Home 家' };
  for (const _ of ['first', 'again']) {
    expect((await bookPdf(book)).missingCharacters.sort()).toEqual([...'你好❤👩🌾家'].sort());
  }
  expect((await bookPdf(bookOf())).missingCharacters).toEqual([]);
});
