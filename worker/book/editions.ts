import { and, desc, eq, type SQL, sql } from 'drizzle-orm';
import type { Author } from '../../schema/accounts';
import { isStageId } from '../../schema/stages';
import { editions, type WritingFailure } from '../../schema/tables/book';
import type { EditionJob } from '../platform/bindings';
import { commit, type Statement } from '../platform/database';
import type { Services } from '../platform/services';
import { type Draft, usableWriting } from './assemble';
import { fingerprintBook, revisionsOf } from './fingerprints';
import { planChapters } from './plan';
import { readDraft } from './so-far';
import { insertStories } from './stories';

export type Edition = typeof editions.$inferSelect;

/** The last that she asked the writer for. */
export async function latestEdition({ db }: Services, authorId: string): Promise<Edition | undefined> {
  const [edition] = await db
    .select()
    .from(editions)
    .where(and(eq(editions.authorId, authorId), eq(editions.kind, 'written')))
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

/** Its number is taken as it is inserted. */
export function newEdition({ now }: Services, author: Author) {
  const last = sql`select max(${editions.number}) from ${editions} where ${eq(editions.authorId, author.id)}`;
  return {
    authorId: author.id,
    number: sql<number>`coalesce((${last}), 0) + 1`,
    tone: author.autobiographyTone,
    writingStyle: author.writingStyle,
    chapters: [],
    chaptersDone: 0,
    chaptersTotal: 0,
    createdAt: now(),
    updatedAt: now(),
  };
}

interface Snapshot extends Pick<Edition, 'chapters' | 'arrangement' | 'revisions'> {
  /** These store the stories that it names. */
  statements: Statement[];
}

export function snapshot(services: Services, { manuscript, chapters }: Draft): Snapshot {
  const { author, titles, arrangement, told } = manuscript;
  const stored = new Set([...usableWriting(manuscript).values()].map(({ id }) => id));
  const unstored = chapters.flatMap(({ stories }) => stories).filter(({ id }) => !stored.has(id));
  const outlines = chapters.map(({ stageId, stories }) => {
    const title = isStageId(stageId) && titles.get(stageId);
    return {
      stageId,
      titled: Boolean(title),
      storyIds: [...(title ? [title] : []), ...stories].map(({ id }) => id),
      edited: stories.filter(({ edit }) => edit).map(({ id }) => id),
    };
  });
  const statements = insertStories(services, author.id, unstored);
  return { chapters: outlines, arrangement, revisions: revisionsOf(told.values()), statements };
}

/** Stores the book as it stands under the edition's number, and marks it ready. */
export async function bindEdition(
  services: Services,
  author: Author,
  job: EditionJob,
  failure: WritingFailure | null,
): Promise<void> {
  const draft = await readDraft(services, author);
  const { statements, ...kept } = snapshot(services, draft);
  // With anything left unwritten, asking again must start the writer again.
  const whole = planChapters(draft.manuscript).every((chapter) => chapter.parts.length === 0);
  const fingerprint = whole ? await fingerprintBook(draft.manuscript) : null;
  const { length } = kept.chapters;
  const counts = { chaptersDone: length, chaptersTotal: length };
  await commit(services.db, [
    ...statements,
    noteProgress(services, job, { status: 'ready', fingerprint, failure, ...kept, ...counts }),
  ]);
}
