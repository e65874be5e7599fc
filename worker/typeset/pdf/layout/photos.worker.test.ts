import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bookOf, chapterOf, PROSE, storyOf } from '../../../../test/sample-book';
import { literata } from '../type/literata';
import { bodyPages } from './body';
import { LARGE_PRINT, STANDARD, textHeight } from './design';

const { faces } = literata();
const side = fc.integer({ min: 40, max: 2400 });
const photo = fc.record({ width: side, height: side, words: fc.nat(40) });
const story = fc.record({
  lengths: fc.array(fc.integer({ min: 1, max: 900 }), { maxLength: 3 }),
  photos: fc.array(photo, { minLength: 1, maxLength: 4 }),
  listens: fc.boolean(),
});

// A story opens with its number after §, and a caption closes with its photo's id.
const anyBook = fc.array(story, { minLength: 1, maxLength: 5 }).map((plans) => {
  const stories = plans.map(({ lengths, photos, listens }, number) => ({
    ...storyOf([`§${number}`, ...lengths.map((length) => `${PROSE} `.repeat(3).slice(0, length).trim())]),
    listenUrl: listens ? `https://example.com/${number}` : undefined,
    photos: photos.map(({ words, ...size }, index) => {
      const id = `${number}.${index}`;
      return { ...size, id, caption: `${'summer '.repeat(words)}#${id}` };
    }),
  }));
  return bookOf({ chapters: [chapterOf('Childhood', stories)] });
});

function forAnyBook(check) {
  const property = fc.property(anyBook, fc.constantFrom(STANDARD, LARGE_PRINT), (book, design) => {
    check([...bodyPages(book, design, faces)], design, book.chapters[0].stories);
  });
  return fc.assert(property, { seed: 1952, numRuns: 60 });
}

const marks = (items, sign) =>
  items.flatMap(({ words = [] }) => words.filter(({ text }) => text[0] === sign).map(({ text }) => text.slice(1)));
const photosOf = (items) => items.filter(({ kind }) => kind === 'photo');

test('each photo is printed once, in order, within its own story, as is its code', () => {
  forAnyBook((pages, _, stories) => {
    const order = pages
      .flatMap(({ items }) => items)
      .flatMap((item) => item.photo?.id ?? item.url ?? marks([item], '§'));
    const told = stories.flatMap(({ photos }, number) => [String(number), ...photos.map(({ id }) => id)]);
    expect(order.filter((mark) => !mark.startsWith('https'))).toEqual(told);
    const owners = order.flatMap((mark, index) =>
      mark.startsWith('https') ? order.slice(0, index).findLast((earlier) => /^\d$/.test(earlier)) : [],
    );
    expect(owners).toEqual(stories.flatMap(({ listenUrl }) => listenUrl?.at(-1) ?? []));
  });
});

test('a photo keeps its shape and its caption, and nothing passes the foot of the page', () => {
  forAnyBook((pages, { geometry }) => {
    for (const { items } of pages) {
      expect(marks(items, '#')).toEqual(photosOf(items).map(({ photo }) => photo.id));
      for (const { width, height, photo } of photosOf(items)) {
        expect(width / height).toBeCloseTo(photo.width / photo.height);
      }
    }
    const feet = pages.slice(1).flatMap(({ items }) => items.map(({ y, height = 0 }) => y + height));
    expect(Math.max(...feet)).toBeLessThanOrEqual(geometry.margins.top + textHeight(geometry));
  });
});

test('text runs on to fill the page while a photo waits for the next', () => {
  const photos = [{ id: 'mill', caption: 'The mill', width: 1600, height: 2400 }];
  const stories = [{ ...storyOf([`${PROSE} `.repeat(2).trim(), ...Array(6).fill(PROSE)]), photos }];
  const [first, second] = bodyPages(bookOf({ chapters: [chapterOf('Childhood', stories)] }), STANDARD, faces);
  expect(photosOf(first.items)).toEqual([]);
  expect(first.items.findLast(({ size }) => size === STANDARD.size).y).toBeGreaterThan(550);
  expect(photosOf(second.items)[0].y).toBeLessThan(80);
});
