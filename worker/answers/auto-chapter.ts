import type { Author } from '../../schema/accounts';
import { isCounted } from '../../schema/answers';
import { may } from '../../schema/plans';
import { ANSWERS_FOR_BOOK } from '../../schema/stages';
import { logFailure } from '../platform/log';
import type { Services } from '../platform/services';
import type { AnswerRow } from './answers';
import { completedIn, type Tally } from './tallies';

/** Has a stage's chapter written at its 25th answer, and again at its 50th. `before` does not count this answer. */
export async function startChapterIfDue(
  services: Services,
  author: Author,
  before: Tally[],
  { stageId, origin }: AnswerRow,
): Promise<void> {
  const due = isCounted({ origin }) && (completedIn(before, stageId) + 1) % ANSWERS_FOR_BOOK === 0;
  if (!due || !author.autoChapterGen || !may(author, 'book')) return;
  // Her answer is saved whatever happens here, and Generate writes any chapter that was missed.
  await services.bookWorkflow
    .create({ params: { authorId: author.id, stageId } })
    .catch((error: unknown) => logFailure('chapter_not_started', error, { authorId: author.id }));
}
