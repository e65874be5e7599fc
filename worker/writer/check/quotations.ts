import { findFigures } from '../../language/english/numbers';
import { tokenize } from '../../language/tokens';

/** A quotation is hers when every run of this many words in it is. */
const RUN = 5;
const HESITATION = /^(?:u+m+|u+h+|erm?)$/;
const QUOTATIONS = [
  // One left open runs to the next mark, which is not consumed: it may open another.
  /(?:[„«「]|(?:“|(?<![\p{L}\p{N}.,!?…])")(?=[^\s,.;:]|\.\.))([^"“”«»」]+)/gu,
  // An apostrophe is not a quotation mark: "'52", "'em", "don't".
  /(?<![\p{L}\p{N}.,!?])['‘](?!\d|(?:em|til|tis|twas|cause|n)\b)((?:[^'‘’]|(?<=\p{L})['’](?=\p{L}))+)['’](?!\p{L})/gu,
];

/** The words as heard: no marks, hesitations or stutters, and each number one way. */
function heard(text: string, english: boolean): string[] {
  const tokens = tokenize(text);
  const words = tokens.map(({ plain }) => plain);
  for (const { start, end, value } of findFigures(tokens, english)) words.fill(value, start, end);
  return words.filter((word) => !(english && HESITATION.test(word))).filter((word, at, all) => word !== all[at - 1]);
}

function runs(words: string[], length: number): string[] {
  return words.slice(length - 1).map((_, at) => `“${words.slice(at, at + length).join(' ')}`);
}

export function wordingOffered(text: string, english: boolean): string[] {
  const words = heard(text, english);
  return Array.from({ length: RUN }, (_, index) => runs(words, index + 1)).flat();
}

export function strangeQuotations(text: string, english: boolean, isOffered: (run: string) => boolean): string[] {
  const isHers = (piece: string): boolean => {
    const words = heard(piece, english);
    return words.length === 0 || runs(words, Math.min(RUN, words.length)).every(isOffered);
  };
  return QUOTATIONS.flatMap((pattern) => [...text.matchAll(pattern)])
    .map(([, quotation = '']) => quotation)
    .filter((quotation) => !quotation.split(/…|\.\.\./).every(isHers));
}
