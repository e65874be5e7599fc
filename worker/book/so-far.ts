import type { Author } from '../../schema/accounts';
import type { Book, Chapter } from '../../schema/book';
import type { BookSoFar } from '../../schema/editing';
import type { Services } from '../platform/services';
import { assembleDraft, bookOf, type Draft, usableWriting } from './assemble';
import { readManuscript } from './manuscript';
import { doubtsIn } from './things-to-check';

const OPENING_CHARACTERS = 120;

export async function readDraft(services: Services, author: Author): Promise<Draft> {
  return assembleDraft(await readManuscript(services, author));
}

export async function bookSoFar(services: Services, author: Author): Promise<Book> {
  return bookOf(await readDraft(services, author));
}

export async function bookToEdit(services: Services, author: Author): Promise<BookSoFar> {
  const draft = await readDraft(services, author);
  const { told, arrangement, cuts } = draft.manuscript;
  const leftOut = [...told.values()]
    .filter(({ id }) => arrangement.leftOut.includes(id))
    .map(({ id, text, questionText }) => ({
      answerId: id,
      // Its opening may be just what she cut.
      opening: cuts.some(({ answerId }) => answerId === id) ? questionText : text.slice(0, OPENING_CHARACTERS),
    }));
  const edited = draft.chapters.flatMap(({ stories }) => stories.flatMap(({ id, edit }) => (edit ? id : [])));
  return { ...bookOf(draft), leftOut, edited, toCheck: doubtsIn(draft).length };
}

/** The chapters that the writer has been at. The other stages stand in the book in her own words only. */
export async function writtenChapters(services: Services, author: Author): Promise<Chapter[]> {
  const draft = await readDraft(services, author);
  const written = new Set([...usableWriting(draft.manuscript).values()].map(({ id }) => id));
  return bookOf(draft).chapters.filter((chapter) => chapter.stories.some((story) => written.has(story.id)));
}
