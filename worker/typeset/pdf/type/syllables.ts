import english from 'hyphen/en-us';
import { isEnglish } from '../../../../schema/languages';

const FEWEST_BEFORE = 2;
const FEWEST_AFTER = 3;
// Names, compounds and addresses stay whole.
const PLAIN_WORD = /^[“‘([]*([a-z]{6,30})(?:’s)?[.,;:!?…”’)\]—]*$/;

/** The offsets in a word, with its punctuation, at which it may be hyphenated. */
export type Syllables = (word: string) => number[];

export function syllablesFor(language: string): Syllables | undefined {
  if (!isEnglish(language)) return undefined;
  return (word) => {
    const letters = PLAIN_WORD.exec(word)?.[1] ?? '';
    return [...english.hyphenateSync(letters, { hyphenChar: '-' }).matchAll(/-/g)]
      .map(({ index }, before) => index - before)
      .filter((gap) => gap >= FEWEST_BEFORE && letters.length - gap >= FEWEST_AFTER)
      .map((gap) => word.indexOf(letters) + gap);
  };
}
