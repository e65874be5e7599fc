import type { LanguageRules } from './rules';
import { tokenize } from './tokens';

/** A quotation is hers when every run of this many words in each of its sentences is. */
const RUN = 5;
const QUOTATIONS = [
  // One left open runs to the next mark, which is not consumed: it may open another.
  /(?:[„«「]|(?:“|(?<![\p{L}\p{N}.,!?…])")(?=[^\s,.;:]|\.\.))([^"“”«»」]+)/gu,
  // An apostrophe is not a quotation mark: "'52", "'em", "don't".
  /(?<![\p{L}\p{N}.,!?])['‘](?!\d|(?:em|til|tis|twas|cause|n)\b)((?:[^'‘’]|(?<=\p{L})['’](?=\p{L}))+)['’](?!\p{L})/gu,
];

/** The words as heard: no marks, hesitations or stutters, and each number one way. */
function heard(text: string, { findFigures, isHesitation }: LanguageRules): string[] {
  const tokens = tokenize(text);
  const words = tokens.map(({ plain }) => plain);
  for (const { start, end, value } of findFigures(tokens)) words.fill(value, start, end);
  return words.filter((word) => !isHesitation(word)).filter((word, at, all) => word !== all[at - 1]);
}

function runs(words: string[], length: number): string[] {
  return words.slice(length - 1).map((_, at) => `“${words.slice(at, at + length).join(' ')}`);
}

export function wordingOffered(text: string, rules: LanguageRules): string[] {
  const words = heard(text, rules);
  return Array.from({ length: RUN }, (_, index) => runs(words, index + 1)).flat();
}

export function strangeQuotations(text: string, rules: LanguageRules, isOffered: (run: string) => boolean): string[] {
  const isHers = (piece: string): boolean => {
    const words = heard(piece, rules);
    return words.length === 0 || runs(words, Math.min(RUN, words.length)).every(isOffered);
  };
  return QUOTATIONS.flatMap((pattern) => [...text.matchAll(pattern)])
    .map(([, quotation = '']) => quotation)
    .filter((quotation) => !quotation.split(/…|\.\.\.|(?<=[.!?]) (?=\p{Lu})/u).every(isHers));
}
