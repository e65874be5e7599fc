import { and, desc, eq, isNull, sql } from 'drizzle-orm';
import type { StageId } from '../../../schema/stages';
import { answers } from '../../../schema/tables/answers';
import { type Fact, recollections } from '../../../schema/tables/interview';
import { questions } from '../../../schema/tables/questions';
import { asBook } from '../../accounts/actor';
import { visibleTo } from '../../answers/answers';
import type { Database, Statement } from '../../platform/database';
import { sourcesStand } from '../notes';

export const LAST_ANSWERS = 2;
/** Answers from the fixed list, edited ones and those told while the model was down are caught up on a few at a time. */
const UNREAD_AT_ONCE = 2;

export interface Told {
  id: string;
  revision: number;
  questionId: string;
  text: string;
}

/** What a model's prompt is drawn from. Only `asked` has anything of a private answer's, and marks it. */
export interface Life {
  /** In this stage, newest first. */
  latest: Told[];
  unread: Told[];
  /** Newest first. */
  noted: { answerId: string; stageId: StageId; facts: Fact[] }[];
  /** Every question of her life, newest first. */
  asked: { id: string; stageId: StageId; text: string; mayShow: boolean }[];
}

export async function readLife(db: Database, authorId: string, stageId: StageId): Promise<Life> {
  const { id, revision, questionId, text, completedAt } = answers;
  const told = { id, revision, questionId, text };
  const shared = visibleTo(asBook(authorId));
  const current = and(eq(recollections.answerId, id), eq(recollections.revision, revision));
  const mayShow = sql`${sourcesStand} and not exists (select 1 from answers own
    where own.author_id = questions.author_id and own.question_id = questions.id and own.visibility = 'private')`;
  const [latest, unread, noted, put, answered] = await db.batch([
    db
      .select(told)
      .from(answers)
      .where(and(shared, eq(answers.stageId, stageId)))
      .orderBy(desc(completedAt))
      .limit(LAST_ANSWERS),
    db
      .select(told)
      .from(answers)
      .leftJoin(recollections, current)
      .where(and(shared, isNull(recollections.answerId)))
      .orderBy(desc(completedAt))
      .limit(LAST_ANSWERS + UNREAD_AT_ONCE),
    db
      .select({ answerId: id, stageId: answers.stageId, facts: recollections.facts })
      .from(answers)
      .innerJoin(recollections, current)
      .where(shared)
      .orderBy(desc(completedAt)),
    db
      .select({ id: questions.id, stageId: questions.stageId, text: questions.text, mayShow: mayShow.mapWith(Boolean) })
      .from(questions)
      .where(eq(questions.authorId, authorId))
      .orderBy(desc(questions.askedAt)),
    db
      .select({ id: questionId, stageId: answers.stageId, text: answers.questionText })
      .from(answers)
      .where(and(shared, eq(answers.origin, 'bank'))),
  ]);
  // A question answered from the fixed list has no row of its own.
  const listed = answered.filter((one) => !put.some((other) => other.id === one.id));
  return {
    latest,
    unread: unread.filter((one) => !latest.some((other) => other.id === one.id)).slice(0, UNREAD_AT_ONCE),
    noted,
    asked: [...put, ...listed.map((one) => ({ ...one, mayShow: true }))],
  };
}

export function note(db: Database, authorId: string, { id, revision }: Told, facts: Fact[]): Statement {
  return db
    .insert(recollections)
    .values({ authorId, answerId: id, revision, facts })
    .onConflictDoUpdate({ target: recollections.answerId, set: { revision, facts } });
}
