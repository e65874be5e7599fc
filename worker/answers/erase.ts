import { and, eq, inArray, isNull, lt } from 'drizzle-orm';
import { NEUTRAL_QUESTION } from '../../schema/answers';
import { DAY, later } from '../../schema/calendar';
import { answers, revisions } from '../../schema/tables/answers';
import { type Database, listOf, type Statement } from '../platform/database';
import type { Services } from '../platform/services';
import { selectFollowUps, withdrawQuestions } from '../questions/follow-ups';
import { markSkipped } from '../questions/questions';
import type { AnswerRow } from './answers';

/** The answers, and the follow-ups that quote them. */
export function eraseAnswers(db: Database, authorId: string, doomed: AnswerRow[]): Statement[] {
  const ids = doomed.map(({ id }) => id);
  const hers = eq(answers.authorId, authorId);
  const asked = doomed.filter(({ origin }) => origin !== 'brought');
  return [
    db.delete(answers).where(and(hers, inArray(answers.id, listOf(ids)))),
    // Its question steps aside as if skipped, so that it is not put to her straight away.
    ...asked.map(({ questionId, createdAt }) => markSkipped(db, authorId, questionId, createdAt)),
    db
      .update(answers)
      .set({ questionText: NEUTRAL_QUESTION })
      .where(and(hers, inArray(answers.questionId, selectFollowUps(db, authorId, ids)))),
    ...withdrawQuestions(db, authorId, ids),
  ];
}

/** Talking autosaves every two seconds, and these rows are needed only while a write may be sent again. */
export function sweepRevisions({ db, now }: Services): Statement {
  return db.delete(revisions).where(and(isNull(revisions.keptText), lt(revisions.createdAt, later(now(), -7 * DAY))));
}
