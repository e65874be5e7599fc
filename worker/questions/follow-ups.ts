import { and, eq, inArray, type SQL, sql } from 'drizzle-orm';
import { answers, questions } from '../../schema/tables/answers';
import type { Database, Statement } from '../platform/database';

/** Stands in for a follow-up that quoted an answer since hidden or deleted. */
export const NEUTRAL_QUESTION = 'What else would you like to tell about this time?';

function drawnFrom(authorId: string, answerId: string): SQL | undefined {
  return and(
    eq(questions.authorId, authorId),
    sql`exists (select 1 from json_each(${questions.sources}) where value = ${answerId})`,
  );
}

export function selectFollowUps(db: Database, authorId: string, answerId: string) {
  return db.select({ id: questions.id }).from(questions).where(drawnFrom(authorId, answerId));
}

/** Erases the follow-ups drawn from a deleted answer. What she said in reply to them is hers, and stays. */
export function withdrawQuestions(db: Database, authorId: string, answerId: string): Statement[] {
  const drawnFromIt = drawnFrom(authorId, answerId);
  const begun = db.select({ id: answers.questionId }).from(answers).where(eq(answers.authorId, authorId));
  const followUps = selectFollowUps(db, authorId, answerId);
  return [
    db
      .update(answers)
      .set({ questionText: NEUTRAL_QUESTION })
      .where(and(eq(answers.authorId, authorId), inArray(answers.questionId, followUps))),
    db
      .update(questions)
      .set({ text: NEUTRAL_QUESTION, prompt: '', subject: null, sources: [] })
      .where(and(drawnFromIt, inArray(questions.id, begun))),
    db.delete(questions).where(drawnFromIt),
  ];
}
