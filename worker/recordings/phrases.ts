import { and, desc, eq, isNotNull, isNull, lt, lte, or, type SQL } from 'drizzle-orm';
import { m } from '#messages';
import type { Author } from '../../schema/accounts';
import { DAY, HOUR, later, MINUTE } from '../../schema/calendar';
import { MAX_RECORDING_SECONDS } from '../../schema/limits';
import { phrases, takes } from '../../schema/tables/recordings';
import { withoutLastStop } from '../../schema/transcript';
import { selectLanguage } from '../answers/answers';
import { languageOf } from '../answers/language';
import { selectHints } from '../people/hints';
import { ProviderFailure, type Transcriber, transcriberOf } from '../platform/ai/provider';
import { type Speech, transcribe } from '../platform/ai/transcribe';
import { type Cost, countCalls, selectQuota } from '../platform/ai/usage';
import { violates } from '../platform/database';
import { logFailure } from '../platform/log';
import { notFound, Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { phraseKey } from './folders';
import { oneLine, withoutInventions } from './inventions/inventions';
import { bringInWords, type PhraseRow, transcriptOf, wordsOf } from './late-words';
import type { Span } from './pieces';
import { isTake, type Take, tooLong } from './takes';
import { readPhrase } from './wav';

/** Longer than a provider is given to answer. */
const CLAIM = 2 * MINUTE;
/** A quarter of an hour of the cron's tries, after which sound that is still rejected stops holding up the rest. */
const TRIES_IF_REJECTED = 5;
/** Any other failure is probably the provider's own, and is waited out. */
const PATIENCE = { tries: 16, time: 2 * DAY };
/** Enough to show the model her sentence, and short enough to leave room in its prompt for her names. */
const CONTEXT = { phrases: 3, characters: 200 };

export type Sound = Pick<Speech, 'sound' | 'format' | 'seconds'>;
type Outcome = Partial<PhraseRow> & { cost?: Cost };

function isPhrase(take: Take, start: number): SQL | undefined {
  return and(eq(phrases.authorId, take.authorId), eq(phrases.takeId, take.id), eq(phrases.start, start));
}

function paidCall(take: Take, { model }: Transcriber) {
  return { authorId: take.authorId, purpose: 'transcription', model } as const;
}

/** In one round trip: stores the phrase if it is new, claims it if it is free, and reads all that the model is told. */
async function claim(services: Services, take: Take, { start, end }: Span, transcriber: Transcriber) {
  const { db, now } = services;
  const [at, call] = [now(), paidCall(take, transcriber)];
  const held = { claimedUntil: later(at, CLAIM), dueAt: later(at, CLAIM) };
  const isFree = and(isNotNull(phrases.dueAt), or(isNull(phrases.claimedUntil), lte(phrases.claimedUntil, at)));
  const [[claimed], [stored], earlier, hints, , [quota], [answer]] = await db.batch([
    db
      .insert(phrases)
      .values({ authorId: take.authorId, takeId: take.id, start, end, ...held })
      .onConflictDoUpdate({ target: [phrases.authorId, phrases.takeId, phrases.start], set: held, setWhere: isFree })
      .returning(),
    db.select().from(phrases).where(isPhrase(take, start)),
    db
      .select()
      .from(phrases)
      .where(and(eq(phrases.authorId, take.authorId), eq(phrases.takeId, take.id), lt(phrases.start, start)))
      .orderBy(desc(phrases.start))
      .limit(CONTEXT.phrases),
    selectHints(db, take.authorId),
    countCalls(services, call, at, 1),
    selectQuota(services, call, at),
    selectLanguage(db, take.authorId, take.answerId),
  ]);
  return { at, answer, claimed, stored, earlier, hints: hints.map(({ name }) => name), withinQuota: quota?.holds };
}

/** `earlier` is latest first. What came before a phrase that has no words yet is no guide to this one. */
function wordsBefore(earlier: PhraseRow[], language: string): string {
  const hole = earlier.findIndex(({ text }) => text === null);
  const text = withoutLastStop(transcriptOf(earlier.slice(0, hole < 0 ? undefined : hole).reverse(), language));
  return text.length > CONTEXT.characters ? text.slice(-CONTEXT.characters).replace(/^\S* /, '') : text;
}

function afterFailure(error: unknown, take: Take, phrase: PhraseRow, now: Date): Outcome {
  const failures = phrase.failures + 1;
  logFailure('transcription_failed', error, { authorId: take.authorId, failures });
  const failure = error instanceof ProviderFailure ? error : new ProviderFailure(error);
  const hopeless = failure.rejected
    ? failures >= TRIES_IF_REJECTED
    : failures >= PATIENCE.tries && later(take.startedAt, PATIENCE.time) < now;
  const wait = Math.min(2 ** phrase.failures * MINUTE, 3 * HOUR);
  return { failures, lastError: failure.message, dueAt: hopeless ? null : later(now, wait) };
}

/**
 * Returns a phrase's words, or null if they must wait. The author may be an ocean away from the database, so this
 * takes two round trips in a row, and `fetchSound` runs beside the first.
 */
export async function writeDown(
  services: Services,
  author: Author,
  take: Take,
  times: Span,
  transcriber: Transcriber,
  fetchSound: () => Promise<Sound>,
): Promise<string | null> {
  const { db, files, now } = services;
  const [fetched, found] = await Promise.allSettled([fetchSound(), claim(services, take, times, transcriber)]);
  if (found.status === 'rejected') throw found.reason;
  const { at, answer, claimed, stored, earlier, hints, withinQuota } = found.value;

  async function hear(): Promise<Outcome> {
    if (fetched.status === 'rejected') throw fetched.reason;
    if (!withinQuota) return { dueAt: later(now(), HOUR) };
    const language = languageOf(answer, author);
    const speech = { ...fetched.value, language, hints, before: wordsBefore(earlier, language) };
    const report = await transcribe(services, transcriber, speech);
    const [text, heard] = [withoutInventions(report, speech), oneLine(report.text)];
    return { text, heard: heard === text ? null : heard, dueAt: null, cost: report.cost };
  }

  const { cost, ...outcome } = claimed ? await hear().catch((error) => afterFailure(error, take, claimed, now())) : {};
  const phrase = { text: null, dueAt: null, ...stored, ...outcome };
  const settled = Boolean(claimed) && !phrase.dueAt;
  const change = db
    .update(phrases)
    .set({ ...outcome, claimedUntil: null })
    .where(isPhrase(take, times.start));
  // If this run stops before it has brought the words in, the cron does.
  const remind = db
    .update(takes)
    .set({ dueAt: later(now(), CLAIM) })
    .where(and(isTake(take), isNull(takes.dueAt)));
  const [[[standing]]] = await Promise.all([
    db.batch([
      db.select().from(takes).where(isTake(take)),
      countCalls(services, paidCall(take, transcriber), at, cost ? 0 : -1, cost),
      ...(claimed ? [change] : []),
      ...(settled ? [remind] : []),
    ]),
    // Should the batch fail, the take's own sound still holds this phrase.
    phrase.text !== null && files.delete(phraseKey(take, times.start)),
  ]);
  if (fetched.status === 'rejected' && phrase.text === null) throw fetched.reason;
  if (settled && standing?.handedOverBy) await bringInWords(services, author, take.answerId);
  return wordsOf(phrase);
}

/** Keeps a phrase and returns its words: null if they must wait, and the gap mark if they have been given up on. */
export async function keepPhrase(
  services: Services,
  author: Author,
  take: Take,
  { start, end, wav: given }: Span & { wav: Uint8Array },
): Promise<string | null> {
  const { db, files, config, now } = services;
  if (end <= start) throw new Refusal('invalid_input', m.recordings_phrases_phrase_must_end(), { field: 'end' });
  if (start >= MAX_RECORDING_SECONDS * 1000) throw tooLong();
  const { wav, seconds, silent } = readPhrase(given);
  const [key, transcriber] = [phraseKey(take, start), transcriberOf(config)];
  const store = async (): Promise<Sound> => files.put(key, wav).then(() => ({ sound: wav, format: 'wav', seconds }));
  try {
    if (transcriber && !silent) return await writeDown(services, author, take, { start, end }, transcriber, store);
    if (!silent) await store();
    const [, [stored]] = await db.batch([
      db
        .insert(phrases)
        .values({ authorId: author.id, takeId: take.id, start, end, ...(silent ? { text: '' } : { dueAt: now() }) })
        .onConflictDoNothing(),
      db.select().from(phrases).where(isPhrase(take, start)),
    ]);
    return stored ? wordsOf(stored) : null;
  } catch (error) {
    if (!violates(error)) throw error;
    // She threw the take away while this phrase was on its way.
    await files.delete(key);
    throw notFound('Take');
  }
}
