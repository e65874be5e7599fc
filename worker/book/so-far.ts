import type { Author } from '../../schema/accounts';
import { type Book, type Chapter, sourcesOf } from '../../schema/book';
import type { BookSoFar } from '../../schema/editing';
import { MATTER_PARTS, WRITTEN_PARTS } from '../../schema/matter';
import type { Services } from '../platform/services';
import { assembleDraft, bookOf, type Draft, titleOf, usableWriting } from './assemble';
import { readManuscript } from './manuscript';
import { outlineOf } from './outline';
import { countToCheck } from './things-to-check';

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
  const shown = draft.chapters.flatMap((chapter) => chapter.shown);
  const edited = shown
    .filter(({ tellings, ending }) => [...tellings, ...ending].some(({ edit }) => edit))
    .map(({ id }) => id);
  const outline = outlineOf(arrangement).map(([id]) => ({
    id,
    title: titleOf(draft.manuscript, id),
    stories: draft.chapters.find(({ stageId }) => stageId === id)?.shown.length ?? 0,
  }));
  const { matter = {} } = arrangement;
  const written = Object.fromEntries(WRITTEN_PARTS.map((part) => [part, matter[part]]));
  const without = MATTER_PARTS.filter((part) => matter[`without-${part}`]);
  return { ...bookOf(draft), leftOut, edited, outline, written, without, toCheck: countToCheck(draft) };
}

/** The chapters that the writer has been at. The other stages stand in the book in her own words only. */
export async function writtenChapters(services: Services, author: Author): Promise<Chapter[]> {
  const draft = await readDraft(services, author);
  const written = usableWriting(draft.manuscript);
  return bookOf(draft).chapters.filter(({ stories }) => stories.flatMap(sourcesOf).some((id) => written.has(id)));
}
