import { type SQL, sql } from 'drizzle-orm';
import type { Visibility } from '../../schema/answers';
import { UNPLACED } from '../../schema/bring';
import { whenItHappened } from '../language/time';
import type { Database } from '../platform/database';
import { continuesStory, ofSource } from '../questions/follow-ups';
import { SKETCH, sketchTopicOf } from '../questions/sketch';
import type { AnswerRow } from './answers';

/** When a finished answer's story happened. A follow-up's that does not say goes with the story that led to it. */
export function happenedIn({ authorId, questionId, origin, text }: AnswerRow, language: string): number | SQL | null {
  // Its chapter was chosen as it came in, unless that was left to what is said in it.
  if (origin === 'brought' && !questionId.endsWith(UNPLACED)) return null;
  const topic = sketchTopicOf(questionId);
  if (topic) return SKETCH[topic].age;
  return whenItHappened(text, language) ?? (origin === 'follow-up' ? ofSource('happened', authorId, questionId) : null);
}

/** The rest of a story is for the same readers as its beginning. */
export async function audienceOf(db: Database, { authorId, questionId, visibility }: AnswerRow): Promise<Visibility> {
  if (!continuesStory(questionId) || visibility !== 'family') return visibility;
  const query = sql`select ${ofSource('visibility', authorId, questionId)} as visibility`;
  return (await db.get<{ visibility: Visibility | null }>(query)).visibility ?? visibility;
}
