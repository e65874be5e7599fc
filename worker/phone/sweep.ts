// For the callbacks that never came.
import { asc, lte, sql } from 'drizzle-orm';
import { DAY, HOUR, later, MINUTE } from '../../schema/calendar';
import { calls } from '../../schema/tables/phone';
import { logFailure } from '../platform/log';
import type { Services } from '../platform/services';
import { type CallRow, changeCall, endCall, findCall, LOOK_AGAIN } from './calls';
import type { Exchange } from './exchange';
import { noteRecorded, turnsOf } from './turns';
import { exchangeOf } from './which-exchange';

const CALLS_PER_RUN = 15;
/** Longer than it can ring. */
const NEVER_PLACED = 5 * MINUTE;

/** A call goes on only when it hears of a recording, so one that we never heard of is its last turn's. */
async function findRecordings(services: Services, exchange: Exchange, call: CallRow): Promise<void> {
  const turns = await turnsOf(services.db, call.id);
  const last = turns.at(-1);
  if (!last || last.recordingSid) return;
  const listed = await exchange.recordingsOf(call.sid ?? '');
  const unknown = listed.findLast((sid) => !turns.some(({ recordingSid }) => recordingSid === sid));
  if (unknown) await noteRecorded(services, last, unknown);
}

/** Gives how long to wait before looking again, or null if all is known. */
async function lookAt(services: Services, exchange: Exchange, call: CallRow): Promise<number | null> {
  const age = Number(services.now()) - Number(call.createdAt);
  if (!call.sid) {
    if (age < NEVER_PLACED) return LOOK_AGAIN;
    await endCall(services, call, { status: 'failed', seconds: 0, price: 0 });
    return null;
  }
  const state = await exchange.look(call.sid);
  await endCall(services, call, state);
  if ((await findCall(services.db, call.id))?.outcome === 'open') return LOOK_AGAIN;
  await findRecordings(services, exchange, call);
  // Its price comes late, and so may a recording.
  const isSettled = age > DAY || (state.price !== null && age > HOUR);
  return isSettled ? null : Math.max(LOOK_AGAIN, age);
}

export async function sweepCalls(services: Services): Promise<void> {
  const { db, now } = services;
  const exchange = exchangeOf(services);
  if (!exchange) return;
  const oldest = db
    .select({ id: calls.id })
    .from(calls)
    .where(lte(calls.dueAt, now()))
    .orderBy(asc(calls.dueAt))
    .limit(CALLS_PER_RUN);
  // Moving the time on is the claim, and sends one that fails to the back of the line.
  const due = await db
    .update(calls)
    .set({ dueAt: later(now(), 10 * MINUTE) })
    .where(sql`${calls.id} in ${oldest}`)
    .returning();
  for (const call of due) {
    try {
      const wait = await lookAt(services, exchange, call);
      await changeCall(db, call.id, { dueAt: wait === null ? null : later(now(), wait) });
    } catch (error) {
      logFailure('call_not_swept', error, { call: call.id });
      // However Twilio fares, a call cannot outlast its limit, and an open one keeps her from another.
      if (call.outcome === 'open' && later(call.createdAt, call.minutes * MINUTE + NEVER_PLACED) < now()) {
        await endCall(services, call, { status: call.began ? 'completed' : 'failed', seconds: 0, price: null });
      }
    }
  }
}
