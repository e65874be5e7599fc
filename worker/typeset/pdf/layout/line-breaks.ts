import type { Joint, Piece } from './pieces';

/** In thousandths of the type size. */
export interface Measure {
  width: number;
  indent: number;
  space: number;
  hyphen: number;
  fit: 'justified' | 'ragged' | 'balanced';
}

const MOST_SHRINK = 0.24;
const EASY_STRETCH = 0.6;
const RAGGED_SLACK = 3500;
/** A line that could take its next piece and still have this much to spare is not worth weighing. */
const MOST_SPARE = 2500;
const LINE_COST = 10;
const JOINT_COST: Record<Joint, number> = { space: 0, dash: 400, compound: 3000, syllable: 12_000, cut: 2000 };
const HYPHEN_LADDER_COST = 60_000;
const HYPHEN_BEFORE_LAST_LINE_COST = 30_000;
const SHORT_LAST_LINE = 4200;
const SHORT_LAST_LINE_COST = 100_000;
/** For a hyphen after only two letters. */
const STUB_COST = 30_000;
/** Pieces with no width would otherwise make the search quadratic. */
const MOST_PIECES_IN_LINE = 100;

const splitsWord = (piece?: Piece): boolean => piece?.joint === 'syllable' || piece?.joint === 'compound';

function badness(slack: number, spaces: number, isLast: boolean, { fit, space }: Measure): number {
  if (isLast && slack >= 0 && fit !== 'balanced') return 0;
  let ratio = slack / RAGGED_SLACK;
  if (fit === 'justified') ratio = slack / (Math.max(spaces, 0.5) * space * (slack < 0 ? -MOST_SHRINK : EASY_STRETCH));
  // Past this a line looks bad however loose it is, and must not drag its neighbors down with it.
  return ratio > 6 ? 21_000 + 100 * ratio : 100 * ratio * ratio * ratio;
}

/**
 * Chooses the breaks that cost least over the whole paragraph, after Knuth and Plass.
 * Returns, for each line, the index just past its last piece.
 */
export function lineBreaks(pieces: Piece[], measure: Measure): number[] {
  const costs = new Float64Array(pieces.length + 1).fill(Number.POSITIVE_INFINITY, 1);
  const starts = new Int32Array(pieces.length + 1);
  const shrink = measure.fit === 'justified' ? measure.space * MOST_SHRINK : 0;
  const spare = measure.fit === 'balanced' ? measure.width : MOST_SPARE;

  for (let start = 0; start < pieces.length; start++) {
    const costSoFar = costs[start] ?? 0;
    if (costSoFar === Number.POSITIVE_INFINITY) continue;
    const afterHyphen = start > 0 && splitsWord(pieces[start - 1]);
    let width = start === 0 ? measure.indent : 0;
    let spaces = 0;
    for (let end = start + 1; end <= start + MOST_PIECES_IN_LINE; end++) {
      const piece = pieces[end - 1];
      if (!piece) break;
      width += piece.width;
      const hyphenated = piece.joint === 'syllable';
      const slack = measure.width - width - (hyphenated ? measure.hyphen : 0);
      // A line always takes one piece, so there is always a way through.
      const fits = slack + spaces * shrink >= 0 || end === start + 1;
      if (!fits && !hyphenated) break;
      const isLast = end === pieces.length;
      const isFull = slack - (pieces[end]?.width ?? 0) < spare || end === start + MOST_PIECES_IN_LINE;
      if (fits && (isFull || isLast)) {
        const lineCost = LINE_COST + Math.abs(badness(slack, spaces, isLast, measure));
        let cost = costSoFar + lineCost * lineCost + JOINT_COST[piece.joint];
        if (afterHyphen && splitsWord(piece)) cost += HYPHEN_LADDER_COST;
        if (hyphenated && piece.text.length < 3 && pieces[end - 2]?.joint !== 'syllable') cost += STUB_COST;
        if (afterHyphen && isLast) cost += HYPHEN_BEFORE_LAST_LINE_COST;
        if (isLast && width < SHORT_LAST_LINE) cost += SHORT_LAST_LINE_COST;
        if (cost < (costs[end] ?? 0)) {
          costs[end] = cost;
          starts[end] = start;
        }
      }
      if (piece.joint === 'space') {
        width += measure.space;
        spaces++;
      }
    }
  }

  const ends: number[] = [];
  for (let end = pieces.length; end > 0; end = starts[end] ?? 0) ends.push(end);
  return ends.reverse();
}
