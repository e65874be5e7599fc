import { and, eq } from 'drizzle-orm';
import { answers, questions } from '../../schema/tables/answers';
import { selectAnswers } from '../answers/answers';
import { answerFolder } from '../answers/folder';
import { recount } from '../answers/tallies';
import { withdrawQuestions } from '../answers/withdraw';
import { withdrawFiles } from '../book/files';
import { withdrawPrintOrders } from '../book/print/orders';
import { withdrawStories } from '../book/stories';
import { commit } from '../platform/database';
import { deleteFiles } from '../platform/files';
import { notFound } from '../platform/refusal';
import type { Services } from '../platform/services';

/** Deletes an answer and all that was made from it, in old editions too. */
export async function deleteAnswer(services: Services, authorId: string, id: string): Promise<void> {
  const { db } = services;
  const [answer] = await selectAnswers(db, authorId, eq(answers.id, id));
  if (!answer) throw notFound('Response');
  // Files first: if R2 fails, the answer is still there and she can ask again.
  await withdrawFiles(services, authorId);
  await withdrawPrintOrders(services, authorId, id);
  await deleteFiles(services.files, answerFolder(authorId, id));
  await commit(db, [
    db.delete(answers).where(eq(answers.id, id)),
    // Its question steps aside as if skipped, so that it is not put to her straight away.
    db
      .update(questions)
      .set({ skippedAt: answer.createdAt })
      .where(and(eq(questions.authorId, authorId), eq(questions.id, answer.questionId))),
    ...withdrawQuestions(db, authorId, id),
    ...withdrawStories(db, authorId),
    recount(services, authorId, answer.stageId),
  ]);
  // Again, for an upload that landed in between.
  await deleteFiles(services.files, answerFolder(authorId, id));
}
