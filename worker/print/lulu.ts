import type { Binding } from '../../schema/print';
import type { CoverSize } from '../../schema/requests/print';

// Lulu's figures for a 6 by 9 inch book, in inches.

/** A paperback may have 800 pages but a hardback only 799, and one interior of even length serves both. */
export const MOST_PAGES = 798;
const THICKEST_BARE_SPINE = 80;

/** The last page count of each band, and its spine. */
// biome-ignore format: a table
const HARDBACK_SPINES: [pages: number, spine: number][] = [
  [84, 0.25], [140, 0.5], [168, 0.625], [194, 0.688], [222, 0.75], [250, 0.813], [278, 0.875], [306, 0.938], [334, 1],
  [360, 1.063], [388, 1.125], [416, 1.188], [444, 1.25], [472, 1.313], [500, 1.375], [528, 1.438], [556, 1.5],
  [582, 1.563], [610, 1.625], [638, 1.688], [666, 1.75], [694, 1.813], [722, 1.875], [750, 1.938], [778, 2],
  [799, 2.063],
];

/** The sheet without its spine: two covers, with their bleed or their wrap. */
const BARE_WIDTH: Record<Binding, number> = { paperback: 12.25, hardback: 13.75 };

/** From the size that Lulu states for the whole sheet. */
export function luluCoverAt(binding: Binding, width: number, height: number): CoverSize {
  return { width, height, spine: width - BARE_WIDTH[binding] };
}

export function luluCoverSize(binding: Binding, pages: number): CoverSize {
  if (binding === 'paperback') {
    const spine = pages / 444 + 0.06;
    return { width: BARE_WIDTH.paperback + spine, height: 9.25, spine };
  }
  const spine = HARDBACK_SPINES.find(([last]) => pages <= last)?.[1];
  if (!spine) throw new RangeError(`A hardback cannot hold ${pages} pages.`);
  return { width: BARE_WIDTH.hardback + spine, height: 10.75, spine };
}

export const takesSpineText = (pages: number): boolean => pages > THICKEST_BARE_SPINE;
