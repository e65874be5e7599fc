import { eq } from 'drizzle-orm';
import type { Answer, Visibility } from '../../schema/answers';
import { answers } from '../../schema/tables/answers';
import type { Actor } from '../accounts/actor';
import { commit } from '../platform/database';
import type { Services } from '../platform/services';
import { requireAnswer, toAnswer } from './answers';
import { recount } from './tallies';

/** Nothing is removed: every read leaves out what is private, so taking it back shows all of it again. */
export async function setVisibility(
  services: Services,
  actor: Actor,
  id: string,
  visibility: Visibility,
): Promise<Answer> {
  const { db, now } = services;
  const answer = await requireAnswer(db, actor, id);
  const change = { visibility, updatedAt: now() };
  await commit(db, [
    db.update(answers).set(change).where(eq(answers.id, id)),
    // So that the interviewer reads it afresh if it comes back.
    recount(services, actor.authorId, answer.stageId),
  ]);
  return toAnswer({ ...answer, ...change }, actor.author.language);
}
