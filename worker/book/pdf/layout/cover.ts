import type { Book } from '../../../../schema/book';
import { COLORS } from '../../typography';
import type { Face, Faces } from '../type/face';
import type { Geometry } from './design';
import { centered } from './headings';
import type { BoxItem, Page, Row } from './page';
import { heightOf, stack } from './paginate';
import { clamped } from './paragraph';

const LABEL_MARGIN = 62;
const LABEL_PADDING = 30;
const TITLE_SIZES = [32, 28, 24, 20, 16];
const NAME_SIZES = [16, 14, 12];

function inset(box: BoxItem, by: number, color: string, outline: number): BoxItem {
  const { x, y, width, height } = box;
  return { kind: 'box', x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by, color, outline };
}

/** The largest size at which the text fits with its words whole; failing that, as much as fits at the smallest. */
function fitted(text: string, face: Face, sizes: number[], width: number, height: number): Row[] {
  const wordCount = (rows: Row[]): number =>
    rows.flatMap(({ items }) => items.flatMap((item) => (item.kind === 'text' ? item.words : []))).length;
  for (const size of sizes) {
    const rows = clamped(text, centered(face, size, width), Number.POSITIVE_INFINITY);
    if (heightOf(rows) <= height && wordCount(rows) <= text.split(' ').length) return rows;
  }
  const smallest = centered(face, Math.min(...sizes), width);
  return clamped(text, smallest, Math.floor(height / smallest.leading));
}

/** Oxblood cloth with a gilt frame and a paper label. */
export function coverPage({ title, authorName }: Book, { width, height }: Geometry, faces: Faces): Page {
  const labelWidth = width - 2 * LABEL_MARGIN;
  const measure = labelWidth - 2 * LABEL_PADDING;
  const rows: Row[] = [
    ...fitted(title, faces.roman, TITLE_SIZES, measure, height * 0.28),
    {
      height: 56,
      items: [{ kind: 'ornament', shape: 'sprig', x: measure / 2, y: 29, width: 92, color: COLORS.oxblood }],
      keepWithNext: true,
    },
    ...fitted(authorName, faces.smallCaps, NAME_SIZES, measure, height * 0.1),
  ];
  const labelHeight = heightOf(rows) + 3.2 * LABEL_PADDING;
  const top = (height - labelHeight) * 0.36;
  const cloth: BoxItem = { kind: 'box', x: 0, y: 0, width, height, color: COLORS.oxblood };
  const label = { ...cloth, x: LABEL_MARGIN, y: top, width: labelWidth, height: labelHeight, color: COLORS.paper };
  return {
    items: [
      cloth,
      inset(cloth, 22, COLORS.gilt, 1.2),
      inset(cloth, 27, COLORS.gilt, 0.4),
      label,
      inset(label, 7, COLORS.oxblood, 0.9),
      inset(label, 10, COLORS.oxblood, 0.3),
      ...stack(rows, LABEL_MARGIN + LABEL_PADDING, top + 1.6 * LABEL_PADDING),
      { kind: 'ornament', shape: 'leaves', x: width / 2, y: height - 72, width: 48, color: COLORS.gilt },
    ],
  };
}
