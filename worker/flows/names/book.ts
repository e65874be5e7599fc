import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Author } from '../../../schema/accounts';
import { editions, parts, stories } from '../../../schema/tables/book';
import type { AnswerRow } from '../../answers/answers';
import { asTables, given } from '../../answers/names/rows';
import { fingerprintAnswers, fingerprintManuscript, readManuscript } from '../../book/manuscript';
import { toStory, withdrawStories } from '../../book/stories';
import { listOf, type Statement } from '../../platform/database';
import type { Services } from '../../platform/services';
import type { Life } from './passages';

/**
 * Stores the corrected stories under their new hashes and points parts and editions at them. What was up to date with
 * her answers is marked as up to date with the corrected ones, so nothing has to be written again.
 */
export async function storeBook(services: Services, author: Author, old: Life, life: Life): Promise<Statement[]> {
  const { db } = services;
  const changed = life.stories.filter((story, at) =>
    story.paragraphs.some(({ text }, index) => text !== old.stories[at]?.paragraphs[index]?.text),
  );
  const moved = await Promise.all(
    changed.map(async (row) => ({ ...row, ...(await toStory(row.paragraphs)), was: row.id, at: +row.createdAt })),
  );
  const newIds = new Map(moved.map(({ was, id }) => [was, id]));
  const renamed = (ids: string[]): string[] => ids.map((id) => newIds.get(id) ?? id);
  const among = (told: AnswerRow[], ids: string[]): AnswerRow[] =>
    ids.flatMap((id) => told.find((one) => one.id === id) ?? []);

  const runs = await Promise.all(
    life.parts.map(async ({ fingerprint: was, voice, sources, storyIds }) => {
      const current = was === (await fingerprintAnswers(among(old.answers, sources)));
      const fingerprint = current ? await fingerprintAnswers(among(life.answers, sources)) : was;
      const same = fingerprint === was && !storyIds.some((id) => newIds.has(id));
      return same ? [] : [{ was, voice, fingerprint, storyIds: renamed(storyIds) }];
    }),
  );

  const manuscript = await readManuscript(services, author);
  const order = manuscript.answers.map(({ id }) => id);
  const [before, after] = await Promise.all(
    [old, life].map(({ answers }) => fingerprintManuscript({ ...manuscript, answers: among(answers, order) })),
  );
  const bound = life.editions
    .filter(({ status }) => status === 'ready')
    .map(({ number, fingerprint, chapters }) => ({
      number,
      fingerprint: fingerprint === before ? after : fingerprint,
      chapters: chapters.map((chapter) => ({ ...chapter, storyIds: renamed(chapter.storyIds) })),
    }));

  return [
    db.delete(stories).where(and(eq(stories.authorId, author.id), inArray(stories.id, listOf([...newIds.keys()])))),
    ...asTables(moved).map((table) =>
      db
        .insert(stories)
        .select(
          sql`select ${author.id}, ${given('id')}, ${given('sources')}, ${given('at')}, ${given('paragraphs')}
            from ${table} where true`,
        )
        .onConflictDoNothing(),
    ),
    ...asTables(runs.flat()).map((table) =>
      db
        .update(parts)
        .set({ fingerprint: given('fingerprint'), storyIds: given('storyIds') })
        .from(table)
        .where(
          and(eq(parts.authorId, author.id), eq(parts.fingerprint, given('was')), eq(parts.voice, given('voice'))),
        ),
    ),
    ...asTables(bound).map((table) =>
      db
        .update(editions)
        .set({ fingerprint: given('fingerprint'), chapters: given('chapters') })
        .from(table)
        .where(and(eq(editions.authorId, author.id), eq(editions.number, given('number')))),
    ),
    ...withdrawStories(db, author.id),
  ];
}
