import { BOOK_FORMATS, type Book, type BookFormat } from '../../schema/book';
import { authorFolder, deleteFiles } from '../platform/files';
import { logFailure } from '../platform/log';
import type { Services } from '../platform/services';
import { fingerprintOf } from '../platform/tokens';

/** Raise this when the typesetting changes, so that stored files are made again. */
const LAYOUT_VERSION = 1;

/** The typesetters are loaded only here: they would multiply the worker's start-up time. */
export async function typeset(book: Book, format: BookFormat): Promise<Uint8Array> {
  if (format === 'word') return (await import('./word/book-word')).bookWord(book);
  return (await (await import('./pdf/book-pdf')).bookPdf(book)).bytes;
}

function bookFolder(authorId: string): string {
  return `${authorFolder(authorId)}books/`;
}

/** A file is named by the book it holds, so one that is found is never out of date. */
export async function storedFile(
  { files }: Services,
  authorId: string,
  book: Book,
  format: BookFormat,
): Promise<ReadableStream | Uint8Array> {
  const folder = `${bookFolder(authorId)}${await fingerprintOf([LAYOUT_VERSION, book])}/`;
  const key = folder + BOOK_FORMATS[format].fileName;
  // R2 only saves work here. If it fails she still gets her book.
  const unstored = (error: unknown): void => logFailure('book_file_not_stored', error, { authorId });

  const stored = await files.get(key).catch(unstored);
  if (stored) return stored.body;
  const bytes = await typeset(book, format);
  await files.put(key, bytes).catch(unstored);
  await deleteFiles(files, bookFolder(authorId), (other) => other.startsWith(folder)).catch(unstored);
  return bytes;
}

export function withdrawFiles({ files }: Services, authorId: string): Promise<void> {
  return deleteFiles(files, bookFolder(authorId));
}
