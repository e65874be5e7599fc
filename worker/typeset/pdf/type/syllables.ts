import english, { type Branches, type Patterns } from 'hyphen/patterns/en-us';
import { isEnglish } from '../../../../schema/languages';
import { remember } from './remember';

const FEWEST_BEFORE = 2;
const FEWEST_AFTER = 3;
// Names, compounds and addresses stay whole.
const PLAIN_WORD = /^[“‘([]*([a-z]{6,30})(?:’s)?[.,;:!?…”’)\]—]*$/;

/** The offsets in a word, with its punctuation, at which it may be hyphenated. */
export type Syllables = (word: string) => number[];

/** Liang's method on the package's patterns. Its own code for this took a sixth of the time for a whole book. */
function gapsIn(letters: string, [patterns, root]: Patterns): number[] {
  const word = `.${letters}.`;
  const levels = new Array<number>(word.length + 1).fill(0);
  for (let start = 0; start < word.length - 2; start++) {
    let branches: Branches | undefined = root;
    for (let at = start; branches && at < word.length; at++) {
      const branch: Branches[string] = branches[word.charAt(at)];
      const number = Array.isArray(branch) ? branch[1] : branch;
      branches = Array.isArray(branch) ? branch[0] : typeof branch === 'object' ? branch : undefined;
      if (typeof number !== 'number') continue;
      let gap = Math.max(start - 1, 0);
      for (const level of patterns[number] ?? []) {
        if (level > (levels[gap] ?? 0)) levels[gap] = level;
        gap++;
      }
    }
  }
  const gaps: number[] = [];
  for (let gap = 0; gap < levels.length; gap++) if ((levels[gap] ?? 0) % 2 === 1) gaps.push(gap);
  return gaps;
}

export function syllablesFor(language: string): Syllables | undefined {
  return isEnglish(language) ? syllablesBy(english, PLAIN_WORD) : undefined;
}

export function syllablesBy(patterns: Patterns, plainWord: RegExp): Syllables {
  const [, , exceptions] = patterns;
  const gapsOf = remember((letters) => gapsIn(letters, patterns));
  return (word) => {
    const letters = plainWord.exec(word)?.[1];
    if (!letters) return [];
    return (Object.hasOwn(exceptions, letters) ? (exceptions[letters] ?? []) : gapsOf(letters))
      .filter((gap) => gap >= FEWEST_BEFORE && letters.length - gap >= FEWEST_AFTER)
      .map((gap) => word.indexOf(letters) + gap);
  };
}
