import type { Author } from '../../schema/accounts';
import { BOOK_FORMATS, type BookFormat } from '../../schema/book';
import { MAX_STORY_CHARACTERS } from '../../schema/limits';
import { CONTENT_TOO_LONG } from '../../schema/requests/book';
import { requireAbility } from '../accounts/authors';
import { attachment } from '../platform/files';
import { Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { storedFile, typeset } from './files';
import { bookSoFar } from './manuscript';
import { bookFromText, plainText } from './plain-text';

export async function downloadBook(
  services: Services,
  author: Author,
  format: BookFormat,
  content: string | null | undefined,
): Promise<Response> {
  requireAbility(author, 'book');
  const { fileName, type } = BOOK_FORMATS[format];
  const book = await bookSoFar(services, author);
  const posted = content?.trim();
  // Her own book's text may pass the limit by its headings, so it is recognized first.
  if (posted && posted !== plainText(book)) {
    if (posted.length > MAX_STORY_CHARACTERS) throw new Refusal('too_large', CONTENT_TOO_LONG);
    return attachment(await typeset(bookFromText(posted, book), format), fileName, type);
  }
  if (book.chapters.length === 0) {
    throw new Refusal('no_stories', 'Your book has no stories yet. Answer one question and it will be ready.');
  }
  return attachment(await storedFile(services, author.id, book, format), fileName, type);
}
