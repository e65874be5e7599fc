import type { Author } from '../../schema/accounts';
import { asHerself } from '../accounts/actor';
import { type AnswerRow, requireAnswer } from '../answers/answers';
import { eraseAnswers } from '../answers/erase';
import { deleteAnswerFiles } from '../answers/folder';
import { recount } from '../answers/tallies';
import { eraseFromBook } from '../book/erase-answer';
import { readManuscript } from '../book/manuscript';
import { reviewQuestions } from '../bring/stories';
import { forgetFacts } from '../people/known';
import { commit, untilUndisturbed } from '../platform/database';
import { bookFolder, deleteFiles } from '../platform/files';
import type { Services } from '../platform/services';
import { reviewOrders } from '../print/review';
import { selectFollowUps } from '../questions/follow-ups';

/** Deletes answers and all that quotes them, in old editions too. */
export async function deleteAnswers(services: Services, author: Author, doomed: AnswerRow[]): Promise<void> {
  const { db, files } = services;
  const ids = doomed.map(({ id }) => id);
  if (ids.length === 0) return;
  const eraseFiles = (): Promise<unknown> =>
    Promise.all([deleteFiles(files, bookFolder(author.id)), deleteAnswerFiles(files, author.id, ids)]);
  // Files first: if R2 fails, the answers are still there and she can ask again.
  await eraseFiles();
  await reviewOrders(services, author, ids[0]);
  await untilUndisturbed(async () => {
    const [manuscript, followUps] = await Promise.all([
      readManuscript(services, author),
      selectFollowUps(db, author.id, ids),
    ]);
    await commit(db, [
      ...eraseAnswers(db, author.id, doomed),
      forgetFacts(db, author.id, ids),
      ...(await eraseFromBook(
        services,
        manuscript,
        doomed,
        followUps.map((question) => question.id),
      )),
      ...[...new Set(doomed.map(({ stageId }) => stageId))].map((stageId) => recount(services, author.id, stageId)),
    ]);
  });
  if (doomed.some(({ origin }) => origin === 'brought')) await commit(db, await reviewQuestions(db, author.id));
  // Again, for an upload, a download or an approval that landed in between.
  await Promise.all([eraseFiles(), reviewOrders(services, author)]);
}

export async function deleteAnswer(services: Services, author: Author, id: string): Promise<void> {
  await deleteAnswers(services, author, [await requireAnswer(services.db, asHerself(author.id), id)]);
}
