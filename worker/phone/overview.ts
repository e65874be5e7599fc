// What she, her helper and an operator are shown of calls.
import { desc, eq, sql } from 'drizzle-orm';
import { LONGEST_LIST } from '../../schema/admin';
import { type Call, type CallReport, MISSED_BEFORE_PAUSE, type PhoneLine } from '../../schema/phone';
import { people } from '../../schema/tables/accounts';
import { calls, callTurns } from '../../schema/tables/phone';
import type { Actor } from '../accounts/actor';
import type { Services } from '../platform/services';
import { minutesLeft, minutesUsed, thisMonth } from './allowance';
import { listHeld } from './answers';
import type { CallRow } from './calls';
import { lineOf } from './lines';
import { dialable } from './numbers';

const CALLS_SHOWN = 10;
/** Twilio's US list prices, in dollars a minute. A call's own price leaves its recording out. */
const RATES = { dialled: 0.014, received: 0.0085, recording: 0.0025 };

function toCall({ id, dialled, outcome, createdAt, seconds }: CallRow): Call {
  return { id, dialled, outcome, at: createdAt.toISOString(), seconds };
}

export async function readLine(services: Services, actor: Actor): Promise<PhoneLine> {
  const { db, config } = services;
  const { id, phoneNumber: typed, timeZone } = actor.author;
  const [line, { number, fault }, [left], latest, held] = await Promise.all([
    lineOf(db, id),
    dialable(config, typed),
    db.values<number[]>(sql`select ${minutesLeft(services, id)}`),
    db.select().from(calls).where(eq(calls.authorId, id)).orderBy(desc(calls.createdAt)).limit(CALLS_SHOWN),
    listHeld(services, actor),
  ]);
  const { days = [], hour = 10, missed = 0 } = line ?? {};
  return {
    ...{ typed, number, days, hour, timeZone, held },
    fault: typed ? fault : null,
    agreed: number !== null && line?.agreedNumber === number,
    stopped: Boolean(line?.stoppedAt),
    paused: days.length > 0 && missed >= MISSED_BEFORE_PAUSE,
    hasPin: Boolean(line?.pinHash),
    minutesLeft: left?.[0] ?? 0,
    calls: latest.map(toCall),
  };
}

/** For her export. Her PIN is left out, since four digits are soon found from their hash. */
export async function callsOf({ db }: Services, authorId: string): Promise<object> {
  const [line, made, turns] = await Promise.all([
    lineOf(db, authorId),
    db.select().from(calls).where(eq(calls.authorId, authorId)),
    db
      .select({ turn: callTurns })
      .from(callTurns)
      .innerJoin(calls, eq(calls.id, callTurns.callId))
      .where(eq(calls.authorId, authorId)),
  ]);
  return { line: line && { ...line, pinHash: undefined }, calls: made, turns: turns.map(({ turn }) => turn) };
}

export async function reportCalls(services: Services): Promise<CallReport> {
  const { db, config } = services;
  const cost = sql`iif(${calls.outcome} = 'open', 0,
    coalesce(${calls.price}, ${calls.minutes} * iif(${calls.dialled}, ${RATES.dialled}, ${RATES.received}))
    + ${calls.began} * ${calls.minutes} * ${RATES.recording})`;
  const [[month], latest] = await Promise.all([
    db
      .select({ minutes: minutesUsed(services).mapWith(Number), cost: sql`coalesce(sum(${cost}), 0)`.mapWith(Number) })
      .from(calls)
      .where(thisMonth(services)),
    db
      .select({ call: calls, authorEmail: people.email, cost: cost.mapWith(Number) })
      .from(calls)
      .leftJoin(people, eq(people.id, calls.authorId))
      .orderBy(desc(calls.createdAt))
      .limit(LONGEST_LIST),
  ]);
  return {
    minutes: month?.minutes ?? 0,
    cost: month?.cost ?? 0,
    allowance: config.PHONE_MINUTES,
    calls: latest.map(({ call, ...more }) => ({
      ...toCall(call),
      ...more,
      sid: call.sid,
      billed: call.price !== null,
      failure: call.failure,
    })),
  };
}
