// The family's edition: her book as it would be if all that she has not shared with them were private.
import type { Author } from '../../schema/accounts';
import type { Book } from '../../schema/book';
import { HERSELF } from '../../schema/life';
import { WRITTEN_PARTS } from '../../schema/matter';
import type { Actor } from '../accounts/actor';
import type { Services } from '../platform/services';
import { assembleDraft, bookOf, type Draft } from './assemble';
import { withChoices } from './decisions';
import { type Manuscript, readManuscript } from './manuscript';
import { readDraft } from './so-far';
import type { Thread } from './threads';

/** The chapters, and the answers of the stories, that hold something unshared. A title that she gave one may tell of that. */
async function partlyShared(services: Services, author: Author): Promise<Set<string>> {
  const { manuscript, chapters } = await readDraft(services, author);
  const answersIn = (thread: Thread): string[] => thread.flatMap(({ sources }) => sources);
  const holdsUnshared = (thread: Thread): boolean =>
    answersIn(thread).some((id) => manuscript.told.get(id)?.visibility !== 'family');
  return new Set(
    chapters.flatMap(({ stageId, threads }) =>
      threads.filter(holdsUnshared).flatMap((thread) => [stageId, ...answersIn(thread)]),
    ),
  );
}

/** What she has added for the book alone has no switch by which she could share it, so it stays out. */
function withoutAdditions(manuscript: Manuscript, untitled: Set<string>): Manuscript {
  const { arrangement, known } = manuscript;
  const stories = Object.entries(arrangement.stories ?? {}).map(([id, shape]) => [
    id,
    untitled.has(id)
      ? { ...shape, title: undefined, breaks: shape.breaks?.map((one) => ({ ...one, title: undefined })) }
      : shape,
  ]);
  const chapters = Object.keys(arrangement.chapterTitles).filter((id) => untitled.has(id));
  const unchosen = Object.fromEntries(['dedication', ...WRITTEN_PARTS, ...chapters].map((choice) => [choice, null]));
  return {
    ...manuscript,
    arrangement: withChoices({ ...arrangement, stories: Object.fromEntries(stories) }, unchosen),
    // Her corrections hold. The people and events that she typed in do not come from a shared story.
    known: { ...known, entries: known.entries.filter(({ id, entry }) => entry.of || id === HERSELF) },
    album: [],
  };
}

export async function draftFor(services: Services, { role, author }: Actor): Promise<Draft> {
  if (role === 'author' || role === 'steward') return readDraft(services, author);
  const untitled = await partlyShared(services, author);
  return assembleDraft(withoutAdditions(await readManuscript(services, author, 'family'), untitled));
}

/** Her whole book for her and her steward, and the family's edition for anyone else. */
export async function bookFor(services: Services, actor: Actor): Promise<Book> {
  return bookOf(await draftFor(services, actor));
}
