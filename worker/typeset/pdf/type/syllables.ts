import english from 'hyphen/patterns/en-us.js';
import { remember } from './remember';

const FEWEST_BEFORE = 2;
const FEWEST_AFTER = 3;
// Names, compounds and addresses stay whole.
const PLAIN_WORD = /^[“‘([]*([a-z]{6,30})(?:’s)?[.,;:!?…”’)\]—]*$/;

/** The offsets in a word, with its punctuation, at which it may be hyphenated. */
export type Syllables = (word: string) => number[];

/** Each letter leads to more letters, to a pattern's place among the levels, or to both. */
interface Trie {
  [letter: string]: Trie | number | [Trie, number] | undefined;
}

const [LEVELS, PATTERNS, EXCEPTIONS] = english as [number[][], Trie, Record<string, number[]>];

/**
 * Liang's method: each pattern found in the word votes on the gaps it covers, and an odd highest vote allows a hyphen.
 * The package's own function gives the same answers, but took a tenth of the time of a whole book.
 */
function breaksIn(letters: string): number[] {
  if (Object.hasOwn(EXCEPTIONS, letters)) return EXCEPTIONS[letters] ?? [];
  const dotted = `.${letters}.`;
  const votes = new Array<number>(dotted.length + 1).fill(0);
  for (let start = 0; start < letters.length; start++) {
    let branches: Trie | undefined = PATTERNS;
    for (let end = start; branches && end < dotted.length; end++) {
      const node: Trie[string] = branches[dotted.charAt(end)];
      const pattern = Array.isArray(node) ? node[1] : node;
      branches = Array.isArray(node) ? node[0] : typeof node === 'object' ? node : undefined;
      if (typeof pattern !== 'number') continue;
      LEVELS[pattern]?.forEach((level, index) => {
        const gap = Math.max(start - 1, 0) + index;
        votes[gap] = Math.max(votes[gap] ?? 0, level);
      });
    }
  }
  const breaks: number[] = [];
  for (let gap = 0; gap < letters.length; gap++) if ((votes[gap] ?? 0) % 2 === 1) breaks.push(gap);
  return breaks;
}

export function englishSyllables(): Syllables {
  const breaksOf = remember((letters) =>
    breaksIn(letters).filter((gap) => gap >= FEWEST_BEFORE && letters.length - gap >= FEWEST_AFTER),
  );
  return (word) => {
    const letters = PLAIN_WORD.exec(word)?.[1];
    if (!letters) return [];
    const start = word.indexOf(letters);
    return breaksOf(letters).map((gap) => start + gap);
  };
}
