import { and, desc, eq, type SQL } from 'drizzle-orm';
import type { Author } from '../../schema/accounts';
import { stageOf } from '../../schema/stages';
import { editions } from '../../schema/tables/book';
import type { EditionJob } from '../platform/bindings';
import { commit } from '../platform/database';
import type { Services } from '../platform/services';
import { assembleBook, fingerprintManuscript, readManuscript } from './manuscript';
import { insertStory, withdrawStories } from './stories';

export type Edition = typeof editions.$inferSelect;

export async function latestEdition({ db }: Services, authorId: string): Promise<Edition | undefined> {
  const [edition] = await db
    .select()
    .from(editions)
    .where(eq(editions.authorId, authorId))
    .orderBy(desc(editions.number))
    .limit(1);
  return edition;
}

/** Changes an edition only while it is being written, so that a step repeated late cannot disturb a finished one. */
export function noteProgress({ db, now }: Services, job: EditionJob, progress: Partial<Edition>, only?: SQL) {
  return db
    .update(editions)
    .set({ ...progress, updatedAt: now() })
    .where(
      and(eq(editions.authorId, job.authorId), eq(editions.number, job.edition), eq(editions.status, 'writing'), only),
    );
}

/** Stores the book as it stands under the edition's number, and marks it ready. */
export async function bindEdition(services: Services, author: Author, job: EditionJob): Promise<void> {
  const manuscript = await readManuscript(services, author);
  const book = await assembleBook(services, manuscript);
  const stored = new Set(manuscript.parts.flatMap((part) => part.storyIds));
  const unstored = book.chapters.flatMap((chapter) => chapter.stories).filter((story) => !stored.has(story.id));
  const chapters = book.chapters.flatMap(({ stageId, stories }) => {
    const ids = [stageId && manuscript.titles.get(stageId), ...stories.map((story) => story.id)];
    return stageId ? { stageId, title: stageOf(stageId).name, storyIds: ids.flatMap((id) => id ?? []) } : [];
  });
  // With anything left unwritten, asking again must start the writer again.
  const whole = unstored.length === 0 && manuscript.parts.every((part) => part.voice === manuscript.voice);
  await commit(services.db, [
    ...unstored.map((story) => insertStory(services, author.id, story)),
    ...withdrawStories(services.db, author.id),
    noteProgress(services, job, {
      status: 'ready',
      fingerprint: whole ? await fingerprintManuscript(manuscript) : null,
      chapters,
      chaptersDone: chapters.length,
      chaptersTotal: chapters.length,
    }),
  ]);
}
