import type { Face, Run } from '../type/face';
import { remember } from '../type/remember';
import type { Syllables } from '../type/syllables';

/** What follows a piece: a space, a hyphen if the line ends there, or nothing, as in a compound, after a dash or at a cut. */
export type Joint = 'space' | 'syllable' | 'compound' | 'dash' | 'cut';

/** The text between two places where a line may end. */
export interface Piece {
  text: string;
  face: Face;
  width: number;
  joint: Joint;
  /** The shaped word, on its last piece, and how many pieces it has: most words are printed whole. */
  word: { run: Run; pieces: number } | undefined;
}

const LONGEST_WORD = 80;
const AFTER_DASH = /(?<=[\p{L}\p{N}.,!?’”]—|\p{L}{2}[-/])(?=[“‘]?[\p{L}\p{N}]{2}|(?<=—)[“‘]?\p{L})/u;
const FEW_CHARACTERS = /(?:.\p{M}{0,30}){1,4}/gsu;

/** Splits words into pieces, none of them wider than `widest`. */
export function wordSplitter(face: Face, widest: number, syllables?: Syllables): (word: string) => Iterable<Piece> {
  function* cut(text: string, joint: Joint): Generator<Piece> {
    for (const { 0: part, index } of text.matchAll(FEW_CHARACTERS)) {
      const isLast = index + part.length === text.length;
      yield { text: part, face, width: face.shape(part).width, joint: isLast ? joint : 'cut', word: undefined };
    }
  }

  function split(text: string, joint: Joint): Piece[] {
    const run = face.shape(text);
    if (run.width > widest) return [...cut(text, joint)];
    const offsets = syllables?.(text) ?? [];
    const pieces: Piece[] = [];
    let start = 0;
    let end = 0;
    let width = 0;
    for (const glyph of run.glyphs) {
      // An offset inside a ligature is never met, so the ligature stays whole.
      if (end > start && offsets.includes(end)) {
        pieces.push({ text: text.slice(start, end), face, width, joint: 'syllable', word: undefined });
        start = end;
        width = 0;
      }
      end += glyph.text.length;
      width += glyph.advance;
    }
    return pieces.concat({ text: text.slice(start), face, width, joint, word: { run, pieces: pieces.length + 1 } });
  }

  const splitKnown = remember((word) => {
    if (!/[—/-]/.test(word)) return split(word, 'space');
    return word.split(AFTER_DASH).flatMap((part, index, parts) => {
      if (index === parts.length - 1) return split(part, 'space');
      return split(part, part.endsWith('-') ? 'compound' : 'dash');
    });
  });
  return (word) => (word.length > LONGEST_WORD ? cut(word, 'space') : splitKnown(word));
}
