import { and, asc, eq, isNull, lte, or, type SQL } from 'drizzle-orm';
import type { Author } from '../../schema/accounts';
import { HOUR, later, MINUTE } from '../../schema/calendar';
import { MAX_RECORDING_SECONDS } from '../../schema/limits';
import { phrases, takes } from '../../schema/tables/voice';
import { PHRASE_SAMPLE_RATE } from '../../schema/voice';
import { findAuthor } from '../accounts/authors';
import { readHints } from '../answers/names/hints';
import { ProviderFailure } from '../platform/ai/provider';
import { transcribe } from '../platform/ai/transcribe';
import { commit, violates } from '../platform/database';
import { logFailure } from '../platform/log';
import { notFound, Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { bringInWords, type PhraseRow } from './better-words';
import { phraseKey } from './folders';
import { withoutInventions } from './inventions';
import { findTake, isTake, type Take, tooLong } from './takes';
import { isSilent, readWav } from './wav';

/** Longer than a provider is given to answer. */
const CLAIM = 2 * MINUTE;
/** Some four hours of tries, after which a phrase that is still rejected stops holding up the others. */
const FAILURES_BEFORE_GIVING_UP = 8;
/** Each takes about fifteen queries, and the cron's other jobs need their share of the 1,000. */
const PHRASES_PER_RUN = 12;

function isPhrase(take: Take, start: number): SQL | undefined {
  return and(eq(phrases.authorId, take.authorId), eq(phrases.takeId, take.id), eq(phrases.start, start));
}

/** Keeps a phrase and returns its words, or null if they must wait. */
export async function keepPhrase(
  services: Services,
  author: Author,
  take: Take,
  { start, end, wav }: { start: number; end: number; wav: Uint8Array },
): Promise<string | null> {
  const { db, files, now } = services;
  if (end <= start) throw new Refusal('invalid_input', 'A phrase must end after it starts.', { field: 'end' });
  if (start >= MAX_RECORDING_SECONDS * 1000) throw tooLong();
  const silent = isSilent(readWav(wav));
  const stored = (): Promise<PhraseRow | undefined> => db.select().from(phrases).where(isPhrase(take, start)).get();

  if (!(await stored())) {
    const key = phraseKey(take, start);
    if (!silent) await files.put(key, wav);
    const state = silent ? { text: '' } : { dueAt: later(now(), MINUTE) };
    try {
      await db
        .insert(phrases)
        .values({ authorId: author.id, takeId: take.id, start, end, ...state })
        .onConflictDoNothing();
    } catch (error) {
      if (!violates(error)) throw error;
      // She threw the take away while this phrase was on its way.
      await files.delete(key);
      throw notFound('Take');
    }
  }
  await writeDown(services, author, take, start);
  const text = (await stored())?.text ?? null;
  // A copy sent at the same moment may have landed after the first was deleted.
  if (text !== null) await files.delete(phraseKey(take, start));
  return text;
}

async function hear(services: Services, author: Author, key: string): Promise<string | null> {
  const file = await services.files.get(key);
  if (!file) throw new Error('A phrase has no sound');
  const wav = await file.bytes();
  const seconds = readWav(wav).length / PHRASE_SAMPLE_RATE;
  const hints = await readHints(services.db, author.id);
  const text = await transcribe(services, author.id, { wav, seconds, language: author.language, hints });
  return text && withoutInventions(text, seconds);
}

/** Does nothing if the phrase has its words, or another run is getting them. */
async function writeDown(services: Services, author: Author, take: Take, start: number): Promise<void> {
  const { db, files, now } = services;
  const key = phraseKey(take, start);
  const update = (changes: Partial<PhraseRow>) =>
    db
      .update(phrases)
      .set({ claimedUntil: null, ...changes })
      .where(isPhrase(take, start));
  const unclaimed = or(isNull(phrases.claimedUntil), lte(phrases.claimedUntil, now()));
  const [phrase] = await db
    .update(phrases)
    .set({ claimedUntil: later(now(), CLAIM), dueAt: later(now(), CLAIM) })
    .where(and(isPhrase(take, start), isNull(phrases.text), unclaimed))
    .returning();
  if (!phrase) return;

  const outcome = await hear(services, author, key).then(
    (text): Partial<PhraseRow> => (text === null ? { dueAt: later(now(), HOUR) } : { text, dueAt: null }),
    (error: unknown): Partial<PhraseRow> => {
      logFailure('transcription_failed', error, { authorId: author.id, failures: phrase.failures });
      const hopeless =
        error instanceof ProviderFailure && error.rejected && phrase.failures >= FAILURES_BEFORE_GIVING_UP;
      const wait = Math.min(2 ** phrase.failures * MINUTE, 3 * HOUR);
      return { failures: phrase.failures + 1, dueAt: hopeless ? null : later(now(), wait) };
    },
  );
  if (outcome.dueAt) return commit(db, [update(outcome)]);
  await commit(db, [
    update(outcome),
    // If this run stops here, the cron brings the words in.
    db
      .update(takes)
      .set({ dueAt: later(now(), CLAIM) })
      .where(and(isTake(take), isNull(takes.dueAt))),
  ]);
  if (outcome.text !== undefined) await files.delete(key);
  await bringInWords(services, author, take.answerId);
}

export async function retryPhrases(services: Services): Promise<void> {
  const { db, now } = services;
  const due = await db
    .select()
    .from(phrases)
    .where(lte(phrases.dueAt, now()))
    .orderBy(asc(phrases.dueAt))
    .limit(PHRASES_PER_RUN);
  const retry = async ({ authorId, takeId, start }: PhraseRow): Promise<void> => {
    const [author, take] = await Promise.all([findAuthor(services, authorId), findTake(db, authorId, takeId)]);
    if (author && take) await writeDown(services, author, take, start);
  };
  await Promise.all(
    due.map((phrase) =>
      retry(phrase).catch((error: unknown) => logFailure('phrase_failed', error, { authorId: phrase.authorId })),
    ),
  );
}
