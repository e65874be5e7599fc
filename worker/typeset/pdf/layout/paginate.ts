import { type Geometry, textHeight } from './design';
import { type Float, type Flow, type Item, type Row, SETTLE } from './page';

export const heightOf = (rows: Row[]): number => rows.reduce((sum, row) => sum + row.height, 0);

/** Fills pages with rows, breaking only where a row allows it, unless nothing on the page does. */
export function* paginate(flow: Iterable<Flow>, geometry: Geometry): Generator<Row[]> {
  const room = textHeight(geometry);
  const waiting: Float[] = [];
  let page: Row[] = [];
  let height = 0;

  function add(row: Row): void {
    page.push(row);
    height += row.height;
  }

  function placeWaiting(isDue = false): void {
    for (;;) {
      const row = waiting[0]?.fit(room - height, { atTop: page.length === 0, isDue });
      if (!row) return;
      waiting.shift();
      add(row);
    }
  }

  /** Returns the finished page, and starts the next with the rows that could not end it. */
  function turn(floatsFirst: boolean): Row[] {
    const carried = page;
    const finished = carried.splice(0, page.findLastIndex(({ keepWithNext }) => !keepWithNext) + 1 || page.length);
    while (carried[0]?.items.length === 0) carried.shift();
    page = [];
    height = 0;
    if (floatsFirst) placeWaiting();
    carried.forEach(add);
    if (!floatsFirst) placeWaiting(true);
    return finished;
  }

  for (const next of flow) {
    if (next === SETTLE) {
      placeWaiting(true);
      while (waiting.length > 0) yield turn(false);
    } else if ('fit' in next) {
      waiting.push(next);
      placeWaiting();
    } else {
      while (page.length > 0 && height + next.height > room) yield turn(true);
      add(next);
    }
  }
  while (page.length > 0) yield turn(false);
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
