// From Twilio to her answer: fetched to R2, written down, and only then deleted there. Every step is safe to repeat.
import { and, asc, eq, inArray, isNotNull, isNull, lte, or } from 'drizzle-orm';
import type { Author } from '../../schema/accounts';
import { HOUR, later, MINUTE } from '../../schema/calendar';
import { callTurns } from '../../schema/tables/phone';
import { phrases } from '../../schema/tables/recordings';
import { findAuthor } from '../accounts/authors';
import { transcriberOf } from '../platform/ai/provider';
import { commit } from '../platform/database';
import { logFailure } from '../platform/log';
import { refusedAs } from '../platform/refusal';
import type { Services } from '../platform/services';
import { handOverTake } from '../recordings/hand-over';
import { phraseStatements } from '../recordings/kept-sound';
import { writeDownAll } from '../recordings/retries';
import { discardTake, findTake, keepSound, openTake, type Take } from '../recordings/takes';
import { draftFor, keepPrivateIfAsked } from './answers';
import { changeCall, findCall } from './calls';
import { isTurn, type Turn, turnOf, turnsOf } from './turns';
import { exchangeOf, requireExchange } from './which-exchange';

const CLAIM = 3 * MINUTE;
/** Encoding ten minutes takes seconds of the run's processor time. */
const TURNS_PER_RUN = 5;
/** About two days of trying, after which a recording that Twilio never produced is given up. */
const MOST_FAILURES = 50;
/** After this many, the rest of its answer no longer waits for it. */
const FAILURES_WAITED_FOR = 6;

export const takeIdOf = ({ callId, number }: Pick<Turn, 'callId' | 'number'>): string => `call-${callId}-${number}`;

class NotReady extends Error {}

async function keepTake(
  services: Services,
  author: Author,
  turn: Turn,
  pieces: Uint8Array[],
  apart = false,
): Promise<Take> {
  const { db } = services;
  const { id: answerId, questionId } = await draftFor(services, author, turn, apart);
  await db.update(callTurns).set({ answerId }).where(isTurn(turn));
  const id = takeIdOf(turn);
  await openTake(services, author, {
    id,
    questionId,
    startedAt: Number(turn.askedAt),
    cue: turn.more ? 'more' : 'question',
    language: author.language,
  });
  const take = await findTake(db, author.id, id);
  if (!take) throw new NotReady();
  let bytes = 0;
  try {
    for (const piece of pieces) {
      await keepSound(services, take, bytes, piece);
      bytes += piece.length;
    }
  } catch (error) {
    if (apart || !refusedAs(error, 'too_large')) throw error;
    // That answer has all the sound that one can hold.
    await discardTake(services, take);
    return keepTake(services, author, turn, pieces, true);
  }
  return (await findTake(db, author.id, id)) ?? take;
}

async function file(services: Services, author: Author, turn: Turn): Promise<void> {
  const { db, config } = services;
  const before = (await turnsOf(db, turn.callId)).filter(
    ({ story, number }) => story === turn.story && number < turn.number,
  );
  // Her words go in as they come, so an earlier part of the answer is waited for.
  if (before.some(({ state, failures }) => state === 'recorded' && failures < FAILURES_WAITED_FOR))
    throw new NotReady();
  const wav = await requireExchange(services).fetchRecording(turn.recordingSid ?? '');
  if (!wav) throw new NotReady();
  // Loaded here, so that no other request pays for starting the encoder.
  const pieces = [...(await import('./sound')).piecesOf(wav)];
  if (pieces.length === 0) return;
  const take = await keepTake(services, author, turn, pieces);
  const cut = transcriberOf(config) !== null;
  if (cut) await commit(db, await phraseStatements(services, take));
  const held = (await turnOf(db, turn.callId, turn.number))?.held;
  await handOverTake(services, author, take, { shown: '', done: !held, cut });
}

/** Says whether any is left. */
async function writeDown(services: Services, authorId: string, turn: Turn): Promise<boolean> {
  const { db, now } = services;
  const unwritten = () =>
    db
      .select()
      .from(phrases)
      .where(and(eq(phrases.authorId, authorId), eq(phrases.takeId, takeIdOf(turn)), isNotNull(phrases.dueAt)));
  await writeDownAll(
    services,
    (await unwritten()).filter(({ dueAt }) => dueAt && dueAt <= now()),
  );
  return (await unwritten()).length > 0;
}

async function moveOn(services: Services, turn: Turn): Promise<Partial<Turn>> {
  const { db, now } = services;
  const { authorId } = (await findCall(db, turn.callId)) ?? {};
  // If she has erased her account, Twilio's copy goes without being fetched.
  const author = authorId && (await findAuthor(services, authorId));
  if (author && turn.state === 'recorded') {
    await file(services, author, turn);
    await db.update(callTurns).set({ state: 'filed', failures: 0 }).where(isTurn(turn));
  }
  if (author && (await writeDown(services, author.id, turn))) return { dueAt: later(now(), 5 * MINUTE) };
  const { held, answerId } = (await turnOf(db, turn.callId, turn.number)) ?? {};
  if (author && held && answerId) await keepPrivateIfAsked(services, author, answerId);
  await requireExchange(services).deleteRecording(turn.recordingSid ?? '');
  return { state: 'done', dueAt: null, failures: 0 };
}

async function afterFailure(services: Services, turn: Turn, error: unknown): Promise<Partial<Turn>> {
  const failures = turn.failures + 1;
  const isLate = error instanceof NotReady;
  if (!isLate) logFailure('call_recording_failed', error, { call: turn.callId, failures });
  if (failures === FAILURES_WAITED_FOR) {
    const failure = `Recording ${turn.recordingSid} ${isLate ? 'is still not ready' : 'could not be fetched or deleted'}`;
    await changeCall(services.db, turn.callId, { failure });
  }
  const wait = Math.min(HOUR, MINUTE * 2 ** turn.failures);
  return { failures, dueAt: isLate && failures >= MOST_FAILURES ? null : later(services.now(), wait) };
}

/** Takes a turn's recording as far as it can go now, unless another run has it. */
export async function fileTurn(services: Services, which: Pick<Turn, 'callId' | 'number'>): Promise<void> {
  const { db, now } = services;
  const isFree = or(isNull(callTurns.claimedUntil), lte(callTurns.claimedUntil, now()));
  const [turn] = await db
    .update(callTurns)
    .set({ claimedUntil: later(now(), CLAIM), dueAt: later(now(), CLAIM) })
    .where(and(isTurn(which), inArray(callTurns.state, ['recorded', 'filed']), isFree))
    .returning();
  if (!turn) return;
  const outcome = await moveOn(services, turn).catch((error: unknown) => afterFailure(services, turn, error));
  await db
    .update(callTurns)
    .set({ ...outcome, claimedUntil: null })
    .where(isTurn(turn));
}

export async function fileDueTurns(services: Services): Promise<void> {
  if (!exchangeOf(services)) return;
  const due = await services.db
    .select()
    .from(callTurns)
    .where(lte(callTurns.dueAt, services.now()))
    .orderBy(asc(callTurns.dueAt))
    .limit(TURNS_PER_RUN);
  for (const turn of due.sort((a, b) => a.number - b.number)) await fileTurn(services, turn);
}
