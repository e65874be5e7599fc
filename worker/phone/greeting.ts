// From the first ring to the first question.

import { and, eq, isNull, sql } from 'drizzle-orm';
import { m } from '#messages';
import { type Locale, locales } from '#messages/runtime';
import type { Author } from '../../schema/accounts';
import { later } from '../../schema/calendar';
import { localeOf } from '../../schema/locales';
import { KEYS, PIN_DIGITS } from '../../schema/phone';
import { may } from '../../schema/plans';
import { calls } from '../../schema/tables/phone';
import { commit } from '../platform/database';
import { inLocale } from '../platform/locale';
import { Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { forgive, spend } from '../platform/throttle';
import { newId, sameSecret } from '../platform/tokens';
import { minutesUsed } from './allowance';
import { type CallRow, changeCall, LOOK_AGAIN, openCall } from './calls';
import { askNext, type OnTheLine, stop } from './conversation';
import { authorsAt, hashPin, lineOf, noteAgreed } from './lines';
import { gather, goodbye, hookUrl, redirect, reject, say, speakingTo, type Verb } from './twiml';

/** So that strangers cannot spend the authors' allowance. Past it they hear the busy tone. */
const STRANGERS_MINUTES = 100;
const TIME_TO_PRESS = { seconds: 10 };

/** Nothing is recorded until a key is pressed, which no answering machine does. It is said twice, for a slow hand. */
export async function greet({ services, call, author }: OnTheLine): Promise<Verb> {
  const line = await lineOf(services.db, author.id);
  const isFirst = call.dialled && line?.agreedNumber !== line?.number;
  const choice = [
    isFirst ? m.greeting_if_you_agree() : m.greeting_to_begin_press(),
    m.greeting_to_stop_all({ stop: KEYS.stop }),
  ];
  const hello = call.dialled ? m.greeting_hello_we_are_calling : m.greeting_hello_this_is;
  const who = hello({ firstName: author.firstName });
  const action = hookUrl(services, 'begin', { call: call.id });
  return [
    gather(action, say(who, m.greeting_this_call_is(), ...choice), TIME_TO_PRESS),
    gather(action, say(...choice), TIME_TO_PRESS),
    goodbye(m.greeting_we_will_talk()),
  ];
}

export async function begin(onTheLine: OnTheLine, digits: string, tries: number, to: string): Promise<Verb> {
  const { services, call, author } = onTheLine;
  const { db } = services;
  if (digits === KEYS.stop) return stop(onTheLine);
  if (digits !== '1') {
    const again = hookUrl(services, 'begin', { call: call.id, tries: tries + 1 });
    const farewell = goodbye(m.greeting_we_will_talk());
    return tries < 2 ? [gather(again, say(m.greeting_wrong_key()), TIME_TO_PRESS), farewell] : farewell;
  }
  // A caller's number can be forged, so only a call that we made can give her consent.
  await commit(db, [
    changeCall(db, call.id, { began: true }),
    ...(call.dialled ? [noteAgreed(services, author.id, to)] : []),
  ]);
  if (call.dialled || !(await lineOf(db, author.id))?.pinHash) return firstQuestion(onTheLine);
  const action = hookUrl(services, 'pin', { call: call.id });
  const asked = say(m.greeting_enter_your_pin());
  return [gather(action, asked, { ...TIME_TO_PRESS, digits: PIN_DIGITS }), redirect(action)];
}

async function isHerPin({ services, author }: OnTheLine, pin: string): Promise<boolean> {
  const guesses = { of: m.too_many_pins, by: author.id, limit: 5, minutes: 24 * 60 };
  try {
    await spend(services, guesses);
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
  const isRight = sameSecret(hashPin(author.id, pin), (await lineOf(services.db, author.id))?.pinHash ?? '');
  if (isRight) await forgive(services, guesses);
  return isRight;
}

/** A wrong one turns nobody away: her answers only wait to be accepted. */
export async function takePin(onTheLine: OnTheLine, pin: string): Promise<Verb> {
  if (pin === '') return firstQuestion(onTheLine);
  if (!(await isHerPin(onTheLine, pin))) return [say(m.greeting_that_is_not()), await firstQuestion(onTheLine)];
  await changeCall(onTheLine.services.db, onTheLine.call.id, { trusted: true });
  return firstQuestion({ ...onTheLine, call: { ...onTheLine.call, trusted: true } });
}

async function firstQuestion(onTheLine: OnTheLine): Promise<Verb> {
  const preface = [
    ...(onTheLine.call.trusted ? [] : [m.greeting_what_you_tell()]),
    m.greeting_answer_after_tone(),
    m.greeting_at_any_time({ repeat: KEYS.repeat, next: KEYS.next, finish: KEYS.finish }),
  ];
  return askNext(onTheLine, 1, { preface });
}

/** What is said to a caller who is nobody yet. It is paid for, and so is counted. */
async function tellStranger(services: Services, sid: string, told: Verb, allowed = STRANGERS_MINUTES): Promise<Verb> {
  const { db, config, now } = services;
  const strangers = minutesUsed(services, and(isNull(calls.authorId), eq(calls.outcome, 'unknown-caller')));
  const [theirs, all] = (await db.values<number[]>(sql`select ${strangers}, ${minutesUsed(services)}`))[0] ?? [];
  if ((theirs ?? 0) >= allowed || (all ?? 0) >= config.PHONE_MINUTES) return reject();
  const row = {
    id: newId(),
    sid,
    dialled: false,
    trusted: false,
    minutes: 1,
    dueAt: later(now(), LOOK_AGAIN),
    createdAt: now(),
  };
  await db
    .insert(calls)
    .values({ ...row, outcome: 'unknown-caller' })
    .onConflictDoNothing();
  return told;
}

async function admitCaller(services: Services, sid: string, author: Author): Promise<Verb> {
  await services.db.delete(calls).where(and(eq(calls.sid, sid), eq(calls.outcome, 'unknown-caller')));
  const earlier = (): Promise<CallRow | undefined> => services.db.select().from(calls).where(eq(calls.sid, sid)).get();
  try {
    return await greet({
      services,
      author,
      call: (await earlier()) ?? (await openCall(services, author.id, { dialled: false, sid })),
    });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // The same webhook may have come twice at once.
    const call = await earlier();
    if (call) return greet({ services, author, call });
    const why = error.code === 'too_large' ? m.phone_calls_minutes_used_up() : m.greeting_another_call_with();
    return tellStranger(services, sid, goodbye(m.greeting_this_is_reminis(), why));
  }
}

/** For a caller whose language we cannot know. */
const inEach = (languages: readonly Locale[], said: () => Verb): Verb => languages.map((one) => inLocale(one, said));

function howToGetHelp({ config: { SITE_URL = '', SUPPORT_EMAIL: email } }: Services): string {
  const address = `${SITE_URL.replace(/^\w+:\/\//, '')}/support`;
  return email ? m.greeting_for_help_visit_or_write({ address, email }) : m.greeting_for_help_visit({ address });
}

/** With `digits`, the caller has said which of those who share the number she is. */
export async function answerCaller(services: Services, sid: string, from: string, digits?: string): Promise<Verb> {
  const authors = (await authorsAt(services, from)).filter((author) => may(author, 'interview'));
  const author = authors.length === 1 ? authors[0] : authors[Number(digits) - 1];
  if (author) return speakingTo(author, () => admitCaller(services, sid, author));
  if (authors.length === 0) {
    const help = inEach(locales, () => say(m.greeting_unknown_number(), howToGetHelp(services), m.greeting_goodbye()));
    return tellStranger(services, sid, [help, goodbye()]);
  }
  const theirs = [...new Set(authors.map(({ language }) => localeOf(language)))];
  if (digits !== undefined) return [inEach(theirs, () => say(m.greeting_wrong_key_ring_again())), goodbye()];
  const names = authors.map((one, at) =>
    speakingTo(one, () => say(m.greeting_for_press({ firstName: one.firstName, key: at + 1 }))),
  );
  const hello = inEach(theirs, () => say(m.greeting_this_is_reminis()));
  const choice = gather(hookUrl(services, 'caller'), [hello, names], TIME_TO_PRESS);
  const farewell = inEach(theirs, () => say(m.greeting_goodbye()));
  return tellStranger(services, sid, [choice, farewell, goodbye()], services.config.PHONE_MINUTES);
}
