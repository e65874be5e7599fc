import { and, asc, eq, exists, isNotNull, isNull, or, type SQL, sql } from 'drizzle-orm';
import { HOUR, later, MINUTE } from '../../schema/calendar';
import { answers } from '../../schema/tables/answers';
import { calls, callTurns } from '../../schema/tables/phone';
import { phrases, takes } from '../../schema/tables/recordings';
import type { Pending } from '../interview/by-phone';
import type { Database } from '../platform/database';
import type { Services } from '../platform/services';
import type { CallRow } from './calls';

export type Turn = typeof callTurns.$inferSelect;

/** Longer ago than this, a story no longer colors the next question. */
const STILL_IN_MIND = 12 * HOUR;

export function isTurn({ callId, number }: Pick<Turn, 'callId' | 'number'>): SQL | undefined {
  return and(eq(callTurns.callId, callId), eq(callTurns.number, number));
}

export function turnOf(db: Database, callId: string, number: number): Promise<Turn | undefined> {
  return db.select().from(callTurns).where(isTurn({ callId, number })).get();
}

export function turnsOf(db: Database, callId: string): Promise<Turn[]> {
  return db.select().from(callTurns).where(eq(callTurns.callId, callId)).orderBy(asc(callTurns.number));
}

/** One that is there already stays as it is. */
export function openTurn(
  { db, now }: Services,
  call: CallRow,
  turn: Pick<Turn, 'number' | 'story' | 'more' | 'questionId' | 'stageId'>,
): Promise<Turn> {
  return db
    .insert(callTurns)
    .values({ callId: call.id, ...turn, state: 'asked', held: !call.trusted, askedAt: now() })
    .onConflictDoUpdate({ target: [callTurns.callId, callTurns.number], set: { number: turn.number } })
    .returning()
    .get();
}

/** Any of three callers may be first to know of it. Its file may not be ready yet. */
export async function noteRecorded({ db, now }: Services, turn: Turn, recordingSid: string): Promise<void> {
  const isNew = sql`not exists (select 1 from ${callTurns} as other where other.recording_sid = ${recordingSid})`;
  await db
    .update(callTurns)
    .set({ recordingSid, state: 'recorded', dueAt: later(now(), MINUTE) })
    .where(and(isTurn(turn), isNull(callTurns.recordingSid), isNew));
}

/** For a row of `call_turns`: some of its answer's sound is still to be written down. */
export function awaitsWords(db: Database): SQL {
  return exists(
    db
      .select({ start: phrases.start })
      .from(takes)
      .innerJoin(phrases, and(eq(phrases.authorId, takes.authorId), eq(phrases.takeId, takes.id)))
      .where(and(eq(takes.answerId, callTurns.answerId), isNotNull(phrases.dueAt))),
  );
}

/** What the interviewer does not know yet: what this call has asked, and answers of any call that it has not read. */
export async function pendingIn({ db, now }: Services, call: CallRow): Promise<Pending> {
  const unread = sql`(${callTurns.state} = 'recorded' or ${answers.status} is 'recording' or ${awaitsWords(db)})`;
  const turns = await db
    .select({ questionId: callTurns.questionId, unread: unread.mapWith(Boolean), askedAt: callTurns.askedAt })
    .from(calls)
    .innerJoin(callTurns, eq(callTurns.callId, calls.id))
    .leftJoin(answers, eq(answers.id, callTurns.answerId))
    .where(and(eq(calls.authorId, call.authorId ?? ''), or(eq(calls.id, call.id), unread)));
  return {
    taken: turns.map(({ questionId }) => questionId),
    unread: turns
      .filter((turn) => turn.unread && later(turn.askedAt, STILL_IN_MIND) > now())
      .map(({ questionId }) => questionId),
  };
}
