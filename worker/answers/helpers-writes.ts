import { and, eq, getTableColumns, type SQL, sql } from 'drizzle-orm';
import { m } from '#messages';
import type { Answer } from '../../schema/answers';
import { answers } from '../../schema/tables/answers';
import { type Actor, helperIdOf } from '../accounts/actor';
import { type Database, read, type Statement } from '../platform/database';
import { notFound, Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { findBankQuestion } from '../questions/bank/bank';
import { worded } from '../questions/wording';
import { type AnswerRow, begunBy, requireAnswer, selectAnswers, shownTo } from './answers';
import { sentStory } from './own-story';
import { beforeSave, mayWrite, saveAnswer, type Target } from './save';
import { setVisibility } from './visibility';
import type { Write } from './write-rules';

type ByQuestion = Extract<Target, { questionId: string }>;

export const hasSound: SQL<boolean> = sql`exists (select 1 from takes where takes.answer_id = answers.id)`.mapWith(
  Boolean,
);

/**
 * Where a helper's words and sound go. She may have begun the same question herself meanwhile: then they make a story
 * beside hers, so that neither is lost and hers is not shown.
 */
export async function placeFor(db: Database, actor: Actor, target: ByQuestion): Promise<[ByQuestion, AnswerRow?]> {
  const helperId = helperIdOf(actor) ?? '';
  const [found] = await db
    .select({ ...getTableColumns(answers), hasSound })
    .from(answers)
    .where(and(eq(answers.authorId, actor.authorId), eq(answers.questionId, target.questionId)));
  if (!found) return [target];
  if (found.helperId === helperId || (mayWrite(helperId, found) && !found.hasSound)) return [target, found];
  const fromBank = findBankQuestion(found.questionId);
  const title = target.question?.question ?? (fromBank && worded(fromBank, actor.author.language).question);
  const question = sentStory(found.stageId, title, `${helperId} ${found.questionId}`);
  // It may be the same story, so it is for no more readers than hers.
  const audience = found.visibility === 'family' ? target.audience : found.visibility;
  return placeFor(db, actor, { questionId: question.id, question, audience });
}

export async function saveAsHelper(services: Services, actor: Actor, wanted: Target, write: Write): Promise<Answer> {
  const { db } = services;
  const helperId = helperIdOf(actor) ?? '';
  const named = 'answerId' in wanted ? await requireAnswer(db, actor, wanted.answerId) : undefined;
  if (named && named.helperId !== helperId) throw notFound('Response');
  const [target, standing] = 'answerId' in wanted ? [wanted, named] : await placeFor(db, actor, wanted);
  if (standing && !mayWrite(helperId, standing)) {
    // The save that finished it may be repeated, since its reply may have been lost.
    if (standing.status === 'complete' && write.text === standing.text) return shownTo(actor, standing);
    throw notFound('Response');
  }
  const before = await read(db, beforeSave(db, actor.authorId, target, write));
  return saveAnswer(services, actor, before);
}

/** She can have a story kept private at the table. Only she can share it again. */
export async function keepPrivate(services: Services, actor: Actor, id: string, wanted: string): Promise<Answer> {
  const own = and(eq(answers.id, id), begunBy(helperIdOf(actor) ?? ''));
  if (!(await selectAnswers(services.db, actor, own).get())) throw notFound('Response');
  if (wanted !== 'private') {
    throw new Refusal('invalid_input', m.helpers_writes_helper_can_only(), { field: 'visibility' });
  }
  return { ...(await setVisibility(services, actor, id, wanted)), questionText: '' };
}

/** For when she adds her voice to what a helper began. */
export function takeOver(db: Database, answerId: string): Statement {
  return db.update(answers).set({ helperId: null }).where(eq(answers.id, answerId));
}
