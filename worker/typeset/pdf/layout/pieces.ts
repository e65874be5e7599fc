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
/** In thousandths of the type size. */
const WIDEST_LETTER = 2000;
const AFTER_DASH = /(?<=[\p{L}\p{N}.,!?’”]—|\p{L}{2}[-/])(?=[“‘]?[\p{L}\p{N}]{2}|(?<=—)[“‘]?\p{L})/u;
const FEW_CHARACTERS = /(?:.\p{M}{0,30}){1,4}/gsu;

function* cut(face: Face, text: string, joint: Joint): Generator<Piece> {
  for (const { 0: part, index } of text.matchAll(FEW_CHARACTERS)) {
    const isLast = index + part.length === text.length;
    yield { text: part, face, width: face.shape(part).width, joint: isLast ? joint : 'cut', word: undefined };
  }
}

function bySyllable(face: Face, text: string, joint: Joint, syllables?: Syllables): Piece[] {
  const run = face.shape(text);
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
  // Unlike push, this leaves no spare room in a list that is kept for every word.
  return pieces.concat({ text: text.slice(start), face, width, joint, word: { run, pieces: pieces.length + 1 } });
}

function piecesOf(face: Face, word: string, syllables?: Syllables): Piece[] {
  if (!/[—/-]/.test(word)) return bySyllable(face, word, 'space', syllables);
  return word.split(AFTER_DASH).flatMap((part, index, parts) => {
    if (index === parts.length - 1) return bySyllable(face, part, 'space', syllables);
    return bySyllable(face, part, part.endsWith('-') ? 'compound' : 'dash', syllables);
  });
}

type Vocabulary = (word: string) => Piece[];

/** Kept with the face, since a print interior is laid out at several widths and its vocabulary takes megabytes. */
const vocabularies = new WeakMap<Face, Map<Syllables | undefined, Vocabulary>>();

function vocabularyOf(face: Face, syllables?: Syllables): Vocabulary {
  const ofFace = vocabularies.get(face) ?? new Map<Syllables | undefined, Vocabulary>();
  const vocabulary = ofFace.get(syllables) ?? remember((word) => piecesOf(face, word, syllables));
  vocabularies.set(face, ofFace.set(syllables, vocabulary));
  return vocabulary;
}

/** Splits words into pieces, none of them wider than `widest`. */
export function wordSplitter(face: Face, widest: number, syllables?: Syllables): (word: string) => Iterable<Piece> {
  const vocabulary = vocabularyOf(face, syllables);
  const isTooWide = ({ word }: Piece): boolean => word !== undefined && word.run.width > widest;

  function* cutToFit(pieces: Piece[]): Generator<Piece> {
    for (const [index, { word, joint }] of pieces.entries()) {
      if (!word) continue;
      yield* word.run.width > widest
        ? cut(face, word.run.text, joint)
        : pieces.slice(index + 1 - word.pieces, index + 1);
    }
  }

  return (word) => {
    if (word.length > LONGEST_WORD) return cut(face, word, 'space');
    const pieces = vocabulary(word);
    return word.length * WIDEST_LETTER > widest && pieces.some(isTooWide) ? cutToFit(pieces) : pieces;
  };
}
