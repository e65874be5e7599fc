import { expect, test } from 'vitest';
import { bookFromText, plainText } from './plain-text';

const hers = { title: 'My Life Story', authorName: 'Ada Example', dedication: null, language: 'en-US', chapters: [] };

test('her book’s text, edited and posted back, keeps its chapters and stories', () => {
  const text =
    'My Life Story\n\nby Ada Example\n\nChapter 1: Home\n\nOne.\n\nTwo.\n\n* * *\n\nThree.\n\nChapter 2: Away\n\nFour.';
  const book = bookFromText(text, hers);
  expect(book.chapters.map(({ title, stories }) => [title, stories.length])).toEqual([
    ['Home', 2],
    ['Away', 1],
  ]);
  expect(plainText(book)).toBe(text);
});

test('text without headings is one untitled chapter, a paragraph to a line', () => {
  expect(bookFromText('One.\r\nTwo.', hers).chapters).toMatchObject([
    { title: '', stories: [{ paragraphs: [{ text: 'One.' }, { text: 'Two.' }] }] },
  ]);
});

test.each(['a\n'.repeat(100_001), 'Chapter 1: A\n'.repeat(501)])(
  'text that would run to endless pages is refused %#',
  (text) => {
    expect(() => bookFromText(text, hers)).toThrow('at most 100,000 paragraphs and 500 chapters');
  },
);
