import type { Book, Chapter } from '../../../../schema/book';
import { COLORS } from '../../typography';
import type { Faces } from '../type/face';
import type { Syllables } from '../type/syllables';
import { type Design, textHeight, textWidth } from './design';
import { chapterHeading, ornamentRow } from './headings';
import { type BodyPage, gap, type Item, type Row, type TextItem } from './page';
import { isRecto, leftMargin, paginate, stack } from './paginate';
import { baselineIn, clamped, keptWithNext, paragraphSetter, type Style, widthOf } from './paragraph';

const INDENT_EMS = 1.4;
const LINES_LOST_TO_ORNAMENT = 2;
const HEAD_RISE = 32;
const FOOT_DROP = 10;
const HEAD_LEADING = 16;

function chapterSetter(design: Design, faces: Faces, syllables?: Syllables): (chapter: Chapter) => Generator<Row> {
  const { size, leading, justified } = design;
  const style = { size, leading, width: textWidth(design.geometry) };
  const setText = paragraphSetter({
    ...style,
    face: faces.roman,
    color: '000000',
    align: justified ? 'justify' : 'left',
    syllables: justified ? syllables : undefined,
  });
  // Raised into the space above it, so that it stands apart and the answer stays level with the facing page.
  const setLeadIn = paragraphSetter({
    ...style,
    face: faces.italic,
    color: COLORS.oxblood,
    align: 'left',
    rise: leading / 4,
  });

  return function* storiesOf({ title, stories }) {
    for (const [storyIndex, { paragraphs }] of stories.entries()) {
      if (storyIndex > 0) yield ornamentRow(design, 'leaves', LINES_LOST_TO_ORNAMENT);
      for (const [index, { kind, text }] of paragraphs.entries()) {
        const followsText = paragraphs[index - 1]?.kind === 'text';
        if (kind === 'lead-in') {
          if (followsText) yield gap(leading);
          yield* keptWithNext(setLeadIn(text));
        } else if (followsText) {
          yield* setText(text, { indent: size * INDENT_EMS });
        } else {
          const opensChapter = title !== '' && storyIndex === 0 && index === 0;
          yield* setText(text, { openingFace: opensChapter ? faces.smallCaps : undefined });
        }
      }
    }
  };
}

/** The numbered pages, one at a time, so that a long book is never in memory all at once. */
export function* bodyPages(book: Book, design: Design, faces: Faces, syllables?: Syllables): Generator<BodyPage> {
  const { geometry } = design;
  const { top } = geometry.margins;
  const width = textWidth(geometry);
  const size = design.size * 0.85;
  const storiesOf = chapterSetter(design, faces, syllables);
  const headStyle: Style = {
    face: faces.smallCaps,
    size,
    leading: HEAD_LEADING,
    color: COLORS.softInk,
    align: 'center',
    left: size * 3,
    width: width - size * 6,
  };
  const versoHead = clamped(book.title || book.authorName, headStyle, 1);

  function folioItem(folio: number, rowTop: number, across: number): TextItem {
    const text = { words: [faces.roman.shape(String(folio))], space: 0, size };
    const x = leftMargin(geometry, folio) + (width - widthOf(text)) * across;
    return { kind: 'text', ...text, x, y: rowTop + baselineIn(HEAD_LEADING, size), color: COLORS.softInk };
  }

  function* rowsOf(chapter: Chapter, number: number): Generator<Row> {
    if (chapter.title) yield* chapterHeading(chapter.title, number, design, faces);
    yield* storiesOf(chapter);
  }

  let folio = 1;
  let number = 0;
  for (const chapter of book.chapters) {
    if (!isRecto(folio)) {
      yield { items: [] };
      folio++;
    }
    if (chapter.title) number++;
    const firstFolio = folio;
    const rectoHead = clamped(chapter.title || book.authorName, headStyle, 1);
    for (const rows of paginate(rowsOf(chapter, number), geometry)) {
      const left = leftMargin(geometry, folio);
      const text = stack(rows, left, top);
      if (folio === firstFolio) {
        const items = [...text, folioItem(folio, top + textHeight(geometry) + FOOT_DROP, 0.5)];
        yield { items, opens: chapter.title ? { title: chapter.title, number, folio } : undefined };
      } else {
        const head: Item[] = stack(isRecto(folio) ? rectoHead : versoHead, left, top - HEAD_RISE);
        yield { items: [...head, folioItem(folio, top - HEAD_RISE, isRecto(folio) ? 1 : 0), ...text] };
      }
      folio++;
    }
  }
}
