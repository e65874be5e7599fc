import { and, eq, inArray } from 'drizzle-orm';
import type { Author } from '../../../schema/accounts';
import type { ShortStep } from '../../../schema/short-path';
import { answers } from '../../../schema/tables/answers';
import { isComplete } from '../../answers/answers';
import { hasRoom, selectTallies } from '../../answers/tallies';
import { isAvoided } from '../../interview/avoided/rules';
import { selectRuledOut } from '../../interview/avoided/topics';
import type { Services } from '../../platform/services';
import { worded } from '../../questions/wording';
import { essentialQuestions } from './essentials';

/** An unanswered question is passed over if she has ruled it out, or if its stage could not take the answer. */
export async function shortPath({ db }: Services, author: Author): Promise<ShortStep[]> {
  const essentials = essentialQuestions(author.disabledStages);
  const ids = essentials.map(({ id }) => id);
  const [told, tallies, avoided] = await db.batch([
    db
      .select({ id: answers.questionId })
      .from(answers)
      .where(and(eq(answers.authorId, author.id), inArray(answers.questionId, ids), isComplete)),
    selectTallies(db, author.id),
    selectRuledOut(db, author.id),
  ]);
  return essentials
    .map((question) => ({ question, answered: told.some(({ id }) => id === question.id) }))
    .filter(
      ({ question, answered }) =>
        answered || (hasRoom(tallies, question.questionStageId) && !isAvoided(question, avoided)),
    )
    .map((step) => ({ ...step, question: worded(step.question, author.language) }));
}
