import type { Author } from '../../schema/accounts';
import type { Book, Chapter } from '../../schema/book';
import type { BookSoFar } from '../../schema/editing';
import type { Services } from '../platform/services';
import { assembleBook } from './assemble';
import { readManuscript } from './manuscript';

const OPENING_CHARACTERS = 120;

export async function bookToEdit(services: Services, author: Author): Promise<BookSoFar> {
  const manuscript = await readManuscript(services, author);
  const leftOut = manuscript.answers
    .filter(({ id }) => manuscript.arrangement.leftOut.includes(id))
    .map(({ id, text }) => ({ answerId: id, opening: text.slice(0, OPENING_CHARACTERS) }));
  return { ...(await assembleBook(services, manuscript)), leftOut };
}

export async function bookSoFar(services: Services, author: Author): Promise<Book> {
  return assembleBook(services, await readManuscript(services, author));
}

/** The chapters that the writer has been at. The other stages stand in the book in her own words only. */
export async function writtenChapters(services: Services, author: Author): Promise<Chapter[]> {
  const manuscript = await readManuscript(services, author);
  const written = new Set(manuscript.parts.flatMap((part) => part.storyIds));
  const { chapters } = await assembleBook(services, manuscript);
  return chapters.filter((chapter) => chapter.stories.some((story) => written.has(story.id)));
}
