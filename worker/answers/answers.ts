import { and, asc, desc, eq, gt, ne, or, type SQL } from 'drizzle-orm';
import type { Answer } from '../../schema/answers';
import { answers } from '../../schema/tables/answers';
import { type Actor, asHerself, helperIdOf, outOfSight, type StoryRole, type Viewer } from '../accounts/actor';
import { mannerOf, tidy } from '../language/tidy';
import type { Database } from '../platform/database';
import type { Services } from '../platform/services';

export type AnswerRow = typeof answers.$inferSelect;

export function toAnswer(row: AnswerRow, hers: string): Answer {
  const language = row.language ?? hers;
  return {
    id: row.id,
    questionId: row.questionId,
    questionText: row.questionText,
    questionOrder: row.questionOrder,
    questionStageId: row.stageId,
    questionOrigin: row.origin,
    originalTranscript: row.text,
    processedSummary: row.status === 'complete' ? tidy(row, language).join('\n\n') : '',
    aiSummary: null,
    recordingDuration: row.seconds,
    manner: mannerOf(row),
    language,
    status: row.status,
    visibility: row.visibility,
    revision: row.revision,
    createdAt: (row.completedAt ?? row.createdAt).toISOString(),
    updatedAt: row.updatedAt.toISOString(),
  };
}

export const isComplete: SQL = eq(answers.status, 'complete');
const isDraft = eq(answers.status, 'recording');
export const inOrderTold: SQL[] = [asc(answers.completedAt), asc(answers.questionOrder)];

export const SIGHT: Record<StoryRole, SQL | undefined> = {
  author: undefined,
  reminder: isDraft,
  steward: and(isComplete, ne(answers.visibility, 'private')),
  helper: and(isComplete, ne(answers.visibility, 'private')),
  member: and(isComplete, eq(answers.visibility, 'family')),
};

/** The one rule of who sees which answers, and with them their photos and their sound. */
export function visibleTo(viewer: Viewer): SQL | undefined {
  const [helperId, sight] = [helperIdOf(viewer), SIGHT[viewer.role]];
  return and(eq(answers.authorId, viewer.authorId), helperId ? or(sight, begunBy(helperId)) : sight);
}

/** A helper's own work, for as long as she has neither added to it nor made it private. */
export function begunBy(helperId: string): SQL | undefined {
  return and(eq(answers.helperId, helperId), ne(answers.visibility, 'private'));
}

/** A helper is not told its question again, which may quote a story that has since been made private. */
export function shownTo({ role, author }: Actor, row: AnswerRow): Answer {
  return toAnswer(role === 'helper' ? { ...row, questionText: '' } : row, author.language);
}

export function selectAnswers(db: Database, viewer: Viewer, which?: SQL) {
  return db
    .select()
    .from(answers)
    .where(and(visibleTo(viewer), which));
}

export function selectLanguage(db: Database, authorId: string, id: string) {
  return db
    .select({ language: answers.language })
    .from(answers)
    .where(and(eq(answers.authorId, authorId), eq(answers.id, id)));
}

export async function requireAnswer(db: Database, viewer: Viewer, id: string, thing = 'Response'): Promise<AnswerRow> {
  const [answer] = await selectAnswers(db, viewer, eq(answers.id, id));
  if (!answer) throw outOfSight(viewer, thing);
  return answer;
}

export async function listAnswers({ db }: Services, actor: Actor): Promise<Answer[]> {
  const rows = await selectAnswers(db, actor, isComplete).orderBy(...inOrderTold);
  return rows.map((row) => toAnswer(row, actor.author.language));
}

export async function findDraft({ db }: Services, actor: Actor, questionId: string): Promise<Answer | null> {
  const [row] = await selectAnswers(db, actor, and(isDraft, eq(answers.questionId, questionId)));
  return row ? shownTo(actor, row) : null;
}

/** Every answer that she has begun to word and not finished, the latest first. */
export async function listDrafts({ db }: Services, actor: Actor): Promise<Answer[]> {
  const rows = await selectAnswers(db, actor, and(isDraft, gt(answers.characters, 0))).orderBy(desc(answers.updatedAt));
  return rows.map((row) => toAnswer(row, actor.author.language));
}

/** Her drafts, and then the finished answers that the caller has read already. */
export async function withDrafts(db: Database, finished: AnswerRow[], authorId: string): Promise<AnswerRow[]> {
  return [...(await selectAnswers(db, asHerself(authorId), isDraft)), ...finished];
}
