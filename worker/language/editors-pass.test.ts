import { describe, expect, test } from 'vitest';
import { typographic } from '../typeset/typography';
import TYPED from './failing-inputs.json';
import { spellerFor } from './spellings';
import { tidy } from './tidy';
import { titlesOf } from './title';
import { standIn, wordsOf } from './tokens';

const edited = (text, manner?) => tidy({ text, manner }, 'en-US').join('\n\n');

describe.each(['typed', undefined])('typed text, with its manner %s', (manner) => {
  test.each(TYPED)('$kind: $input', ({ input, mustContain, mustNotContain }) => {
    const printed = typographic(edited(input, manner), 'en-US');
    for (const words of mustContain) expect(printed).toContain(words);
    for (const words of mustNotContain) expect(printed).not.toContain(words);
    expect(printed).not.toMatch(/[\ue000-\uf8ff\ufffc●]/);
  });
});

test.each([
  ['We had three, no, four goats.', 'We had four goats.'],
  ['It was Tuesday, I mean, Monday.', 'It was Monday.'],
  ['We left in 1952, no, in 1953.', 'We left in 1953.'],
  ['We married in nineteen fifty-eight.', 'We married in 1958.'],
  ['That was June the third nineteen sixty.', 'That was June 3, 1960.'],
  ['Is this thing on? We lived by the river.', 'We lived by the river.'],
  ['Oh, well, we had a lot of play.', 'We had a lot of play.'],
  ['We kept bees. I told you that.', 'We kept bees.'],
  ["She said don't you dare.", 'She said, "Don\'t you dare."'],
])('“%s” is set as “%s”', (said, printed) => expect(edited(said, 'spoken')).toBe(printed));

test.each([
  'It cost nineteen fifty.',
  'There were two no one wanted.',
  'She said, "I told you that."',
  'He said he would come.',
  'Well, well, so he had come home.',
])('“%s” is left alone', (said) => expect(edited(said, 'spoken')).toBe(said));

test('fillers are taken only from speech', () => {
  expect([edited('um we we left', 'spoken'), edited('um we we left', 'typed')]).toEqual(['We left.', 'um we we left']);
});

test('a name has its capital and accents everywhere, and a word that looks like one does not', () => {
  const spell = spellerFor(['Rose'], ['I met Renée in Duluth.'], 'en');
  expect(spell('my sister rose and renee left duluth as the sun rose')).toBe(
    'my sister Rose and Renée left Duluth as the sun rose',
  );
});

test.each([
  ['We had a goat. The goat ate the washing.', 'A Goat'],
  ['Every summer we rode the ferry to Mackinac.', 'The Ferry to Mackinac'],
  ['Oh, I don’t know. We were always hungry.', 'We Were Always Hungry'],
  ['It was very cold and we all shivered.', 'It was very cold and…'],
])('“%s” is called “%s”, in its own words', (text, title) => {
  const titles = titlesOf(text, 'en');
  expect(titles[0]).toBe(title);
  for (const one of titles) expect(standIn(wordsOf(one), wordsOf(text))).toBe(true);
});
