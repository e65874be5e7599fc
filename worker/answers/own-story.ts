import { and, eq } from 'drizzle-orm';
import { OWN_STORY, type Question } from '../../schema/answers';
import type { StageId } from '../../schema/stages';
import { answers } from '../../schema/tables/answers';
import type { Services } from '../platform/services';
import { storeQuestion, toQuestionRow } from '../questions/questions';
import { isComplete } from './answers';
import { completedIn, requireRoom, selectTallies } from './tallies';

/** A place for a story that nobody asked for. It is the same one until she has finished it, so that her draft is found. */
export async function ownStory({ db, now }: Services, authorId: string, stageId: StageId): Promise<Question> {
  const [tallies, told] = await db.batch([
    selectTallies(db, authorId),
    db
      .select({ id: answers.questionId })
      .from(answers)
      .where(and(eq(answers.authorId, authorId), eq(answers.stageId, stageId), eq(answers.origin, 'own'), isComplete)),
  ]);
  requireRoom(tallies, stageId);
  let number = 1;
  while (told.some(({ id }) => id === `${stageId}.own-${number}`)) number++;
  const question: Question = {
    id: `${stageId}.own-${number}`,
    question: OWN_STORY,
    prompt: 'Tell whatever is on your mind. If you say when it was, it will find its chapter.',
    order: completedIn(tallies, stageId) + 1,
    questionStageId: stageId,
    origin: 'own',
    theme: null,
  };
  await storeQuestion(db, toQuestionRow(authorId, question, now()));
  return question;
}
