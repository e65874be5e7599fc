import { and, eq, notExists } from 'drizzle-orm';
import { alias } from 'drizzle-orm/sqlite-core';
import { answers } from '../../schema/tables/answers';
import type { Database } from '../platform/database';
import type { AnswerRow } from './answers';

/** Makes a story that was kept apart the answer to its question, so that she is not asked again, unless that has one. */
export async function giveQuestion(db: Database, { id, authorId }: AnswerRow, questionId: string): Promise<void> {
  const other = alias(answers, 'other');
  const rival = db
    .select({ id: other.id })
    .from(other)
    .where(and(eq(other.authorId, authorId), eq(other.questionId, questionId)));
  await db
    .update(answers)
    .set({ questionId })
    .where(and(eq(answers.id, id), notExists(rival)));
}
