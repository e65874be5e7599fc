import type { PDFRef } from 'pdf-lib';
import type { Book, PhotoSource } from '../../../schema/book';
import { smallCopies, withPhotosAmong } from '../small-copies';
import { typographicBook } from '../typography';
import { PdfFile } from './draw/pdf-file';
import { bodyPages } from './layout/body';
import { coverPage } from './layout/cover';
import { LARGE_PRINT, STANDARD } from './layout/design';
import { frontMatter } from './layout/front-matter';
import type { ChapterStart } from './layout/page';
import { FONT_FILES, literata } from './type/literata';
import { syllablesFor } from './type/syllables';

export interface BookPdf {
  bytes: Uint8Array;
  pages: number;
  /** Characters that the font lacks, each printed as a box. */
  missingCharacters: string[];
}

export async function bookPdf(
  manuscript: Book,
  options: { largePrint?: boolean; photos?: PhotoSource } = {},
): Promise<BookPdf> {
  const jpegs = await smallCopies(manuscript, options.photos);
  const book = typographicBook(withPhotosAmong(manuscript, jpegs));
  const design = options.largePrint ? LARGE_PRINT : STANDARD;
  const syllables = syllablesFor(book.language);
  const { faces, missing } = literata();
  const file = await PdfFile.create(design.geometry, FONT_FILES);

  // The body comes first, because the contents need its page numbers.
  const body: PDFRef[] = [];
  const chapters: ChapterStart[] = [];
  for (const page of bodyPages(book, design, faces, syllables)) {
    body.push(file.draw(page));
    if (page.opens) chapters.push(page.opens);
  }
  const front = frontMatter(book, chapters, design, faces).map((page) => file.draw(page));
  // The blank inside of the cover keeps every recto on the right when the file is printed on both sides.
  const cover = [coverPage(book, design.geometry, faces), { items: [] }].map((page) => file.draw(page));

  return {
    bytes: await file.bind(book, { cover, front, body, chapters }, async (id) => jpegs.get(id) ?? null),
    pages: cover.length + front.length + body.length,
    missingCharacters: [...missing],
  };
}
