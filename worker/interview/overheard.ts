// Choosing a question that someone else may hear.
import { eq } from 'drizzle-orm';
import type { Author } from '../../schema/accounts';
import type { Question } from '../../schema/answers';
import { may } from '../../schema/plans';
import type { StageId } from '../../schema/stages';
import { answers } from '../../schema/tables/answers';
import type { Viewer } from '../accounts/actor';
import { visibleTo } from '../answers/answers';
import { rulesFor } from '../language/rules';
import type { Database } from '../platform/database';
import type { Services } from '../platform/services';
import { findBankQuestion } from '../questions/bank/bank';
import { selectQuestion, toQuestion } from '../questions/questions';
import { bestOf, freshQuestions } from './choose';
import type { Notes } from './notes';
import { situationOf } from './read-situation';

/** A question as it is stored, or null if it quotes what the listener may not see, or names someone from her own list. */
export async function fitToShow(
  db: Database,
  authorId: string,
  listener: Viewer | null,
  id: string,
): Promise<Question | null | undefined> {
  const [[row], seen] = await db.batch([
    selectQuestion(db, authorId, id),
    db
      .select({ id: answers.id })
      .from(answers)
      .where(listener ? visibleTo(listener) : eq(answers.id, '')),
  ]);
  if (!row) return findBankQuestion(id);
  const fromHerList = row.subject !== null && row.sources.length === 0;
  const isSeen = row.sources.every((source) => seen.some((answer) => answer.id === source));
  return isSeen && !fromHerList ? toQuestion(row) : null;
}

/** One from the bank that suits her, chosen without moving her own interview on. */
export function fromBank(
  { now }: Services,
  author: Author,
  notes: Notes,
  stageId: StageId,
  suits: (question: Question) => boolean,
  subdued = false,
): Question | undefined {
  const situation = situationOf(notes, {
    stageId,
    heard: [],
    known: notes.known,
    dateOfBirth: author.dateOfBirth,
    rules: rulesFor(author.language).interview,
    year: now().getUTCFullYear(),
    skipped: notes.asked.filter(({ skippedAt }) => skippedAt),
    skipping: false,
  });
  const fresh = freshQuestions(situation).filter(suits);
  return may(author, 'interview') ? bestOf(fresh, { ...situation, subdued: subdued || situation.subdued }) : fresh[0];
}
