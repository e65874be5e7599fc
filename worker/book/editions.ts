import { and, desc, eq, type SQL, sql } from 'drizzle-orm';
import type { Author } from '../../schema/accounts';
import { editions } from '../../schema/tables/book';
import type { EditionJob } from '../platform/bindings';
import { commit, type Statement } from '../platform/database';
import type { Services } from '../platform/services';
import { assembleChapters } from './assemble';
import { fingerprintManuscript, type Manuscript, readManuscript } from './manuscript';
import { planChapters } from './plan';
import { insertStory, withdrawStories } from './stories';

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

interface Snapshot extends Pick<Edition, 'chapters' | 'arrangement'> {
  /** These store the stories that it names. */
  statements: Statement[];
}

export async function snapshot(services: Services, manuscript: Manuscript): Promise<Snapshot> {
  const { author, parts, titles, arrangement } = manuscript;
  const standing = await assembleChapters(services, manuscript);
  const stored = new Set(parts.flatMap((part) => part.storyIds));
  const unstored = standing.flatMap((chapter) => chapter.stories).filter((story) => !stored.has(story.id));
  const chapters = standing.map(({ stageId, stories }) => {
    const title = titles.get(stageId);
    return {
      stageId,
      titled: Boolean(title),
      storyIds: [...(title ? [title] : []), ...stories.map((story) => story.id)],
    };
  });
  const statements = [
    ...unstored.map((story) => insertStory(services, author.id, story)),
    ...withdrawStories(services.db, author.id),
  ];
  return { chapters, arrangement, statements };
}

/** Stores the book as it stands under the edition's number, and marks it ready. */
export async function bindEdition(services: Services, author: Author, job: EditionJob): Promise<void> {
  const manuscript = await readManuscript(services, author);
  const { statements, ...kept } = await snapshot(services, manuscript);
  // With anything left unwritten, asking again must start the writer again.
  const whole = planChapters(manuscript).every((chapter) => chapter.parts.length === 0);
  const fingerprint = whole ? await fingerprintManuscript(manuscript) : null;
  const { length } = kept.chapters;
  await commit(services.db, [
    ...statements,
    noteProgress(services, job, { status: 'ready', fingerprint, ...kept, chaptersDone: length, chaptersTotal: length }),
  ]);
}
