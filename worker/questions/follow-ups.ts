import { and, eq, inArray, type SQL, sql } from 'drizzle-orm';
import { answers } from '../../schema/tables/answers';
import { questions } from '../../schema/tables/questions';
import type { Database, Statement } from '../platform/database';
import { rewriteRows } from '../platform/rows';
import type { QuestionRow } from './questions';

/** Stands in for a follow-up that quoted an answer since hidden or deleted. */
export const NEUTRAL_QUESTION = 'What else would you like to tell about this time?';

/** Whether a question asks her to go on with the very story that she has just told. */
export function continuesStory(questionId: string): boolean {
  return /\.(?:stay|more)-/.test(questionId);
}

/** A column of the answer that a follow-up was first drawn from, if that is in the same stage or continues it. */
export function ofSource(column: 'happened' | 'visibility', authorId: string, questionId: string): SQL {
  return sql`(select source.${sql.raw(column)} from questions asked
    join answers source on source.id = asked.sources ->> 0
    where asked.author_id = ${authorId} and asked.id = ${questionId}
      and (source.stage_id = asked.stage_id or ${Number(continuesStory(questionId))}))`;
}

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
  return [
    db
      .update(questions)
      .set({ text: NEUTRAL_QUESTION, prompt: '', subject: null, sources: [], acknowledgement: null, sensitive: false })
      .where(and(drawnFromIt, inArray(questions.id, begun))),
    db.delete(questions).where(drawnFromIt),
  ];
}

/** A question that was withdrawn meanwhile stays withdrawn. */
export function respellQuestions(db: Database, authorId: string, old: QuestionRow[], rows: QuestionRow[]): Statement[] {
  return (['text', 'prompt'] as const).flatMap((field) =>
    rewriteRows(db, questions, authorId, [field, 'id'], old, rows),
  );
}
