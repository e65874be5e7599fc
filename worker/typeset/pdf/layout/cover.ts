import type { Book } from '../../../../schema/book';
import { coverArt, LETTERING_LEADING, type Lettering } from '../../../../schema/cover-art';
import type { Face, Faces } from '../type/face';
import type { Geometry } from './design';
import type { Item, Page, Row } from './page';
import { heightOf, stack } from './paginate';
import { clamped, type Style } from './paragraph';

/** The largest size at which the text fits with its words whole; failing that, as much as fits at the smallest. */
function fitted(text: string, face: Face, { sizes, width, height, color }: Lettering): Row[] {
  const style = (size: number): Style => ({
    face,
    size,
    leading: size * LETTERING_LEADING,
    color,
    align: 'center',
    width,
  });
  const wordCount = (rows: Row[]): number =>
    rows.flatMap(({ items }) => items.flatMap((item) => (item.kind === 'text' ? item.words : []))).length;
  for (const size of sizes) {
    const rows = clamped(text, style(size), Number.POSITIVE_INFINITY);
    if (heightOf(rows) <= height && wordCount(rows) <= text.split(/\s/).length) return rows;
  }
  const smallest = style(Math.min(...sizes));
  return clamped(text, smallest, Math.max(1, Math.floor(height / smallest.leading)));
}

export function lettered(text: string, face: Face, lettering: Lettering): Item[] {
  const rows = fitted(text, face, lettering);
  return stack(rows, lettering.x, lettering.y + (lettering.height - heightOf(rows)) / 2);
}

/** All that stands on the front cover's ground. */
export function frontCover({ title, authorName, cover }: Book, faces: Faces): Item[] {
  const art = coverArt(cover);
  return [
    ...art.panels.map((panel): Item => ({ kind: 'box', ...panel })),
    ...art.sprigs.map((sprig): Item => ({ kind: 'ornament', shape: 'sprig', ...sprig })),
    ...(art.photo && cover?.photo ? [{ kind: 'photo' as const, photo: cover.photo, ...art.photo }] : []),
    ...lettered(title, faces.roman, art.title),
    ...lettered(authorName, faces.smallCaps, art.name),
  ];
}

export function coverPage(book: Book, { width, height }: Geometry, faces: Faces): Page {
  const ground: Item = { kind: 'box', x: 0, y: 0, width, height, color: coverArt(book.cover).ground };
  return { items: [ground, ...frontCover(book, faces)] };
}
