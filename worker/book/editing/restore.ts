import { and, desc, eq } from 'drizzle-orm';
import type { Author } from '../../../schema/accounts';
import type { EditionSummary } from '../../../schema/editing';
import { editions } from '../../../schema/tables/book';
import { commit } from '../../platform/database';
import { notFound } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { newEdition, snapshot } from '../editions';
import { EDITED, readManuscript, titleVoiceOf } from '../manuscript';
import { readStories } from '../stories';
import { storeArrangement } from './arrange';
import { pinStory, unpinEdits } from './edit-story';

const LISTED = 50;

function selectEditions({ db }: Services, authorId: string, number?: number) {
  const which = number === undefined ? undefined : eq(editions.number, number);
  return db
    .select()
    .from(editions)
    .where(and(eq(editions.authorId, authorId), eq(editions.status, 'ready'), which));
}

export async function listEditions(services: Services, authorId: string): Promise<EditionSummary[]> {
  const rows = await selectEditions(services, authorId).orderBy(desc(editions.number)).limit(LISTED);
  return rows.map(({ number, kind, tone, chapters, createdAt }) => ({
    number,
    kind,
    tone,
    stories: chapters.reduce((sum, chapter) => sum + chapter.storyIds.length - Number(chapter.titled), 0),
    createdAt: createdAt.toISOString(),
  }));
}

/** Stores the book as it stands, unless the newest edition is just that. */
export async function keepEdition(services: Services, author: Author): Promise<void> {
  const { statements, ...kept } = await snapshot(services, await readManuscript(services, author));
  const [newest] = await selectEditions(services, author.id).orderBy(desc(editions.number)).limit(1);
  if (JSON.stringify([newest?.chapters, newest?.arrangement]) === JSON.stringify([kept.chapters, kept.arrangement]))
    return;
  const edition = { ...newEdition(services, author), kind: 'kept' as const, status: 'ready' as const, ...kept };
  await commit(services.db, [...statements, services.db.insert(editions).values(edition)]);
}

/** Brings back an edition's words, order and titles. Stories told since stay in the book, and the present one is kept first. */
export async function restoreEdition(services: Services, author: Author, number: number): Promise<void> {
  const [edition] = Number.isInteger(number) ? await selectEditions(services, author.id, number) : [];
  if (!edition?.arrangement) throw notFound('Edition');
  await keepEdition(services, author);

  const { answers } = await readManuscript(services, author);
  const stories = await readStories(
    services,
    author.id,
    edition.chapters.flatMap((chapter) => chapter.storyIds),
  );
  const pins = stories.map((story) => {
    const edited = story.paragraphs.some(({ writer }) => writer === 'author');
    const voice = story.paragraphs[0]?.kind === 'title' ? titleVoiceOf(author) : edited ? EDITED : 'restored';
    return pinStory(services, author.id, story, answers, voice);
  });
  const told = stories
    .flatMap((story) => story.paragraphs)
    .flatMap(({ kind, sources }) => (kind === 'title' ? [] : sources));
  await commit(services.db, [
    unpinEdits(services, author.id, [...new Set(told)]),
    ...(await Promise.all(pins)).flat(),
    storeArrangement(services, author.id, edition.arrangement),
    // What stands now is no longer what the writer last made, so Generate must have work to do.
    services.db.update(editions).set({ fingerprint: null }).where(eq(editions.authorId, author.id)),
  ]);
}
