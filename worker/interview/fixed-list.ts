import type { Question } from '../../schema/answers';
import { nextInList } from '../../schema/fixed-list';
import { ANSWERS_PER_STAGE, type StageId } from '../../schema/stages';
import { questions } from '../../schema/tables/answers';
import { listQuestions, toQuestionRow } from '../answers/questions';
import type { Services } from '../platform/services';
import { isAvoided } from './avoided/rules';
import { spareQuestion } from './avoided/spare-questions';
import { selectAvoided } from './avoided/topics';
import { readNotes } from './notes';

/** The next on a stage's fixed list that she has not ruled out, or else a spare one. Null once the stage is full. */
export async function nextListedQuestion(
  services: Services,
  authorId: string,
  stageId: StageId,
): Promise<Question | null> {
  const { db, now } = services;
  const [list, avoided] = await Promise.all([listQuestions(services, authorId, stageId), selectAvoided(db, authorId)]);
  const listed = nextInList(list.filter((one) => !isAvoided(one, avoided)));
  if (listed) return listed;

  const { told, asked } = await readNotes(db, authorId, stageId);
  const count = told.filter(({ origin }) => origin !== 'family').length;
  if (count >= ANSWERS_PER_STAGE) return null;
  const taken = [
    ...told.map(({ questionId }) => questionId),
    ...asked.filter(({ skippedAt }) => skippedAt).map(({ id }) => id),
  ];
  const spare = spareQuestion(stageId, count + 1, taken, avoided);
  // It is not in the bank, so her answer needs this row to find it by.
  await db
    .insert(questions)
    .values(toQuestionRow(authorId, spare, now()))
    .onConflictDoNothing();
  return spare;
}
