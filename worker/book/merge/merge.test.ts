import { expect, test } from 'vitest';
import { findCuts } from '../../../schema/cuts';
import { differingWords } from './difference';
import { merge } from './merge';

const paragraphs = (text, writer = 'built-in') =>
  text.split('|').map((one) => ({ kind: 'text', text: one, sources: ['a'], writer }));
const read = (some) => some.map(({ text }) => text).join('|');

function merged(base, ours, theirs, writer = 'author') {
  const versions = { base: paragraphs(base), ours: paragraphs(ours, writer), theirs: paragraphs(theirs) };
  const { paragraphs: story, doubts } = merge(versions, { cuts: writer === 'author' ? findCuts(base, ours) : [] });
  const instead = doubts.map(({ shown, other }) =>
    read(merge({ base: shown, ours: story, theirs: other }, { insist: true }).paragraphs),
  );
  return { text: read(story), instead, doubts };
}

test.each([
  [
    'other words of one sentence',
    'We kept hens in Sligo.',
    'We kept bantams in Sligo.',
    'We kept hens in Mayo.',
    'We kept bantams in Mayo.',
  ],
  [
    'a cut',
    'Father drank too much and sang hymns.',
    'Father sang hymns.',
    'Father drank too much and sang carols.',
    'Father sang carols.',
  ],
  [
    'a paragraph that she emptied',
    'We kept hens.|Father was in jail.',
    'We kept hens.',
    'We kept ducks.|Father was in jail.',
    'We kept ducks.',
  ],
  [
    'a cut that the answer moves',
    'Father was in jail. We kept hens.',
    'We kept hens.',
    'We kept hens.|Father was in jail.',
    'We kept hens.',
  ],
  [
    'a cut that the answer repeats',
    'Father was in jail. We kept hens.',
    'We kept hens.',
    'Father was in jail. We kept hens. Father was in jail.',
    'We kept hens.',
  ],
  [
    'an addition on each side',
    'We kept hens.',
    'We kept hens. They laid well.',
    'We kept hens.|Then the fox came.',
    'We kept hens. They laid well.|Then the fox came.',
  ],
  [
    'the same addition on both',
    'We kept hens.',
    'We kept hens. They laid well.',
    'We kept hens. They laid well.',
    'We kept hens. They laid well.',
  ],
  [
    'sentences that she joined',
    'We kept hens. They laid brown eggs.',
    'We kept hens, and they laid brown eggs.',
    'We kept hens. They laid speckled eggs.',
    'We kept hens, and they laid speckled eggs.',
  ],
  [
    'a new opening',
    'We kept hens. I fed them.',
    'We kept hens. I fed them daily.',
    'It was 1950. We kept hens. I fed them.',
    'It was 1950. We kept hens. I fed them daily.',
  ],
  [
    'a script without spaces',
    '我们养鸡。我喂它们。',
    '我们养鸭。我喂它们。',
    '我们养鸡。我喂它们。|狐狸来了。',
    '我们养鸭。我喂它们。|狐狸来了。',
  ],
])('%s: both changes stand', (_, base, ours, theirs, text) => {
  expect(merged(base, ours, theirs)).toMatchObject({ text, instead: [] });
});

test.each([
  [
    'one word two ways',
    'We had a goat. It was old.',
    'We had a dog. It was old.',
    'We had a cat. It was old.',
    'We had a dog. It was old.',
    'We had a cat. It was old.',
  ],
  [
    'cut words, reworded',
    'We sang. Father drank too much.',
    'We sang.',
    'We sang. Father drank far too much.',
    'We sang.',
    'We sang. Father drank far too much.',
  ],
  [
    'her edit of what the answer no longer says',
    'We sang. Father hit the priest.',
    'We sang. Father hit the parish priest.',
    'We sang.',
    'We sang.',
    'We sang. Father hit the parish priest.',
  ],
])('%s: the safer text is shown, and the other can be had', (_, base, ours, theirs, text, other) => {
  expect(merged(base, ours, theirs)).toMatchObject({ text, instead: [other] });
});

test('a doubt shows only the sentences that differ', () => {
  const [{ shown, other }] = merged(
    'We sang. We had a goat.',
    'We sang. We had a dog.',
    'We sang. We had a cat.',
  ).doubts;
  expect(differingWords(shown, other)).toEqual(['We had a dog.', 'We had a cat.']);
});

test('a model’s sentence gives way to her own when she changes what it told', () => {
  const prose = 'In those days there were hens in our yard. Feeding them fell to me.';
  expect(
    merged('We had hens in the yard. I fed them.', prose, 'We had ducks in the yard. I fed them.', 'model'),
  ).toMatchObject({
    text: 'We had ducks in the yard. Feeding them fell to me.',
    instead: [],
  });
});

test('a sentence that comes back does not take the place of one that only resembles it', () => {
  const ours = paragraphs('We kept geese behind the barn.', 'model');
  const { paragraphs: story } = merge({ base: [], ours, theirs: paragraphs('We kept pigs behind the barn.') });
  expect(read(story)).toBe('We kept pigs behind the barn.|We kept geese behind the barn.');
});

test('taking back an edit that is already gone removes nothing else', () => {
  const versions = {
    base: paragraphs('We sang. I loved it.'),
    ours: paragraphs('We sang.|Father played the fiddle.', 'model'),
    theirs: paragraphs('We sang.'),
  };
  expect(read(merge(versions, { excerpt: true }).paragraphs)).toContain('Father played the fiddle.');
});

test('a sentence that she takes out of her answer leaves the book, however much she had edited it there', () => {
  const base = 'We sang. Father pawned Mother’s ring, clock and linen.';
  expect(merged(base, 'We sang. Then Father sold it all.', 'We sang.').text).toBe('We sang.');
});

test.each([
  ['Father drank too much and sang.', 'Father sang.', ['drank too much and']],
  ['We kept hens.', 'We kept bantams.', []],
  ['It was very cold.', 'It was cold.', []],
  ['We saw every body there.', 'We saw everybody there.', []],
  ['We sang. We ate well. We sang.', 'We sang. We ate well.', []],
  ['My sister Ruth came.', 'My sister came.', ['Ruth']],
])('from "%s" to "%s" cuts %j', (before, after, words) => {
  expect(findCuts(before, after).map((cut) => cut.words)).toEqual(words);
});
