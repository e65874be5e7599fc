import { and, eq } from 'drizzle-orm';
import { OWN_STORY, type Question } from '../../schema/answers';
import { ANSWERS_PER_STAGE, type StageId } from '../../schema/stages';
import { answers } from '../../schema/tables/answers';
import type { Services } from '../platform/services';
import { hashToken } from '../platform/tokens';
import { storeQuestion, toQuestionRow } from '../questions/questions';
import { isComplete } from './answers';
import { completedIn, requireRoom, selectTallies } from './tallies';

function ownQuestion(stageId: StageId, name: string | number, order: number, title = OWN_STORY): Question {
  const prompt = 'Tell whatever is on your mind. If you say when it was, it will find its chapter.';
  return {
    id: `${stageId}.own-${name}`,
    question: title,
    prompt,
    order,
    questionStageId: stageId,
    origin: 'own',
    theme: null,
  };
}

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
  const question = ownQuestion(stageId, number, completedIn(tallies, stageId) + 1);
  await storeQuestion(db, toQuestionRow(authorId, question, now()));
  return question;
}

/** For one that is sent whole. It is named by what was sent, so that sending it twice saves it once. */
export function sentStory(stageId: StageId, title: string | undefined, sent: string): Question {
  return ownQuestion(stageId, hashToken(sent).slice(0, 16), ANSWERS_PER_STAGE, title || undefined);
}
