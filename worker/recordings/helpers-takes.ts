import { and, eq } from 'drizzle-orm';
import { HOUR, later } from '../../schema/calendar';
import { answers } from '../../schema/tables/answers';
import { type Actor, helperIdOf } from '../accounts/actor';
import { begunBy, selectAnswers } from '../answers/answers';
import { placeFor, saveAsHelper } from '../answers/helpers-writes';
import { notFound } from '../platform/refusal';
import type { Services } from '../platform/services';
import { findTake, type NewTake, storeTake, type Take } from './takes';

/**
 * Whether the helper may read the take's words as well as add to it. Sound that was still on their phone when she made
 * the story private, or went on with it herself, is taken in all the same.
 */
export async function requireHelpersTake({ db }: Services, actor: Actor, take: Take): Promise<boolean> {
  const helperId = helperIdOf(actor) ?? '';
  if (await selectAnswers(db, actor, and(eq(answers.id, take.answerId), begunBy(helperId))).get()) return true;
  if (take.helperId !== helperId || take.handedOverBy === 'browser') throw notFound('Take');
  return false;
}

/** As `openTake`, on a helper's phone. */
export async function openHelpersTake(services: Services, actor: Actor, take: NewTake): Promise<string> {
  const { db, now } = services;
  const known = await findTake(db, actor.authorId, take.id);
  if (known) return requireHelpersTake(services, actor, known).then(() => known.answerId);
  const [target, standing] = await placeFor(db, actor, { questionId: take.questionId });
  // A phone that was offline sends the words first, and they may have been private from the moment they were saved.
  const justFinished = standing?.completedAt && standing.completedAt > later(now(), -HOUR);
  const answer = justFinished ? standing : await saveAsHelper(services, actor, target, { status: 'recording' });
  await storeTake(services, { authorId: actor.authorId, answerId: answer.id, helperId: helperIdOf(actor) }, take);
  return answer.id;
}
