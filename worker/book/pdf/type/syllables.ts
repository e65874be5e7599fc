import createHyphenator from 'hyphen/hyphen.js';
import english from 'hyphen/patterns/en-us.js';
import { remember } from './remember';

const SOFT_HYPHEN = '\u00ad';
const FEWEST_BEFORE = 2;
const FEWEST_AFTER = 3;
const WORDS_PER_HYPHENATOR = 20_000;
// Names, compounds and addresses stay whole.
const PLAIN_WORD = /^[“‘([]*([a-z]{6,30})(?:’s)?[.,;:!?…”’)\]—]*$/;

/** The offsets in a word, with its punctuation, at which it may be hyphenated. */
export type Syllables = (word: string) => number[];

export function englishSyllables(): Syllables {
  // The library keeps every word it sees, in the exceptions it was given, so it gets a copy and is replaced in time.
  const fresh = (): ((word: string) => string) =>
    createHyphenator([english[0], english[1], { ...english[2] }], { hyphenChar: SOFT_HYPHEN, html: false });
  let hyphenate = fresh();
  let seen = 0;

  const syllablesOf = remember((letters) => {
    if (++seen % WORDS_PER_HYPHENATOR === 0) hyphenate = fresh();
    return hyphenate(letters).split(SOFT_HYPHEN);
  });

  return (word) => {
    const letters = PLAIN_WORD.exec(word)?.[1];
    if (!letters) return [];
    const start = word.indexOf(letters);
    const offsets: number[] = [];
    let length = 0;
    for (const syllable of syllablesOf(letters)) {
      length += syllable.length;
      if (length >= FEWEST_BEFORE && letters.length - length >= FEWEST_AFTER) offsets.push(start + length);
    }
    return offsets;
  };
}
