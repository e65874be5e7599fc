import { type Book, type BookFormat, fileNameOf, storiesIn } from '../../schema/book';
import { photoSource } from '../photos/photos';
import { bookFolder, deleteFiles } from '../platform/files';
import { logFailure } from '../platform/log';
import type { Services } from '../platform/services';
import { fingerprintOf } from '../platform/tokens';
import { joined, streamed } from '../typeset/chunks';
import type { WithFonts } from '../typeset/pdf/type/fallbacks';

/** Raise this when the typesetting changes, so that stored files are made again. */
const LAYOUT_VERSION = 4;
const MOST_CHARACTERS_STORED = 3_000_000;

/** With the fonts for any other scripts in it, which lie among the site's own files. */
export async function readyToSet({ assets }: Services, book: Book): Promise<WithFonts> {
  const { withFonts } = await import('../typeset/pdf/type/fallbacks');
  return withFonts(book, async (file) => {
    const reply = await assets.fetch(`https://assets/fonts/${file}`);
    if (!reply.ok && reply.status !== 404) throw new Error(`A font answered ${reply.status}.`);
    return reply.ok ? reply.arrayBuffer() : null;
  });
}

/** A file with sharp photos or several lives' words cannot be held whole, so it is sent as it is made, and not stored. */
function isHeavy(book: Book): boolean {
  const stories = storiesIn(book);
  const characters = stories.flatMap(({ paragraphs }) => paragraphs).reduce((sum, { text }) => sum + text.length, 0);
  return characters > MOST_CHARACTERS_STORED || stories.some(({ photos }) => photos?.length);
}

/** The typesetters are loaded only here: they would multiply the worker's start-up time. */
export async function typeset(
  services: Services,
  authorId: string,
  book: Book,
  format: BookFormat,
  largePrint = false,
): Promise<ReadableStream | Uint8Array> {
  const options = { largePrint, photos: photoSource(services, authorId) };
  const file =
    format === 'word'
      ? (await import('../typeset/word/book-word')).bookWord(book, options)
      : (await (await import('../typeset/pdf/book-pdf')).bookPdf(await readyToSet(services, book), options)).file;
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
  const key = folder + fileNameOf(format, largePrint);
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
