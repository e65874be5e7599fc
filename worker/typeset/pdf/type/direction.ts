import bidiFactory from 'bidi-js';
import { RIGHT_TO_LEFT } from '../../typography';
import type { Face, Run } from './face';

/** Arabic's own digits run from left to right. */
const LETTER = /(?!\p{N})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u;

let bidi: ReturnType<typeof bidiFactory> | undefined;

/** A line's words from left to right as they are printed, with each mark on the side that Unicode gives it. */
export function inPrintedOrder(words: Run[], face: Face, leftward: boolean): Run[] {
  if (!leftward && !words.some(({ mixed, text }) => mixed && RIGHT_TO_LEFT.test(text))) return words;
  bidi ??= bidiFactory();
  const line = words.map(({ text }) => text).join(' ');
  const levels = bidi.getEmbeddingLevels(line, leftward ? 'rtl' : 'ltr');
  // Its letters must reach the shaper in the order that they were written, or Arabic would not join.
  const stretches = bidi
    .getReorderedString(line, levels)
    .split(' ')
    .map((word) => word.match(new RegExp(`(?:${LETTER.source})+|(?:(?!${LETTER.source}).)+`, 'gu')) ?? []);
  return stretches.map((parts) => {
    const runs = parts.map((part) => face.shape(LETTER.test(part) ? [...part].reverse().join('') : part));
    return {
      ...face.shape(''),
      text: runs.map(({ text }) => text).join(''),
      glyphs: runs.flatMap(({ glyphs }) => glyphs),
      width: runs.reduce((sum, { width }) => sum + width, 0),
      mixed: true,
      hasCapital: true,
    };
  });
}
