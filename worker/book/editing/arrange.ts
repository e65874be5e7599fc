import { eq } from 'drizzle-orm';
import type { Author } from '../../../schema/accounts';
import type { Story } from '../../../schema/book';
import { type Arrangement, UNARRANGED } from '../../../schema/editing';
import type { BookChange, Move } from '../../../schema/requests/book';
import { STAGE_IDS } from '../../../schema/stages';
import { arrangements } from '../../../schema/tables/book';
import type { Statement } from '../../platform/database';
import { notFound, Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { assembleChapters, type DraftChapter } from '../assemble';
import { type Manuscript, readManuscript } from '../manuscript';
import { sourcesOf } from '../stories';

export function storeArrangement({ db }: Services, authorId: string, arrangement: Arrangement): Statement {
  return db
    .insert(arrangements)
    .values({ authorId, arrangement })
    .onConflictDoUpdate({ target: arrangements.authorId, set: { arrangement } });
}

async function rearrange(
  services: Services,
  authorId: string,
  change: (was: Arrangement) => Partial<Arrangement>,
): Promise<void> {
  const [row] = await services.db.select().from(arrangements).where(eq(arrangements.authorId, authorId));
  const was = row?.arrangement ?? UNARRANGED;
  await storeArrangement(services, authorId, { ...was, ...change(was) });
}

/** A blank title goes back to the usual one. */
export function changeBook(
  services: Services,
  authorId: string,
  { chapterTitles, ...change }: BookChange,
): Promise<void> {
  return rearrange(services, authorId, (was) => ({
    ...change,
    chapterTitles: Object.fromEntries(
      Object.entries({ ...was.chapterTitles, ...chapterTitles }).filter(([, title]) => title),
    ),
  }));
}

export interface Found {
  manuscript: Manuscript;
  chapters: DraftChapter[];
  story: Story;
}

/** A story's id is a hash of its words, so one that has changed since she opened it is not found, and not overwritten. */
export async function findStory(services: Services, author: Author, id: string): Promise<Found> {
  const manuscript = await readManuscript(services, author);
  const chapters = await assembleChapters(services, manuscript);
  const story = chapters.flatMap((chapter) => chapter.stories).find((one) => one.id === id);
  if (!story) throw new Refusal('not_found', 'This story has changed since you opened it. Please reload the page.');
  return { manuscript, chapters, story };
}

export async function moveStory(
  services: Services,
  author: Author,
  id: string,
  { stageId, position }: Move,
): Promise<void> {
  const { chapters, story } = await findStory(services, author, id);
  const others = chapters.find((chapter) => chapter.stageId === stageId)?.stories.filter((one) => one !== story) ?? [];
  const ordered = others.toSpliced(position ?? others.length, 0, story).flatMap(sourcesOf);
  await rearrange(services, author.id, ({ order }) => {
    const elsewhere = STAGE_IDS.map((other) => [
      other,
      order[other]?.filter((answerId) => !ordered.includes(answerId)),
    ]);
    return { order: { ...Object.fromEntries(elsewhere), [stageId]: ordered } };
  });
}

export async function leaveOut(services: Services, author: Author, id: string): Promise<void> {
  const { story } = await findStory(services, author, id);
  await rearrange(services, author.id, ({ leftOut }) => ({ leftOut: [...leftOut, ...sourcesOf(story)] }));
}

export function putBack(services: Services, authorId: string, answerId: string): Promise<void> {
  return rearrange(services, authorId, ({ leftOut }) => {
    if (!leftOut.includes(answerId)) throw notFound('Story');
    return { leftOut: leftOut.filter((id) => id !== answerId) };
  });
}
