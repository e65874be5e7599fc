import type { Question } from '../../schema/answers';
import { isCounted } from '../../schema/answers';
import { nextInList } from '../../schema/fixed-list';
import type { StageId } from '../../schema/stages';
import { hasRoom, selectTallies } from '../answers/tallies';
import { knownOf } from '../people/known';
import { read } from '../platform/database';
import type { Services } from '../platform/services';
import { listQuestions, storeQuestion, toQuestionRow } from '../questions/questions';
import { underEveryName } from './avoided/people';
import { isAvoided } from './avoided/rules';
import { spareQuestion } from './avoided/spare-questions';
import { selectRuledOut } from './avoided/topics';
import { familyFirst, selectDrafted, selectWaiting } from './family-first';
import { readNotes } from './notes';

/** Her family's question, the next on the list that she has not ruled out, or a spare. Null once the stage is full. */
export async function nextListedQuestion(
  services: Services,
  authorId: string,
  stageId: StageId,
): Promise<Question | null> {
  const { db, now } = services;
  const [list, known, [tallies, ruledOut, waiting, drafted]] = await Promise.all([
    listQuestions(services, authorId, stageId),
    read(db, knownOf(db, authorId)),
    db.batch([
      selectTallies(db, authorId),
      selectRuledOut(db, authorId),
      selectWaiting(db, authorId),
      selectDrafted(db, authorId, stageId),
    ]),
  ]);
  const avoided = underEveryName(ruledOut, known);
  const family = { waiting, drafted, avoided };
  if (!hasRoom(tallies, stageId)) return familyFirst(family) ?? null;
  const listed = nextInList(list.filter((one) => !isAvoided(one, avoided)));
  if (listed) return familyFirst(family, listed) ?? listed;

  const { told, asked } = await readNotes(db, authorId, stageId);
  const count = told.filter(isCounted).length;
  const taken = [
    ...told.map(({ questionId }) => questionId),
    ...asked.filter(({ skippedAt }) => skippedAt).map(({ id }) => id),
  ];
  const spare = spareQuestion(stageId, count + 1, taken, avoided);
  // It is not in the bank, so her answer needs this row to find it by.
  await storeQuestion(db, toQuestionRow(authorId, spare, now()), { id: spare.id });
  return familyFirst(family, spare) ?? spare;
}
