import { expect, test } from 'vitest';
import { bookOf } from '../../../test/sample-book';
import { bookWord } from './book-word';

test.each([
  ['a book', bookOf()],
  ['a book without chapters', bookOf({ chapters: [] })],
])('%s becomes a Word file in workerd', async (_, book) => {
  const archive = new TextDecoder().decode(await bookWord(book));
  expect(archive).toMatch(/^PK/);
  expect(archive).toContain('word/document.xml');
});
