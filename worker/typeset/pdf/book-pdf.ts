import type { PDFRef } from 'pdf-lib';
import type { PhotoSource } from '../../../schema/book';
import { typographicBook } from '../typography';
import { PdfFile } from './draw/pdf-file';
import { bodyPages } from './layout/body';
import { coverPage } from './layout/cover';
import { LARGE_PRINT, STANDARD } from './layout/design';
import { frontMatter } from './layout/front-matter';
import type { ChapterStart } from './layout/page';
import type { WithFonts } from './type/fallbacks';
import { fontFiles, literata } from './type/literata';
import { syllablesFor } from './type/syllables';

export interface BookPdf {
  /** Its photos are fetched one at a time as it is read. */
  file: AsyncGenerator<Uint8Array>;
  pages: number;
  /** Characters that no font has, each printed as a box. */
  missingCharacters: string[];
}

export async function bookPdf(
  manuscript: WithFonts,
  options: { largePrint?: boolean; photos?: PhotoSource } = {},
): Promise<BookPdf> {
  const book = typographicBook(manuscript);
  const design = options.largePrint ? LARGE_PRINT : STANDARD;
  const syllables = book.syllables?.get(book.language) ?? syllablesFor(book.language);
  const { faces, missing } = literata(book.fallbacks);
  const file = await PdfFile.create(design.geometry, fontFiles(book.fallbacks));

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
    file: file.chunks(book, { cover, front, body, chapters }, async (id) => options.photos?.(id, 'medium') ?? null),
    pages: cover.length + front.length + body.length,
    missingCharacters: [...missing],
  };
}
