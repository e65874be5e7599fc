import { expect, test } from 'vitest';
import { storiesIn } from '../../../schema/book';
import { bookOf } from '../../../test/sample-book';
import { textOfWordFile } from '../../../test/worker/zip';
import { joined } from '../chunks';
import { bookWord } from './book-word';

test.each([
  ['a book', bookOf()],
  ['a book without chapters', bookOf({ chapters: [] })],
])('%s becomes a Word file in workerd', async (_, book) => {
  const text = await textOfWordFile(await joined(bookWord(book)));
  const paragraphs = storiesIn(book).flatMap((story) => story.paragraphs.map((paragraph) => paragraph.text));
  const lettersOf = (words) => words.replace(/&\w+;|\P{L}/gu, '');
  for (const words of [book.title, ...book.chapters.map(({ title }) => title), ...paragraphs]) {
    expect(lettersOf(text)).toContain(lettersOf(words));
  }
});
