import type { Book } from '../../../../schema/book';
import { COLORS, conventionsOf } from '../../typography';
import type { Faces } from '../type/face';
import { type Design, textHeight, textWidth } from './design';
import { centered, chapterHeading, HEAD_RISE, ornamentRow, runningHeadStyle } from './headings';
import { type ChapterStart, gap, type Page, type Row, type TextItem } from './page';
import { isRecto, leftMargin, paginate, stack } from './paginate';
import { baselineIn, paragraphSetter, widthOf } from './paragraph';

const FEWEST_DOTS = 3;
/** More chapters than this are listed closer together. */
const MOST_IN_OPEN_CONTENTS = 12;

function* titleRows({ title, authorName }: Book, design: Design, faces: Faces): Generator<Row> {
  const width = textWidth(design.geometry);
  yield gap(textHeight(design.geometry) * 0.2);
  yield* paragraphSetter(centered(faces.roman, title.length > 80 ? 18 : 28, width))(title);
  yield ornamentRow(design, 'sprig', 4);
  yield* paragraphSetter(centered(faces.smallCaps, design.size + 4, width))(authorName);
}

function* dedicationRows(dedication: string, design: Design, faces: Faces): Generator<Row> {
  const width = textWidth(design.geometry);
  const style = centered(faces.italic, design.size + 1, width * 0.8);
  yield gap(textHeight(design.geometry) * 0.25);
  yield* paragraphSetter({ ...style, leading: design.leading + 3, left: width * 0.1 })(dedication);
}

function* contentsRows(book: Book, starts: ChapterStart[], design: Design, faces: Faces): Generator<Row> {
  const { leading } = design;
  const size = design.size + 1;
  const width = textWidth(design.geometry);
  const margin = size * 3;
  const style = { face: faces.roman, size, leading, color: COLORS.ink, left: margin, width: width - 2 * margin };
  const setTitle = paragraphSetter({ ...style, align: 'left' });
  const spacing = starts.length > MOST_IN_OPEN_CONTENTS ? 1.25 : 1.6;
  const dot = faces.roman.shape('.');
  const dotPitch = size * 0.6;

  function figure(value: number, right: number, color: string): TextItem {
    const text = { words: [faces.roman.shape(String(value))], space: 0, size };
    return { kind: 'text', ...text, x: right - widthOf(text), y: baselineIn(leading, size), color };
  }

  function leader(title: TextItem, end: number): TextItem {
    // The dots stand on one grid, so that they line up down the page.
    const x = Math.ceil((title.x + widthOf(title)) / dotPitch + 0.5) * dotPitch;
    const count = Math.floor((end - x) / dotPitch);
    const words = Array.from({ length: count < FEWEST_DOTS ? 0 : count }, () => dot);
    return { ...title, x, words, space: 600 - dot.width, color: COLORS.softInk };
  }

  yield* chapterHeading(conventionsOf(book.language).contents, null, design, faces);
  for (const { title, number, folio } of starts) {
    const rows = [...setTitle(title)];
    for (const [index, row] of rows.entries()) {
      const items = [...row.items];
      const [line] = items;
      if (index === 0 && number !== null) items.unshift(figure(number, margin - size, COLORS.oxblood));
      if (index === rows.length - 1 && line?.kind === 'text') {
        items.push(leader(line, width - size * 2), figure(folio, width, COLORS.ink));
      }
      items.push({ kind: 'link', x: 0, y: 0, width, height: leading, to: folio });
      yield { ...row, items, height: index === rows.length - 1 ? leading * spacing : leading };
    }
  }
}

/** Title page, dedication and contents, each on a recto. Always an even number of pages. */
export function frontMatter(book: Book, starts: ChapterStart[], design: Design, faces: Faces): Page[] {
  const { geometry } = design;
  const parts = [titleRows(book, design, faces)];
  if (book.dedication) parts.push(dedicationRows(book.dedication, design, faces));
  const contents = contentsRows(book, starts, design, faces);
  if (starts.length > 0) parts.push(contents);
  const head = [...paragraphSetter(runningHeadStyle(design, faces))(conventionsOf(book.language).contents)];

  const pages: Page[] = [];
  for (const part of parts) {
    for (const [index, rows] of [...paginate(part, geometry)].entries()) {
      const left = leftMargin(geometry, pages.length + 1);
      const { top } = geometry.margins;
      const continued = part === contents && index > 0 ? stack(head, left, top - HEAD_RISE) : [];
      pages.push({ items: [...continued, ...stack(rows, left, top)] });
    }
    if (isRecto(pages.length)) pages.push({ items: [] });
  }
  return pages;
}
