import { and, type Column, eq, inArray, or, type SQL, sql } from 'drizzle-orm';
import type { Paragraph, Story } from '../../schema/book';
import { answers } from '../../schema/tables/answers';
import { parts, stories } from '../../schema/tables/book';
import { isForBook } from '../answers/answers';
import { type Database, listOf, type Statement } from '../platform/database';
import type { Services } from '../platform/services';
import { fingerprintOf } from '../platform/tokens';

export async function toStory(paragraphs: Paragraph[]): Promise<Story> {
  return { id: await fingerprintOf(paragraphs), paragraphs };
}

export function sourcesOf(story: Story): string[] {
  return [...new Set(story.paragraphs.flatMap((paragraph) => paragraph.sources))];
}

export async function readStories({ db }: Services, authorId: string, ids: string[]): Promise<Story[]> {
  if (ids.length === 0) return [];
  return db
    .select({ id: stories.id, paragraphs: stories.paragraphs })
    .from(stories)
    .where(and(eq(stories.authorId, authorId), inArray(stories.id, listOf(ids))));
}

export function insertStory({ db, now }: Services, authorId: string, story: Story): Statement {
  return db
    .insert(stories)
    .values({ authorId, ...story, sources: sourcesOf(story), createdAt: now() })
    .onConflictDoNothing();
}

/**
 * Removes whatever was written from an answer that is now deleted or private, and any lead-in that quotes a question
 * since taken back. It also ends every batch that stores stories, in case she withdrew an answer meanwhile.
 */
export function withdrawStories(db: Database, authorId: string): Statement[] {
  const hers = eq(answers.authorId, authorId);
  const forBook = db.select({ id: answers.id }).from(answers).where(and(hers, isForBook));
  const asked = db.select({ text: answers.questionText }).from(answers).where(hers);
  const orphaned = (sources: Column): SQL =>
    sql`exists (select 1 from json_each(${sources}) where value not in ${forBook})`;
  const quotesWithdrawn = sql`exists (select 1 from json_each(${stories.paragraphs})
    where value ->> 'kind' = 'lead-in' and value ->> 'writer' != 'author' and value ->> 'text' not in ${asked})`;
  return [
    db.delete(stories).where(and(eq(stories.authorId, authorId), or(orphaned(stories.sources), quotesWithdrawn))),
    db.delete(parts).where(and(eq(parts.authorId, authorId), orphaned(parts.sources))),
  ];
}
