import { and, eq } from 'drizzle-orm';
import type { Question } from '../../schema/answers';
import type { StageId } from '../../schema/stages';
import { answers } from '../../schema/tables/answers';
import { questions } from '../../schema/tables/questions';
import type { Database, Statement } from '../platform/database';
import { notFound } from '../platform/refusal';
import type { Services } from '../platform/services';
import { bankQuestions, findBankQuestion } from './bank/bank';

export type QuestionRow = typeof questions.$inferSelect;

export function toQuestion(row: QuestionRow): Question {
  const { id, text, prompt, order, stageId, origin, theme, acknowledgement, sensitive, sources } = row;
  return {
    id,
    question: text,
    prompt,
    order,
    questionStageId: stageId,
    origin,
    theme,
    ...(acknowledgement && { acknowledgement }),
    ...(sensitive && { sensitiveAnswerId: sources[0] }),
  };
}

export function toQuestionRow(authorId: string, asked: Question, askedAt: Date): QuestionRow {
  const { id, question: text, prompt, order, questionStageId: stageId, origin, theme } = asked;
  return {
    authorId,
    id,
    text,
    prompt,
    order,
    stageId,
    origin,
    theme,
    subject: null,
    sources: [],
    askedAt,
    skippedAt: null,
    acknowledgement: asked.acknowledgement ?? null,
    sensitive: asked.sensitiveAnswerId !== undefined,
  };
}

export function selectQuestion(db: Database, authorId: string, id: string) {
  return db
    .select()
    .from(questions)
    .where(and(eq(questions.authorId, authorId), eq(questions.id, id)));
}

/** The question as it was put to her or, failing that, as the bank has it. */
export function questionFrom(rows: QuestionRow[], id: string): Question | undefined {
  return rows[0] ? toQuestion(rows[0]) : findBankQuestion(id);
}

/** A question that she has been asked before keeps its row, but for what `again` says. */
export function storeQuestion(db: Database, row: QuestionRow, again: Partial<QuestionRow> = row) {
  return db
    .insert(questions)
    .values(row)
    .onConflictDoUpdate({ target: [questions.authorId, questions.id], set: again });
}

export function markSkipped(db: Database, authorId: string, id: string, skippedAt: Date): Statement {
  return db
    .update(questions)
    .set({ skippedAt })
    .where(and(eq(questions.authorId, authorId), eq(questions.id, id)));
}

/** Takes a question off her screen that she has not refused. One of the bank's then comes round again. */
export function setAside(db: Database, { authorId, id }: QuestionRow, now: Date): Statement {
  if (!findBankQuestion(id)) return markSkipped(db, authorId, id, now);
  return db.delete(questions).where(and(eq(questions.authorId, authorId), eq(questions.id, id)));
}

export async function skipQuestion({ db, now }: Services, authorId: string, id: string): Promise<void> {
  const question = questionFrom(await selectQuestion(db, authorId, id), id);
  if (!question) throw notFound('Question');
  await storeQuestion(db, { ...toQuestionRow(authorId, question, now()), skippedAt: now() }, { skippedAt: now() });
}

export interface ListedQuestion extends Question {
  answered: boolean;
  skippedAt: string | null;
}

/** A stage's fixed list, marked with what she has done with each question. */
export async function listQuestions({ db }: Services, authorId: string, stageId: StageId): Promise<ListedQuestion[]> {
  const [told, asked] = await db.batch([
    db
      .select({ id: answers.questionId, completedAt: answers.completedAt })
      .from(answers)
      .where(and(eq(answers.authorId, authorId), eq(answers.stageId, stageId))),
    db
      .select({ id: questions.id, skippedAt: questions.skippedAt })
      .from(questions)
      .where(and(eq(questions.authorId, authorId), eq(questions.stageId, stageId))),
  ]);
  const answered = new Set(told.filter((answer) => answer.completedAt).map((answer) => answer.id));
  const skipped = new Map(asked.map((question) => [question.id, question.skippedAt]));
  return bankQuestions(stageId).map((question) => ({
    ...question,
    answered: answered.has(question.id),
    skippedAt: skipped.get(question.id)?.toISOString() ?? null,
  }));
}
