import { and, eq } from 'drizzle-orm';
import type { Author } from '../../schema/accounts';
import { answers, questions } from '../../schema/tables/answers';
import { selectAnswers } from '../answers/answers';
import { answerFolder } from '../answers/folder';
import { recount } from '../answers/tallies';
import { eraseFromBook } from '../book/erase-answer';
import { withdrawFiles } from '../book/files';
import { readManuscript } from '../book/manuscript';
import { commit, untilUndisturbed } from '../platform/database';
import { deleteFiles } from '../platform/files';
import { notFound } from '../platform/refusal';
import type { Services } from '../platform/services';
import { reviewOrder } from '../print/review';
import { selectFollowUps, withdrawQuestions } from '../questions/follow-ups';

/** Deletes an answer and all that quotes it, in old editions too. */
export async function deleteAnswer(services: Services, author: Author, id: string): Promise<void> {
  const { db, files } = services;
  const [answer] = await selectAnswers(db, author.id, eq(answers.id, id));
  if (!answer) throw notFound('Response');
  const eraseFiles = (): Promise<unknown> =>
    Promise.all([withdrawFiles(services, author.id), deleteFiles(files, answerFolder(author.id, id))]);
  // Files first: if R2 fails, the answer is still there and she can ask again.
  await eraseFiles();
  await reviewOrder(services, author, id);
  await untilUndisturbed(async () => {
    const [manuscript, followUps] = await Promise.all([
      readManuscript(services, author),
      selectFollowUps(db, author.id, id),
    ]);
    await commit(db, [
      db.delete(answers).where(eq(answers.id, id)),
      // Its question steps aside as if skipped, so that it is not put to her straight away.
      db
        .update(questions)
        .set({ skippedAt: answer.createdAt })
        .where(and(eq(questions.authorId, author.id), eq(questions.id, answer.questionId))),
      ...withdrawQuestions(db, author.id, id),
      ...(await eraseFromBook(
        services,
        manuscript,
        answer,
        followUps.map((question) => question.id),
      )),
      recount(services, author.id, answer.stageId),
    ]);
  });
  // Again, for an upload, a download or an approval that landed in between.
  await Promise.all([eraseFiles(), reviewOrder(services, author)]);
}
