import { and, eq, inArray, type SQL, sql } from 'drizzle-orm';
import { NEUTRAL_QUESTION } from '../../schema/answers';
import { answers } from '../../schema/tables/answers';
import { questions } from '../../schema/tables/questions';
import { type Database, listOf, type Statement } from '../platform/database';
import { rewriteRows } from '../platform/rows';
import type { QuestionRow } from './questions';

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

function drawnFrom(authorId: string, answerIds: string[]): SQL | undefined {
  return and(
    eq(questions.authorId, authorId),
    sql`exists (select 1 from json_each(${questions.sources}) where value in ${listOf(answerIds)})`,
  );
}

export function selectFollowUps(db: Database, authorId: string, answerIds: string[]) {
  return db.select({ id: questions.id }).from(questions).where(drawnFrom(authorId, answerIds));
}

/** Erases the follow-ups drawn from deleted answers. What she said in reply to them is hers, and stays. */
export function withdrawQuestions(db: Database, authorId: string, answerIds: string[]): Statement[] {
  const drawnFromThem = drawnFrom(authorId, answerIds);
  const begun = db.select({ id: answers.questionId }).from(answers).where(eq(answers.authorId, authorId));
  return [
    db
      .update(questions)
      .set({ text: NEUTRAL_QUESTION, prompt: '', subject: null, sources: [], acknowledgement: null, sensitive: false })
      .where(and(drawnFromThem, inArray(questions.id, begun))),
    db.delete(questions).where(drawnFromThem),
  ];
}

/** A question that was withdrawn meanwhile stays withdrawn. */
export function respellQuestions(db: Database, authorId: string, old: QuestionRow[], rows: QuestionRow[]): Statement[] {
  return (['text', 'prompt'] as const).flatMap((field) =>
    rewriteRows(db, questions, authorId, [field, 'id'], old, rows),
  );
}
