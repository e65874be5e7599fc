import { and, asc, eq, gt, isNull, type SQL, sql } from 'drizzle-orm';
import type { Question } from '../../schema/answers';
import type { StageId } from '../../schema/stages';
import { answers } from '../../schema/tables/answers';
import { photos } from '../../schema/tables/photos';
import { questions } from '../../schema/tables/questions';
import type { Database } from '../platform/database';
import { type QuestionRow, toQuestion } from '../questions/questions';
import { type Avoided, touchesAvoided } from './avoided/rules';

export interface FamilyNotes {
  /** Her family's unanswered questions, from every stage, oldest first. */
  waiting: { row: QuestionRow; photoId: string | null; written: string | null }[];
  /** The questions in this stage that she has begun to answer. */
  drafted: { id: string }[];
  avoided: Avoided[];
}

/** For a row of `questions`: if a relative sent it, they have not withdrawn it, and are still in her circle. */
export const stillAsked: SQL = sql`(questions.id not like 'family.%' or exists (select 1 from messages sent
  join members sender on sender.person_id = sent.person_id and sender.author_id = sent.author_id
  where sent.author_id = questions.author_id and sent.id = questions.id))`;

/** A question's own text may be a translation. */
const asWritten = sql<string | null>`(select text from messages sent
  where sent.author_id = questions.author_id and sent.id = questions.id)`.as('written');

export function selectWaiting(db: Database, authorId: string) {
  const open = and(
    eq(questions.origin, 'family'),
    isNull(questions.skippedAt),
    isNull(answers.completedAt),
    stillAsked,
  );
  return (
    db
      // A batch returns columns by name, so the photo's id needs a name of its own.
      .select({ row: questions, photoId: sql<string | null>`${photos.id}`.as('photo_id'), written: asWritten })
      .from(questions)
      .leftJoin(answers, and(eq(answers.authorId, questions.authorId), eq(answers.questionId, questions.id)))
      .leftJoin(photos, eq(photos.answerId, answers.id))
      .where(and(eq(questions.authorId, authorId), open))
      .orderBy(asc(questions.askedAt))
  );
}

export function selectDrafted(db: Database, authorId: string, stageId: StageId) {
  const begun = and(isNull(answers.completedAt), gt(answers.characters, 0));
  return db
    .select({ id: answers.questionId })
    .from(answers)
    .where(and(eq(answers.authorId, authorId), eq(answers.stageId, stageId), begun));
}

/** One that she has picked from her list. It may touch a topic that she has ruled out, since she chose it. */
export async function waitingQuestion(db: Database, authorId: string, id: string): Promise<Question | null> {
  const waiting = (await selectWaiting(db, authorId)).filter(({ row }) => row.id === id);
  return familyFirst({ waiting, drafted: [], avoided: [] }) ?? null;
}

/** The family question that goes before `usual`, unless she is in the middle of that one. */
export function familyFirst(
  { waiting, drafted, avoided }: FamilyNotes,
  usual?: { id: string } | null,
): Question | undefined {
  if (drafted.some(({ id }) => id === usual?.id)) return undefined;
  const first = waiting.find(
    ({ row, written }) => ![row.text, written ?? row.text].some((text) => touchesAvoided(text, avoided)),
  );
  return first && { ...toQuestion(first.row), photoId: first.photoId ?? undefined };
}
