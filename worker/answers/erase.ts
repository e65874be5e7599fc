import { and, eq, inArray, isNull, lt } from 'drizzle-orm';
import { DAY, later } from '../../schema/calendar';
import { answers, revisions } from '../../schema/tables/answers';
import type { Database, Statement } from '../platform/database';
import type { Services } from '../platform/services';
import { NEUTRAL_QUESTION, selectFollowUps, withdrawQuestions } from '../questions/follow-ups';
import { markSkipped } from '../questions/questions';
import type { AnswerRow } from './answers';

/** The answer, and the follow-ups that quote it. */
export function eraseAnswer(db: Database, { id, authorId, questionId, createdAt }: AnswerRow): Statement[] {
  const replies = and(eq(answers.authorId, authorId), inArray(answers.questionId, selectFollowUps(db, authorId, id)));
  return [
    db.delete(answers).where(eq(answers.id, id)),
    // Its question steps aside as if skipped, so that it is not put to her straight away.
    markSkipped(db, authorId, questionId, createdAt),
    db.update(answers).set({ questionText: NEUTRAL_QUESTION }).where(replies),
    ...withdrawQuestions(db, authorId, id),
  ];
}

/** Talking autosaves every two seconds, and these rows are needed only while a write may be sent again. */
export function sweepRevisions({ db, now }: Services): Statement {
  return db.delete(revisions).where(and(isNull(revisions.keptText), lt(revisions.createdAt, later(now(), -7 * DAY))));
}
