import { expect, test } from 'vitest';
import { placeAt, timeOf } from './place';

/** Each letter is a story of 100 seconds. */
function book(chapters: Record<string, string>) {
  let time = 0;
  return Object.entries(chapters).map(([id, letters], index) => {
    const start = time;
    const stories = [...letters].map((answerId) => {
      time += 100;
      return { answerId, title: answerId, start: time - 100, end: time };
    });
    return { id, number: index + 1, title: id, start, end: time, stories };
  });
}

const place = placeAt(book({ one: 'ab', two: 'cd' }), 340);

test('a place follows its story when the book changes', () => {
  expect(timeOf(book({ one: 'ab', two: 'cd' }), place)).toBe(340);
  expect(timeOf(book({ one: 'xadb', two: 'c' }), place)).toBe(240);
});

test('a place whose story has gone is the start of its chapter, or of the book', () => {
  expect(timeOf(book({ one: 'ab', two: 'c' }), place)).toBe(200);
  expect(timeOf(book({ one: 'ab' }), place)).toBe(0);
});
