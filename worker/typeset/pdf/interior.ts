import type { PDFRef } from 'pdf-lib';
import type { Chapter, PhotoSource } from '../../../schema/book';
import { FEWEST_PAGES } from '../../../schema/print';
import { insisting, streamed } from '../chunks';
import { typographicBook } from '../typography';
import { PdfFile } from './draw/pdf-file';
import { bodyPages } from './layout/body';
import { type Design, printDesign } from './layout/design';
import { frontMatter } from './layout/front-matter';
import type { BodyPage, ChapterStart, Page } from './layout/page';
import { POINTS_PER_INCH } from './layout/photos';
import type { Faces } from './type/face';
import type { WithFonts } from './type/fallbacks';
import { fontFiles, literata } from './type/literata';
import { type Syllables, syllablesFor } from './type/syllables';

export interface InteriorMeasure {
  /** With the front matter and the blank pages at the end. */
  pages: number;
  /** How many pages each chapter takes, with the blank one that may follow it. */
  chapterPages: number[];
  /** At the size each is printed. */
  photos: { id: string; dpi: number }[];
}

export interface InteriorOptions {
  /** The number that a later volume's first chapter carries. */
  firstChapter?: number;
}

const padded = (pages: number): number => Math.max(FEWEST_PAGES, pages + (pages % 2));
const withoutLinks = ({ items }: Page): Page => ({ items: items.filter(({ kind }) => kind !== 'link') });

interface Type {
  faces: Faces;
  syllables?: Syllables;
}

const typeFor = ({ language, fallbacks, syllables }: WithFonts): Type => ({
  faces: literata(fallbacks).faces,
  syllables: syllables?.get(language) ?? syllablesFor(language),
});

function* photosOn({ items }: BodyPage): Generator<{ id: string; dpi: number }> {
  for (const item of items) {
    if (item.kind !== 'photo') continue;
    yield { id: item.photo.id, dpi: Math.round((item.photo.width / item.width) * POINTS_PER_INCH) };
  }
}

/** A wider gutter makes more pages, which may need a wider one still, so this repeats until the two agree. */
function measured(
  book: WithFonts,
  type: Type,
  design = printDesign(FEWEST_PAGES),
): InteriorMeasure & { design: Design } {
  const chapterPages = book.chapters.map(() => 0);
  const photos: InteriorMeasure['photos'] = [];
  const starts: ChapterStart[] = [];
  let count = 0;
  for (const page of bodyPages(book, design, type.faces, type.syllables)) {
    count++;
    if (book.chapters[page.chapter]) chapterPages[page.chapter] = (chapterPages[page.chapter] ?? 0) + 1;
    photos.push(...photosOn(page));
    if (page.opens) starts.push(page.opens);
  }
  const pages = padded(count + frontMatter(book, starts, design, type.faces).length);
  const needed = printDesign(pages);
  if (needed.geometry.margins.inner > design.geometry.margins.inner) return measured(book, type, needed);
  return { pages, chapterPages, photos, design };
}

export function measureInterior(manuscript: WithFonts): InteriorMeasure {
  const book = typographicBook(manuscript);
  const { pages, chapterPages, photos } = measured(book, typeFor(book));
  // A chapter with nothing to print is not laid out, but keeps its place in the answer.
  const prints = (chapter: Chapter): boolean => typographicBook({ ...book, chapters: [chapter] }).chapters.length > 0;
  const allPrint = book.chapters.length === manuscript.chapters.length;
  return {
    pages,
    photos,
    chapterPages: manuscript.chapters.map((chapter) => (allPrint || prints(chapter) ? (chapterPages.shift() ?? 0) : 0)),
  };
}

async function* interiorChunks(
  book: WithFonts,
  photos: PhotoSource,
  firstChapter?: number,
): AsyncGenerator<Uint8Array> {
  const type = typeFor(book);
  const { design } = measured(book, type);
  const file = await PdfFile.create(design.geometry, fontFiles(book.fallbacks));
  const body: PDFRef[] = [];
  const starts: ChapterStart[] = [];
  for (const page of bodyPages(book, design, type.faces, type.syllables, firstChapter)) {
    body.push(file.draw(withoutLinks(page)));
    if (page.opens) starts.push(page.opens);
  }
  const front = frontMatter(book, starts, design, type.faces).map((page) => file.draw(withoutLinks(page)));
  const pages = padded(front.length + body.length);
  while (front.length + body.length < pages) body.push(file.draw({ items: [] }));
  yield* file.chunks(book, { cover: [], front, body, chapters: [] }, insisting(photos));
}

/** The pages for the printer. Photos are fetched one at a time as it is read; it fails if one has gone. */
export function interiorPdf(
  book: WithFonts,
  photos: PhotoSource,
  options: InteriorOptions = {},
): ReadableStream<Uint8Array> {
  return streamed(interiorChunks(typographicBook(book), photos, options.firstChapter));
}
