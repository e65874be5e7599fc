import { type Book, type Chapter, listenUrlsOf, type Paragraph, type Story } from '../../../../schema/book';
import { COLORS, conventionsOf } from '../../typography';
import type { Faces } from '../type/face';
import type { Syllables } from '../type/syllables';
import { type Design, textHeight, textWidth } from './design';
import { chapterHeading, HEAD_RISE, ornamentRow, runningHeadStyle } from './headings';
import { listeningRow } from './listening';
import { type BodyPage, type Flow, gap, type Item, type Row, SETTLE, type TextItem } from './page';
import { isRecto, leftMargin, paginate, stack } from './paginate';
import { baselineIn, clamped, followedBy, keptWithNext, paragraphSetter, widthOf } from './paragraph';
import { photoSetter } from './photos';

const INDENT_EMS = 1.4;
const LINES_LOST_TO_ORNAMENT = 2;
const FOOT_DROP = 8;

function chapterSetter(
  language: string,
  design: Design,
  faces: Faces,
  syllables?: Syllables,
): (chapter: Chapter) => Generator<Flow> {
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

  const setPhoto = photoSetter(design, faces);
  const storyBreak = ornamentRow(design, 'leaves', LINES_LOST_TO_ORNAMENT);
  const invitation = conventionsOf(language).listen;

  function paragraphRows({ kind, text }: Paragraph, followsText: boolean, opensChapter: boolean): Iterable<Row> {
    if (kind === 'lead-in') return [...(followsText ? [gap(leading)] : []), ...keptWithNext(setLeadIn(text))];
    if (followsText) return setText(text, { indent: size * INDENT_EMS });
    return setText(text, { openingFace: opensChapter ? faces.smallCaps : undefined });
  }

  function* storyFlow(story: Story, opensChapter: boolean): Generator<Flow> {
    const { paragraphs, photos = [] } = story;
    const codes = listenUrlsOf(story);
    let shown = 0;
    for (const [index, paragraph] of paragraphs.entries()) {
      const rows = paragraphRows(paragraph, paragraphs[index - 1]?.kind === 'text', opensChapter && index === 0);
      const endsInCode = codes.length > 0 && index === paragraphs.length - 1;
      yield* endsInCode ? followedBy(rows, listeningRow(codes, invitation, design, faces)) : rows;
      if (paragraph.kind === 'lead-in') continue;
      // Spread through the story, and early, so that there is text to fill the page while one waits.
      const due = Math.ceil((photos.length * (index + 1)) / paragraphs.length);
      yield* photos.slice(shown, due).map(setPhoto);
      shown = due;
    }
    yield* photos.slice(shown).map(setPhoto);
    yield SETTLE;
  }

  return function* storiesOf({ title, stories }) {
    for (const [index, story] of stories.entries()) {
      if (index > 0) yield storyBreak;
      yield* storyFlow(story, title !== '' && index === 0);
    }
  };
}

/** The numbered pages, one at a time, so that a long book is never in memory all at once. */
export function* bodyPages(
  book: Book,
  design: Design,
  faces: Faces,
  syllables?: Syllables,
  firstChapter = 1,
): Generator<BodyPage> {
  const { geometry } = design;
  const { top } = geometry.margins;
  const width = textWidth(geometry);
  const storiesOf = chapterSetter(book.language, design, faces, syllables);
  const headStyle = runningHeadStyle(design, faces);
  const { size, leading } = headStyle;
  const versoHead = clamped(book.title || book.authorName, headStyle, 1);

  function folioItem(folio: number, rowTop: number, across: number): TextItem {
    const text = { words: [faces.roman.shape(String(folio))], space: 0, size };
    const x = leftMargin(geometry, folio) + (width - widthOf(text)) * across;
    return { kind: 'text', ...text, x, y: rowTop + baselineIn(leading, size), color: COLORS.softInk };
  }

  function* rowsOf(chapter: Chapter, number: number): Generator<Flow> {
    if (chapter.title) yield* chapterHeading(chapter.title, number, design, faces);
    yield* storiesOf(chapter);
  }

  let folio = 1;
  let number = firstChapter - 1;
  for (const [index, chapter] of book.chapters.entries()) {
    if (!isRecto(folio)) {
      yield { items: [], chapter: index - 1 };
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
        yield { items, chapter: index, opens: chapter.title ? { title: chapter.title, number, folio } : undefined };
      } else {
        const head: Item[] = stack(isRecto(folio) ? rectoHead : versoHead, left, top - HEAD_RISE);
        yield { items: [...head, folioItem(folio, top - HEAD_RISE, isRecto(folio) ? 1 : 0), ...text], chapter: index };
      }
      folio++;
    }
  }
}
