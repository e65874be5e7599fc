import { m } from '#messages';
import type { Author } from '../../schema/accounts';
import { BOOK_FORMATS, type Book, type BookFormat } from '../../schema/book';
import { MAX_STORY_CHARACTERS } from '../../schema/limits';
import { contentTooLong, type Download } from '../../schema/requests/book';
import { requireAbility } from '../accounts/authors';
import { attachment } from '../platform/files';
import { Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { archiveEntries, zipDownload } from './archive/archive';
import { bookOf } from './assemble';
import { fileNameOf, storedFile, typeset } from './files';
import { bookFromText, plainText } from './plain-text';
import { bookSoFar, readDraft } from './so-far';

function requireStories(book: Book): void {
  if (book.chapters.length > 0) return;
  throw new Refusal('no_stories', m.book_no_stories());
}

export async function downloadArchive(services: Services, author: Author): Promise<Response> {
  requireAbility(author, 'book');
  const draft = await readDraft(services, author);
  const book = bookOf(draft);
  requireStories(book);
  // Their sound still holds what she cut.
  const silent = draft.manuscript.cuts.filter(({ pausesCode }) => pausesCode).map(({ answerId }) => answerId);
  return zipDownload(archiveEntries(services, author.id, book, silent), `${m.file_book()}.zip`);
}

export async function downloadBook(
  services: Services,
  author: Author,
  format: BookFormat,
  { content, largePrint }: Download,
): Promise<Response> {
  requireAbility(author, 'book');
  const [fileName, { type }] = [fileNameOf(format, largePrint), BOOK_FORMATS[format]];
  const book = await bookSoFar(services, author);
  const posted = content?.trim();
  // Her own book's text may pass the limit by its headings, so it is recognized first.
  if (posted && posted !== plainText(book)) {
    if (posted.length > MAX_STORY_CHARACTERS) throw new Refusal('too_large', contentTooLong());
    return attachment(
      await typeset(services, author.id, bookFromText(posted, book), format, largePrint),
      fileName,
      type,
    );
  }
  requireStories(book);
  return attachment(await storedFile(services, author.id, book, format, largePrint), fileName, type);
}
