import { type Book, type BookFormat, fileNameOf, type PhotoSource } from '../../schema/book';
import { photoSource } from '../photos/photos';
import { bookFolder, deleteFiles } from '../platform/files';
import { logFailure } from '../platform/log';
import type { Services } from '../platform/services';
import { fingerprintOf } from '../platform/tokens';

/** Raise this when the typesetting changes, so that stored files are made again. */
const LAYOUT_VERSION = 3;

/** The typesetters are loaded only here: they would multiply the worker's start-up time. */
export async function typeset(
  book: Book,
  format: BookFormat,
  options: { largePrint: boolean; photos: PhotoSource },
): Promise<Uint8Array> {
  if (format === 'word') return (await import('../typeset/word/book-word')).bookWord(book, options);
  return (await (await import('../typeset/pdf/book-pdf')).bookPdf(book, options)).bytes;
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
  const bytes = await typeset(book, format, { largePrint, photos: photoSource(services, authorId) });
  await files.put(key, bytes).catch(unstored);
  await deleteFiles(files, bookFolder(authorId), (other) => other.startsWith(folder)).catch(unstored);
  return bytes;
}
