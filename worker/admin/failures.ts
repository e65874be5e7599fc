import { and, desc, eq, gt, isNotNull, notExists, or } from 'drizzle-orm';
import { alias } from 'drizzle-orm/sqlite-core';
import { type Failures, LONGEST_LIST } from '../../schema/admin';
import { people } from '../../schema/tables/accounts';
import { editions } from '../../schema/tables/book';
import { outbox } from '../../schema/tables/mail';
import { loadAuthor, requireAbility } from '../accounts/authors';
import { latestEdition } from '../book/editions';
import { startEdition } from '../book/generate';
import { isUndelivered, queueAgain } from '../mail/outbox';
import { commit } from '../platform/database';
import { notFound, Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { failedTranscriptions, tryPhrasesAgain } from '../recordings/retries';
import { recordAction } from './actions';

async function failedMail({ db }: Services): Promise<Failures['mail']> {
  // Never the letter, which may hold her words or a way into her account.
  const { id, recipient, kind, status, attempts, lastError, createdAt } = outbox;
  const rows = await db
    .select({ id, recipient, kind, status, attempts, lastError, createdAt })
    .from(outbox)
    .where(isUndelivered)
    .orderBy(desc(createdAt))
    .limit(LONGEST_LIST);
  return rows.map((mail) => ({
    ...mail,
    status: mail.status === 'failed' ? 'failed' : 'waiting',
    createdAt: mail.createdAt.toISOString(),
  }));
}

async function failedBooks({ db }: Services): Promise<Failures['books']> {
  const other = alias(editions, 'other');
  const triedSince = db
    .select({ number: other.number })
    .from(other)
    .where(and(eq(other.authorId, editions.authorId), eq(other.kind, 'written'), gt(other.number, editions.number)));
  const rows = await db
    .select({
      authorId: editions.authorId,
      email: people.email,
      edition: editions.number,
      at: editions.updatedAt,
      failure: editions.failure,
    })
    .from(editions)
    .innerJoin(people, eq(people.id, editions.authorId))
    .where(and(or(eq(editions.status, 'failed'), isNotNull(editions.failure)), notExists(triedSince)))
    .orderBy(desc(editions.updatedAt))
    .limit(LONGEST_LIST);
  return rows.map(({ at, failure, ...book }) => ({
    ...book,
    failedAt: at.toISOString(),
    unwritten: failure?.stageIds ?? [],
    reason: failure?.reason ?? 'error',
  }));
}

export async function listFailures(services: Services): Promise<Failures> {
  const [mail, books, transcriptions] = await Promise.all([
    failedMail(services),
    failedBooks(services),
    failedTranscriptions(services),
  ]);
  return { mail, books, transcriptions };
}

export async function retryMail(services: Services, id: string): Promise<void> {
  const mail = await queueAgain(services, id);
  if (!mail) throw notFound('Undelivered mail');
  await commit(services.db, [recordAction(services, 'mail-retried', mail.personId, mail.kind)]);
}

export async function retryBook(services: Services, authorId: string): Promise<void> {
  const author = await loadAuthor(services, authorId, 'Author');
  requireAbility(author, 'book');
  const latest = await latestEdition(services, authorId);
  if (latest?.status !== 'failed' && !latest?.failure) {
    throw new Refusal('already_done', 'This author has no failed book to start again.');
  }
  await startEdition(services, author);
  await commit(services.db, [recordAction(services, 'book-retried', authorId)]);
}

export async function retryTranscription(services: Services, authorId: string): Promise<void> {
  if ((await tryPhrasesAgain(services, authorId)) === 0) throw notFound('Failed transcription');
  await commit(services.db, [recordAction(services, 'transcription-retried', authorId)]);
}
