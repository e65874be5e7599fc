import type { Swap } from '../../schema/names';
import { around } from './spelling';

/** One place in an answer, and what became of it: its new spelling, or null if it was left. */
export interface Ruling {
  found: string;
  neighbors: string[][];
  text: string | null;
}

/** The words before and after a place, nearest first. */
export function neighborsOf(text: string, place: Swap): string[][] {
  const { before, after } = around(text, place);
  const words = (side: string): string[] => side.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return [words(before).reverse(), words(after)];
}

function likeness(neighbors: string[][], found: string, ruling: Ruling): number {
  let score = found === ruling.found ? 1 : 0;
  for (const [side, words] of neighbors.entries()) {
    const theirs = ruling.neighbors[side] ?? [];
    for (const [distance, word] of words.entries()) {
      if (theirs[distance] === word) score += 2 / (distance + 1);
      else if (theirs.includes(word)) score += 0.5 / (distance + 1);
    }
  }
  return score;
}

/**
 * She chooses among the places in her answers. A place in anything made from them goes the way of the one it reads
 * most like, so that the book tells Rose the sister from rose the flower as she did.
 */
export function follow(text: string, places: Swap[], rulings: Ruling[]): Swap[] {
  const unanimous = rulings.every((ruling) => ruling.text === rulings[0]?.text);
  return places.flatMap((place) => {
    const neighbors = neighborsOf(text, place);
    const scores = unanimous ? [0] : rulings.map((ruling) => likeness(neighbors, place.found, ruling));
    const spelling = rulings[scores.indexOf(scores.reduce((a, b) => Math.max(a, b)))]?.text;
    return spelling ? { ...place, text: spelling } : [];
  });
}
