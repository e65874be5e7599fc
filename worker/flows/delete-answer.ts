import type { Author } from '../../schema/accounts';
import { asHerself } from '../accounts/actor';
import { requireAnswer } from '../answers/answers';
import { eraseAnswer } from '../answers/erase';
import { answerFolder } from '../answers/folder';
import { recount } from '../answers/tallies';
import { eraseFromBook } from '../book/erase-answer';
import { readManuscript } from '../book/manuscript';
import { forgetFacts } from '../people/known';
import { commit, untilUndisturbed } from '../platform/database';
import { bookFolder, deleteFiles } from '../platform/files';
import type { Services } from '../platform/services';
import { reviewOrder } from '../print/review';
import { selectFollowUps } from '../questions/follow-ups';

/** Deletes an answer and all that quotes it, in old editions too. */
export async function deleteAnswer(services: Services, author: Author, id: string): Promise<void> {
  const { db, files } = services;
  const answer = await requireAnswer(db, asHerself(author.id), id);
  const eraseFiles = (): Promise<unknown> =>
    Promise.all([deleteFiles(files, bookFolder(author.id)), deleteFiles(files, answerFolder(author.id, id))]);
  // Files first: if R2 fails, the answer is still there and she can ask again.
  await eraseFiles();
  await reviewOrder(services, author, id);
  await untilUndisturbed(async () => {
    const [manuscript, followUps] = await Promise.all([
      readManuscript(services, author),
      selectFollowUps(db, author.id, id),
    ]);
    await commit(db, [
      ...eraseAnswer(db, answer),
      forgetFacts(db, author.id, id),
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
