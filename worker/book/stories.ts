import { and, eq, inArray, sql } from 'drizzle-orm';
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
 * Removes whatever was written from an answer that is now deleted or private. It also ends every batch that stores
 * stories, in case she withdrew an answer while it was being written up.
 */
export function withdrawStories(db: Database, authorId: string): Statement[] {
  const forBook = db
    .select({ id: answers.id })
    .from(answers)
    .where(and(eq(answers.authorId, authorId), isForBook));
  return [stories, parts].map((table) =>
    db
      .delete(table)
      .where(
        and(
          eq(table.authorId, authorId),
          sql`exists (select 1 from json_each(${table.sources}) where value not in ${forBook})`,
        ),
      ),
  );
}
