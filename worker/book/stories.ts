import { and, eq, inArray, or, sql } from 'drizzle-orm';
import { NEUTRAL_QUESTION } from '../../schema/answers';
import { type Paragraph, type Story, sourcesOf } from '../../schema/book';
import { answers } from '../../schema/tables/answers';
import { parts, stories } from '../../schema/tables/book';
import { type Database, listOf, type Statement } from '../platform/database';
import { insertRows } from '../platform/rows';
import type { Services } from '../platform/services';
import { fingerprintOf } from '../platform/tokens';

export async function toStory(paragraphs: Paragraph[]): Promise<Story> {
  return { id: await fingerprintOf(paragraphs), paragraphs };
}

/** By id. */
export async function readStories({ db }: Services, authorId: string, ids: string[]): Promise<Map<string, Story>> {
  if (ids.length === 0) return new Map();
  const found = await db
    .select({ id: stories.id, paragraphs: stories.paragraphs })
    .from(stories)
    .where(and(eq(stories.authorId, authorId), inArray(stories.id, listOf(ids))));
  return new Map(found.map((story) => [story.id, story]));
}

/** Every stored story, without its words. */
export function selectCitations(db: Database, authorId: string) {
  return db.select({ id: stories.id, sources: stories.sources }).from(stories).where(eq(stories.authorId, authorId));
}

/** Ends by erasing any whose answer she has deleted meanwhile. */
export function insertStories({ db, now }: Services, authorId: string, written: Story[]): Statement[] {
  const rows = written.map(({ id, paragraphs }) => ({
    id,
    paragraphs,
    sources: sourcesOf({ paragraphs }),
    createdAt: now(),
  }));
  return [...insertRows(db, stories, authorId, rows), ...eraseOrphans(db, authorId)];
}

/** Removes whatever was written from an answer that is gone, and any lead-in that quotes a question that went with it. */
export function eraseOrphans(db: Database, authorId: string): Statement[] {
  const told = db.select({ id: answers.id }).from(answers).where(eq(answers.authorId, authorId));
  const asked = db.select({ text: answers.questionText }).from(answers).where(eq(answers.authorId, authorId));
  const kept = db.select({ id: stories.id }).from(stories).where(eq(stories.authorId, authorId));
  const orphaned = sql`exists (select 1 from json_each(${stories.sources}) where value not in ${told})`;
  const quotesErased = sql`exists (select 1 from json_each(${stories.paragraphs})
    where value ->> 'kind' = 'lead-in' and value ->> 'writer' != 'author'
    and value ->> 'text' != ${NEUTRAL_QUESTION} and value ->> 'text' not in ${asked})`;
  const emptied = sql`not exists (select 1 from json_each(${parts.storyIds}) where value in ${kept})`;
  return [
    db.delete(stories).where(and(eq(stories.authorId, authorId), or(orphaned, quotesErased))),
    db.delete(parts).where(and(eq(parts.authorId, authorId), emptied)),
  ];
}
