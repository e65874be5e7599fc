import type { Story } from '../../../../schema/book';
import { bookWords } from '../../../../schema/book-words/words';
import { type Section, sectionsOf } from '../../../../schema/sections';
import { COLORS } from '../../typography';
import type { Faces } from '../type/face';
import type { WithFonts } from '../type/fallbacks';
import type { Syllables } from '../type/syllables';
import { type Design, textHeight, textWidth } from './design';
import { chapterHeading, HEAD_RISE, runningHeadStyle } from './headings';
import { entryRows, PeopleIndex } from './lists';
import type { BodyPage, Flow, Item, TextItem } from './page';
import { isRecto, leftMargin, paginate, stack } from './paginate';
import { baselineIn, clamped, widthOf } from './paragraph';
import { storySetter } from './stories';

const FOOT_DROP = 8;
const NO_CHAPTER = -1;

/** A chapter, or something before or after the chapters. */
interface Division {
  title: string;
  number: number | null;
  chapter: number;
  flow: Iterable<Flow>;
  /** The lists at the back follow one another without blank pages. */
  onAnySide?: boolean;
}

/** The numbered pages, one at a time, so that a long book is never in memory all at once. */
export function* bodyPages(
  book: WithFonts,
  design: Design,
  faces: Faces,
  syllables?: Syllables,
  firstChapter = 1,
): Generator<BodyPage> {
  const { geometry } = design;
  const { top } = geometry.margins;
  const width = textWidth(geometry);
  const storiesOf = storySetter(book, design, faces, syllables);
  const headStyle = runningHeadStyle(design, faces);
  const { size, leading } = headStyle;
  const versoHead = clamped(book.title || book.authorName, headStyle, 1);

  function folioItem(folio: number, rowTop: number, across: number): TextItem {
    const text = { words: [faces.roman.shape(String(folio))], space: 0, size };
    const x = leftMargin(geometry, folio) + (width - widthOf(text)) * across;
    return { kind: 'text', ...text, x, y: rowTop + baselineIn(leading, size), color: COLORS.softInk };
  }

  const index = new PeopleIndex(book.index);

  function asDivision({ title, paragraphs, entries }: Section, at: number): Division {
    const prose = paragraphs.map((text) => ({ kind: 'text' as const, text, sources: [], writer: 'author' as const }));
    const flow =
      entries.length > 0 ? entryRows(entries, design, faces) : storiesOf([{ id: '', paragraphs: prose }], true);
    return { title, number: null, chapter: NO_CHAPTER, flow, onAnySide: at > 0 };
  }

  function* divisions(): Generator<Division> {
    const { before, after } = sectionsOf(book);
    const words = bookWords(book.language);
    let number = firstChapter - 1;
    yield* before.map(asDivision);
    for (const [chapter, { title, stories }] of book.chapters.entries()) {
      yield { title, number: title ? ++number : null, chapter, flow: storiesOf(stories, title !== '') };
    }
    const { album: photos, voices } = book;
    const gathered = (title: string, held: Partial<Story>): Division => ({
      title,
      number: null,
      chapter: NO_CHAPTER,
      flow: storiesOf([{ id: '', paragraphs: [], ...held }], true),
    });
    if (photos) yield gathered(words.album, { photos });
    if (voices) yield gathered(words.voices, { voices });
    yield* after.map(asDivision);
    // Only now are its pages known.
    if (!index.isEmpty)
      yield { title: words.matter.index, number: null, chapter: NO_CHAPTER, flow: index.rows(design, faces) };
  }

  function* rowsOf({ title, number, flow }: Division): Generator<Flow> {
    if (title) yield* chapterHeading(title, number, design, faces);
    yield* flow;
  }

  let folio = 1;
  let previous = NO_CHAPTER;
  for (const division of divisions()) {
    const { title, number, chapter, onAnySide } = division;
    if (!isRecto(folio) && !onAnySide) {
      yield { items: [], chapter: previous };
      folio++;
    }
    previous = chapter;
    const firstFolio = folio;
    const rectoHead = clamped(title || book.authorName, headStyle, 1);
    for (const rows of paginate(rowsOf(division), geometry)) {
      const left = leftMargin(geometry, folio);
      const text = stack(rows, left, top);
      if (chapter !== NO_CHAPTER) index.note(text, folio);
      if (folio === firstFolio) {
        const items = [...text, folioItem(folio, top + textHeight(geometry) + FOOT_DROP, 0.5)];
        yield { items, chapter, opens: title ? { title, number, folio } : undefined };
      } else {
        const head: Item[] = stack(isRecto(folio) ? rectoHead : versoHead, left, top - HEAD_RISE);
        yield { items: [...head, folioItem(folio, top - HEAD_RISE, isRecto(folio) ? 1 : 0), ...text], chapter };
      }
      folio++;
    }
  }
}
