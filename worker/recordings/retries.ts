import { and, asc, count, eq, gt, isNull, lte, max, sql } from 'drizzle-orm';
import { type Failures, LONGEST_LIST } from '../../schema/admin';
import { people } from '../../schema/tables/accounts';
import { phrases } from '../../schema/tables/recordings';
import { findAuthor } from '../accounts/authors';
import { transcriberOf } from '../platform/ai/provider';
import { logFailure } from '../platform/log';
import type { Services } from '../platform/services';
import { phraseKey } from './folders';
import { soundBetween } from './kept-sound';
import type { PhraseRow } from './late-words';
import { type Sound, writeDown } from './phrases';
import { findTake, type Take } from './takes';

/** Each takes up to fifteen queries, and the cron's other jobs need their share of the 1,000. */
const PHRASES_PER_RUN = 12;

const hasFailed = and(sql`${phrases.text} is null`, gt(phrases.failures, 0));

async function soundOf({ files }: Services, take: Take, phrase: PhraseRow): Promise<Sound> {
  const file = await files.get(phraseKey(take, phrase.start));
  const seconds = (phrase.end - phrase.start) / 1000;
  if (file) return { sound: await file.bytes(), format: 'wav', seconds };
  return { sound: await soundBetween(files, take, phrase), format: 'mp3', seconds };
}

export async function retryPhrases(services: Services): Promise<void> {
  const { db, config, now } = services;
  if (!transcriberOf(config)) return;
  const due = await db
    .select()
    .from(phrases)
    .where(lte(phrases.dueAt, now()))
    .orderBy(asc(phrases.dueAt))
    .limit(PHRASES_PER_RUN);
  await writeDownAll(services, due);
}

export async function writeDownAll(services: Services, due: PhraseRow[]): Promise<void> {
  const { db, config } = services;
  const transcriber = transcriberOf(config);
  if (!transcriber) return;
  // A take's phrases go in order, since each is the context of the next.
  const retry = async (ofTake: PhraseRow[], { authorId, takeId }: PhraseRow): Promise<void> => {
    const [author, take] = await Promise.all([findAuthor(services, authorId), findTake(db, authorId, takeId)]);
    for (const phrase of ofTake.toSorted((a, b) => a.start - b.start)) {
      if (author && take)
        await writeDown(services, author, take, phrase, transcriber, () => soundOf(services, take, phrase));
    }
  };
  await Promise.all(
    [...Map.groupBy(due, ({ authorId, takeId }) => `${authorId} ${takeId}`).values()].map(
      (ofTake) =>
        ofTake[0] &&
        retry(ofTake, ofTake[0]).catch((error: unknown) =>
          logFailure('phrase_failed', error, { authorId: ofTake[0]?.authorId }),
        ),
    ),
  );
}

export function failedTranscriptions({ db }: Services): Promise<Failures['transcriptions']> {
  return db
    .select({
      authorId: phrases.authorId,
      email: people.email,
      phrases: count(),
      givenUp: sql`sum(${isNull(phrases.dueAt)})`.mapWith(Number),
      lastError: max(phrases.lastError),
    })
    .from(phrases)
    .innerJoin(people, eq(people.id, phrases.authorId))
    .where(hasFailed)
    .groupBy(phrases.authorId)
    .limit(LONGEST_LIST);
}

/** Returns how many there were. Words that come now take the place of their gap marks. */
export async function tryPhrasesAgain({ db, now }: Services, authorId: string): Promise<number> {
  const { meta } = await db
    .update(phrases)
    .set({ failures: 0, lastError: null, dueAt: now() })
    .where(and(eq(phrases.authorId, authorId), hasFailed));
  return meta.changes;
}
