// A call's row, from its opening to its end.

import { and, eq, isNull, sql } from 'drizzle-orm';
import { m } from '#messages';
import { type Author, fullName } from '../../schema/accounts';
import { later, MINUTE } from '../../schema/calendar';
import { localeOf } from '../../schema/locales';
import { type CallOutcome, MISSED_BEFORE_PAUSE } from '../../schema/phone';
import { people } from '../../schema/tables/accounts';
import { members } from '../../schema/tables/family';
import { calls } from '../../schema/tables/phone';
import { findAuthor } from '../accounts/authors';
import { queueMail } from '../mail/outbox';
import { commit, type Database, violates } from '../platform/database';
import { inLocale } from '../platform/locale';
import { logFailure } from '../platform/log';
import { Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { newId } from '../platform/tokens';
import { minutesForCall } from './allowance';
import { type CallState, ExchangeRefusal } from './exchange';
import { changeLine, noteMissed, requireNumber } from './lines';
import { hookUrl } from './twiml';
import { requireExchange } from './which-exchange';

export type CallRow = typeof calls.$inferSelect;

/** Less would be over before her first answer. */
const SHORTEST_CALL_MINUTES = 3;
export const LOOK_AGAIN = 2 * MINUTE;

const ENDINGS: Record<string, CallOutcome> = {
  completed: 'missed',
  busy: 'busy',
  'no-answer': 'no-answer',
  failed: 'failed',
  canceled: 'failed',
};

export function findCall(db: Database, id: string): Promise<CallRow | undefined> {
  return db.select().from(calls).where(eq(calls.id, id)).get();
}

export function changeCall(db: Database, id: string, set: Partial<CallRow>) {
  return db.update(calls).set(set).where(eq(calls.id, id));
}

/** Refuses if she is on a call already, has had that day's, or has too few minutes left. */
export async function openCall(
  services: Services,
  authorId: string,
  how: Pick<CallRow, 'dialled'> & Partial<Pick<CallRow, 'sid' | 'day'>>,
): Promise<CallRow> {
  const { db, now } = services;
  const id = newId();
  const minutes = minutesForCall(services, authorId);
  const row = {
    id,
    authorId,
    ...how,
    trusted: how.dialled,
    minutes,
    dueAt: later(now(), LOOK_AGAIN),
    createdAt: now(),
  };
  const [, , [call]] = await db
    .batch([
      db.insert(calls).values({ ...row, outcome: 'open' }),
      db.delete(calls).where(and(eq(calls.id, id), sql`${calls.minutes} < ${SHORTEST_CALL_MINUTES}`)),
      db.select().from(calls).where(eq(calls.id, id)),
    ])
    .catch((error: unknown) => {
      if (!violates(error)) throw error;
      throw new Refusal('already_done', m.phone_calls_call_is_already());
    });
  if (call) return call;
  throw new Refusal('too_large', m.phone_calls_minutes_used_up());
}

/** The row comes first, and nothing here is tried twice, so she is never rung twice for one wish. */
export async function ring(services: Services, author: Author, day?: string): Promise<CallRow> {
  const { db } = services;
  const exchange = requireExchange(services);
  const to = await requireNumber(services, author.phoneNumber);
  const call = await openCall(services, author.id, { dialled: true, day });
  await changeLine(db, author.id, { number: to });
  const [url, statusUrl] = [
    hookUrl(services, 'answered', { call: call.id }),
    hookUrl(services, 'status', { call: call.id }),
  ];
  try {
    const sid = await exchange.dial({ to, url, statusUrl, seconds: 60 * call.minutes });
    await changeCall(db, call.id, { sid });
    return call;
  } catch (error) {
    logFailure('call_not_placed', error, { call: call.id });
    // With no clear refusal it may be ringing, and its webhooks will say so.
    const isRefused = error instanceof ExchangeRefusal;
    await changeCall(db, call.id, { failure: isRefused ? error.message : 'Twilio did not answer' });
    if (isRefused) await endCall(services, call, { status: 'failed', seconds: 0, price: 0 });
    throw new Refusal('unavailable', m.phone_calls_we_could_not());
  }
}

async function tellOfPause(services: Services, authorId: string): Promise<void> {
  const { db } = services;
  const author = await findAuthor(services, authorId);
  if (!author) return;
  const helpers = await db
    .selectDistinct({ email: people.email, locale: people.locale })
    .from(members)
    .innerJoin(people, eq(people.id, members.personId))
    .where(and(eq(members.authorId, authorId), eq(members.helper, true)));
  const name = fullName(author);
  const tell = (to: string, who: 'you' | 'her', path: string) =>
    queueMail(services, {
      to,
      personId: authorId,
      kind: 'calls-paused',
      subject: m.phone_calls_we_have_paused({ who, name }),
      blocks: [
        m.phone_calls_our_last_calls({ who, name, count: MISSED_BEFORE_PAUSE }),
        { button: m.halted_notice_start_calls_again(), path: `/login?next=${path}` },
      ],
    });
  await commit(db, [
    inLocale(author.locale, () => tell(author.email, 'you', '/phone')),
    ...helpers.map(({ email, locale }) =>
      inLocale(localeOf(locale ?? author.language), () => tell(email, 'her', `/help/${authorId}/phone`)),
    ),
  ]);
}

/** Safe to repeat, and does nothing for a status that is no ending. */
export async function endCall(services: Services, call: CallRow, { status, seconds, price }: CallState): Promise<void> {
  const { db, now } = services;
  const ending = ENDINGS[status];
  if (!ending) return;
  const isIt = eq(calls.id, call.id);
  const [[ended]] = await db.batch([
    db
      .update(calls)
      .set({ outcome: sql`iif(${calls.began}, 'talked', ${ending})`, dueAt: later(now(), LOOK_AGAIN) })
      .where(and(isIt, eq(calls.outcome, 'open')))
      .returning(),
    db
      .update(calls)
      .set({ seconds, minutes: Math.ceil(seconds / 60) })
      .where(and(isIt, sql`${calls.seconds} <= ${seconds}`)),
    db
      .update(calls)
      .set({ price })
      .where(and(isIt, isNull(calls.price))),
  ]);
  if (!ended?.authorId || !ended.dialled || ended.began) return;
  if (await noteMissed(services, ended.authorId)) await tellOfPause(services, ended.authorId);
}
