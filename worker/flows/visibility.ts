import { eq } from 'drizzle-orm';
import type { Author } from '../../schema/accounts';
import type { Answer, Visibility } from '../../schema/answers';
import { answers } from '../../schema/tables/answers';
import { selectAnswers, toAnswer } from '../answers/answers';
import { recount } from '../answers/tallies';
import { commit } from '../platform/database';
import { notFound } from '../platform/refusal';
import type { Services } from '../platform/services';
import { reviewOrder } from '../print/review';

/** Nothing is removed: every read leaves out what is private, so taking it back shows all of it again. */
export async function setVisibility(
  services: Services,
  author: Author,
  id: string,
  visibility: Visibility,
): Promise<Answer> {
  const { db, now } = services;
  const [answer] = await selectAnswers(db, author.id, eq(answers.id, id));
  if (!answer) throw notFound('Response');
  const change = { visibility, updatedAt: now() };
  await commit(db, [
    db.update(answers).set(change).where(eq(answers.id, id)),
    // So that the interviewer reads it afresh if it comes back.
    recount(services, author.id, answer.stageId),
  ]);
  await reviewOrder(services, author);
  return toAnswer({ ...answer, ...change }, author.language);
}
