// Running heads and page numbers: what stands apart at the top or foot of the page, in the same place, page after page.
import type { Line, Page, Type } from './pdf-lines';

/** Four figures are a year. */
const NUMBER =
  /^(?:page |p[aá]gina |p(?:[aá]g)?\. ?)?[-–—[( ]*(\d{1,3}|[ivx]{1,5})[-–—\]) ]*(?: ?(?:of|de|\/) ?\d+)?$/i;
const NUMBER_IN_HEAD = /^\d{1,3}\b|\b(?:page|p[aá]gina) \d{1,4}\b|\b\d{1,3}$/i;

interface Edge {
  line: Line;
  page: number;
}

/** The one or two lines at each end of a page that are set off from the rest. */
function edgesOf(lines: Line[], pitch: number): Line[] {
  const down = lines.toSorted((one, other) => one.y - other.y);
  return [down, down.toReversed()].flatMap((order) => {
    const gapAfter = (at: number): number =>
      Math.abs((order[at + 1]?.y ?? Number.POSITIVE_INFINITY) - (order[at]?.y ?? 0));
    if (gapAfter(0) > 1.3 * pitch || NUMBER.test(order[0]?.text ?? '')) return order.slice(0, 1);
    return order.length > 5 && gapAfter(1) > 1.3 * pitch ? order.slice(0, 2) : [];
  });
}

/** The same on every page if its number is the page's. "Chapter 3" is a heading even when it falls on page 3. */
function wording({ line: { text }, page }: Edge): string {
  if (/^(?:chapter|parte?|question|cap[ií]tulo|pregunta) \d+$/i.test(text)) return text;
  return text.replace(NUMBER_IN_HEAD, (found) => `#${Number(found.replace(/\D/g, '')) - page}`).replace(NUMBER, '#');
}

export function withoutMargins(pages: Page[], { size, pitch }: Type): Page[] {
  const heightOf = ({ y }: Line): number => Math.round(y / 3);
  const linesAt = new Map<number, number>();
  const edgesAt = new Map<number, Edge[]>();
  for (const [at, { lines }] of pages.entries()) {
    for (const line of lines) linesAt.set(heightOf(line), (linesAt.get(heightOf(line)) ?? 0) + 1);
    for (const line of new Set(edgesOf(lines, pitch))) {
      if (line.size > 1.2 * size) continue;
      edgesAt.set(heightOf(line), [...(edgesAt.get(heightOf(line)) ?? []), { line, page: at + 1 }]);
    }
  }
  const dropped = new Set<Line>();
  for (const [height, edges] of edgesAt) {
    const counts = new Map<string, number>();
    for (const edge of edges) counts.set(wording(edge), (counts.get(wording(edge)) ?? 0) + 1);
    const repeated = edges.filter(
      (edge) => (counts.get(wording(edge)) ?? 0) > 1 || Number(NUMBER.exec(edge.line.text)?.[1]) === edge.page,
    );
    // No text runs through a margin. There, the head of a chapter too short to repeat it goes too.
    const isMargin =
      repeated.length * 2 >= (linesAt.get(height) ?? 0) &&
      (edges.length * 3 >= pages.length || edges.every(({ line }) => NUMBER.test(line.text)));
    if (isMargin) for (const { line } of repeated.length > 2 ? edges : repeated) dropped.add(line);
  }
  return pages.map((page) => ({ ...page, lines: page.lines.filter((line) => !dropped.has(line)) }));
}
