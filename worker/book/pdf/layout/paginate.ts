import { type Geometry, textHeight } from './design';
import type { Item, Row } from './page';

export const heightOf = (rows: Row[]): number => rows.reduce((sum, row) => sum + row.height, 0);

/** Fills pages with rows, breaking only where a row allows it, unless nothing on the page does. */
export function* paginate(rows: Iterable<Row>, geometry: Geometry): Generator<Row[]> {
  const room = textHeight(geometry);
  let page: Row[] = [];
  let height = 0;
  for (const row of rows) {
    while (page.length > 0 && height + row.height > room) {
      yield page.splice(0, page.findLastIndex(({ keepWithNext }) => !keepWithNext) + 1 || page.length);
      while (page[0]?.items.length === 0) page = page.slice(1);
      height = heightOf(page);
    }
    page.push(row);
    height += row.height;
  }
  if (page.length > 0) yield page;
}

/** The rows' items, one row under another from the given corner. */
export function stack(rows: Row[], left: number, top: number): Item[] {
  const items: Item[] = [];
  let y = top;
  for (const row of rows) {
    for (const item of row.items) items.push({ ...item, x: left + item.x, y: y + item.y });
    y += row.height;
  }
  return items;
}

export const isRecto = (folio: number): boolean => folio % 2 === 1;

export const leftMargin = ({ margins }: Geometry, folio: number): number =>
  isRecto(folio) ? margins.inner : margins.outer;
