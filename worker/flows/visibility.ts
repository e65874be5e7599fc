import { eq } from 'drizzle-orm';
import type { Author } from '../../schema/accounts';
import type { Answer, Visibility } from '../../schema/answers';
import { answers } from '../../schema/tables/answers';
import { selectAnswers, toAnswer } from '../answers/answers';
import { recount } from '../answers/tallies';
import { withdrawQuestions } from '../answers/withdraw';
import { withdrawFiles } from '../book/files';
import { withdrawPrintOrders } from '../book/print/orders';
import { withdrawStories } from '../book/stories';
import { commit } from '../platform/database';
import { notFound } from '../platform/refusal';
import type { Services } from '../platform/services';

/** Keeping an answer to herself withdraws all that was made from it, as deleting it would. */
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
  const hidden = visibility === 'private';
  await commit(db, [
    db.update(answers).set(change).where(eq(answers.id, id)),
    ...(hidden ? [...withdrawQuestions(db, author.id, id), ...withdrawStories(db, author.id)] : []),
    // So that the interviewer reads it afresh if it comes back.
    recount(services, author.id, answer.stageId),
  ]);
  if (hidden) await Promise.all([withdrawFiles(services, author.id), withdrawPrintOrders(services, author.id, id)]);
  return toAnswer({ ...answer, ...change }, author.language);
}
