import { m } from '#messages';
import { baseLocale } from '#messages/runtime';
import { BOOK_FORMATS, type Book, type BookFormat, photosInside, storiesIn } from '../../schema/book';
import { photoSource } from '../photos/photos';
import { bookFolder, deleteFiles } from '../platform/files';
import { inLocale } from '../platform/locale';
import { logFailure } from '../platform/log';
import type { Services } from '../platform/services';
import { fingerprintOf } from '../platform/tokens';
import { joined, streamed } from '../typeset/chunks';
import type { WithFonts } from '../typeset/pdf/type/fallbacks';

/** Raise this when the typesetting changes, so that stored files are made again. */
const LAYOUT_VERSION = 5;
const MOST_CHARACTERS_STORED = 3_000_000;

export function fileNameOf(format: BookFormat, largePrint = false): string {
  return `${largePrint && format === 'pdf' ? m.file_large_print() : m.file_book()}.${BOOK_FORMATS[format].extension}`;
}

/** With the fonts for any other scripts in it, which lie among the site's own files. */
async function withItsFonts({ assets }: Services, book: Book): Promise<WithFonts> {
  const { withFonts } = await import('../typeset/pdf/type/fallbacks');
  return withFonts(book, async (file) => {
    const reply = await assets.fetch(`https://assets/fonts/${file}`);
    if (!reply.ok && reply.status !== 404) throw new Error(`A font answered ${reply.status}.`);
    return reply.ok ? reply.arrayBuffer() : null;
  });
}

/** With its fonts and its hyphenation. */
export async function readyToSet(services: Services, book: Book): Promise<WithFonts> {
  const { withSyllables } = await import('../typeset/pdf/type/patterns');
  return withSyllables(await withItsFonts(services, book));
}

/** A file with sharp photos or several lives' words cannot be held whole, so it is sent as it is made, and not stored. */
function isHeavy(book: Book): boolean {
  const stories = storiesIn(book);
  const characters = stories
    .flatMap(({ paragraphs, translation }) => [...paragraphs, ...(translation?.paragraphs ?? [])])
    .reduce((sum, { text }) => sum + text.length, 0);
  return characters > MOST_CHARACTERS_STORED || photosInside(book).length > 0;
}

/** The typesetters are loaded only here: they would multiply the worker's start-up time. */
async function chunksOf(
  services: Services,
  authorId: string,
  book: Book,
  format: BookFormat,
  largePrint: boolean,
): Promise<AsyncIterable<Uint8Array>> {
  const photos = photoSource(services, authorId);
  switch (format) {
    case 'word':
      return (await import('../typeset/word/book-word')).bookWord(book, { photos });
    case 'pdf': {
      const { bookPdf } = await import('../typeset/pdf/book-pdf');
      return (await bookPdf(await readyToSet(services, book), { largePrint, photos })).file;
    }
    case 'epub': {
      const { bookEpub } = await import('../typeset/epub/book-epub');
      // Only the cover's words are drawn, so only they need fonts.
      const { title, authorName, language } = book;
      const { fallbacks } = await withItsFonts(services, {
        title,
        authorName,
        language,
        dedication: null,
        chapters: [],
      });
      const identifier = `urn:reminis:${await fingerprintOf([authorId, book], 5)}`;
      return bookEpub({ ...book, fallbacks }, { photos, identifier, modified: services.now() });
    }
  }
}

export async function typeset(
  services: Services,
  authorId: string,
  book: Book,
  format: BookFormat,
  largePrint = false,
): Promise<ReadableStream | Uint8Array> {
  const file = await chunksOf(services, authorId, book, format, largePrint);
  return isHeavy(book) ? streamed(file) : joined(file);
}

/** A file is named by the book it holds, so one that is found is never out of date. */
export async function storedFile(
  services: Services,
  authorId: string,
  book: Book,
  format: BookFormat,
  largePrint = false,
): Promise<ReadableStream | Uint8Array> {
  const { files } = services;
  const folder = `${bookFolder(authorId)}${await fingerprintOf([LAYOUT_VERSION, book], 5)}/`;
  const key = folder + inLocale(baseLocale, () => fileNameOf(format, largePrint));
  // R2 only saves work here. If it fails she still gets her book.
  const unstored = (error: unknown): void => logFailure('book_file_not_stored', error, { authorId });

  const stored = await files.get(key).catch(unstored);
  if (stored) return stored.body;
  const bytes = await typeset(services, authorId, book, format, largePrint);
  if (bytes instanceof ReadableStream) return bytes;
  await files.put(key, bytes).catch(unstored);
  await deleteFiles(files, bookFolder(authorId), (other) => other.startsWith(folder)).catch(unstored);
  return bytes;
}
