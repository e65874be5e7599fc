import { and, asc, desc, eq, gt, ne, type SQL } from 'drizzle-orm';
import type { Author } from '../../schema/accounts';
import type { Answer } from '../../schema/answers';
import { answers } from '../../schema/tables/answers';
import { tidy } from '../language/tidy';
import type { Database } from '../platform/database';
import type { Services } from '../platform/services';

export type AnswerRow = typeof answers.$inferSelect;

export function toAnswer(row: AnswerRow, language: string): Answer {
  return {
    id: row.id,
    questionId: row.questionId,
    questionText: row.questionText,
    questionOrder: row.questionOrder,
    questionStageId: row.stageId,
    questionOrigin: row.origin,
    originalTranscript: row.text,
    processedSummary: row.status === 'complete' ? tidy(row.text, language).join('\n\n') : '',
    aiSummary: null,
    recordingDuration: row.seconds,
    status: row.status,
    visibility: row.visibility,
    revision: row.revision,
    createdAt: (row.completedAt ?? row.createdAt).toISOString(),
    updatedAt: row.updatedAt.toISOString(),
  };
}

/** Every read of answers goes through here, and so is held to one author. */
export function selectAnswers(db: Database, authorId: string, which?: SQL) {
  return db
    .select()
    .from(answers)
    .where(and(eq(answers.authorId, authorId), which));
}

export const isComplete: SQL = eq(answers.status, 'complete');
export const isForBook: SQL | undefined = and(isComplete, ne(answers.visibility, 'private'));
export const inOrderTold: SQL[] = [asc(answers.completedAt), asc(answers.questionOrder)];

export async function listAnswers({ db }: Services, author: Author): Promise<Answer[]> {
  const rows = await selectAnswers(db, author.id, isComplete).orderBy(...inOrderTold);
  return rows.map((row) => toAnswer(row, author.language));
}

export async function findDraft({ db }: Services, author: Author, questionId: string): Promise<Answer | null> {
  const [row] = await selectAnswers(db, author.id, eq(answers.questionId, questionId));
  return row?.status === 'recording' ? toAnswer(row, author.language) : null;
}

/** Every answer that she has begun to word and not finished, the latest first. */
export async function listDrafts({ db }: Services, author: Author): Promise<Answer[]> {
  const begun = and(eq(answers.status, 'recording'), gt(answers.characters, 0));
  const rows = await selectAnswers(db, author.id, begun).orderBy(desc(answers.updatedAt));
  return rows.map((row) => toAnswer(row, author.language));
}
