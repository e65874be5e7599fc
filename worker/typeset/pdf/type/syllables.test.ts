import * as fc from 'fast-check';
import { hyphenateSync } from 'hyphen/en-us';
import { expect, test } from 'vitest';
import { PROSE } from '../../../../test/sample-book';
import { englishSyllables } from './syllables';

const syllables = englishSyllables();
const parts = [...PROSE.toLowerCase().match(/[a-z]+/g), 'associate', 'present', 'project', 'constructor', 'tion', 'un'];
const word = fc
  .array(fc.constantFrom(...parts), { minLength: 1, maxLength: 3 })
  .map((some) => some.join('').slice(0, 30))
  .filter(({ length }) => length >= 6);

test('words break where the hyphen package breaks them', () => {
  const property = fc.property(word, (letters) => {
    const marks = [...hyphenateSync(letters, { hyphenChar: '-' }).matchAll(/-/g)];
    const gaps = marks.map(({ index }, before) => index - before);
    expect(syllables(letters)).toEqual(gaps.filter((gap) => gap >= 2 && letters.length - gap >= 3));
  });
  return fc.assert(property, { seed: 1983, numRuns: 2000 });
});
