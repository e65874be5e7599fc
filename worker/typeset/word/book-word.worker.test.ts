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

test('each story stands under its own title, the last of a chapter too', async () => {
  const story = (name) => ({
    id: name,
    title: `${name} title`,
    paragraphs: [{ kind: 'text', text: `${name} text`, sources: [] }],
  });
  const chapters = [['Oak', 'Elm'], ['Ash']].map((names) => ({ title: 'Trees', stories: names.map(story) }));
  const text = await textOfWordFile(await joined(bookWord(bookOf({ chapters }))));
  expect(text.match(/\w+ (?:title|text)/g).join()).toBe('Oak title,Oak text,Elm title,Elm text,Ash title,Ash text');
});
