import { and, asc, eq, gt, isNull, sql } from 'drizzle-orm';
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
  waiting: { row: QuestionRow; photoId: string | null }[];
  /** The questions in this stage that she has begun to answer. */
  drafted: { id: string }[];
  avoided: Avoided[];
}

export function selectWaiting(db: Database, authorId: string) {
  const open = and(eq(questions.origin, 'family'), isNull(questions.skippedAt), isNull(answers.completedAt));
  return (
    db
      // A batch returns columns by name, so the photo's id needs a name of its own.
      .select({ row: questions, photoId: sql<string | null>`${photos.id}`.as('photo_id') })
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

/** The family question that goes before `usual`, unless she is in the middle of that one. */
export function familyFirst(
  { waiting, drafted, avoided }: FamilyNotes,
  usual?: { id: string } | null,
): Question | undefined {
  if (drafted.some(({ id }) => id === usual?.id)) return undefined;
  const first = waiting.find(({ row }) => !touchesAvoided(row.text, avoided));
  return first && { ...toQuestion(first.row), photoId: first.photoId ?? undefined };
}
