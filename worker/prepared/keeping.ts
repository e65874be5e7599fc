// How long a preparation is kept, and its place in her export.
import { and, eq, isNotNull, isNull, lt, notExists, or, sql } from 'drizzle-orm';
import { DAY, later } from '../../schema/calendar';
import { ofKind, PREPARED_WAITS_DAYS } from '../../schema/prepared';
import { grants } from '../../schema/tables/accounts';
import { codes, gifts } from '../../schema/tables/billing';
import { preparations } from '../../schema/tables/prepared';
import { givenTo } from '../billing/forget';
import { type Entry, jsonEntry } from '../book/archive/archive';
import type { Services } from '../platform/services';
import { erasePreparation, photoKey, selectPreparations, toPreparation } from './preparations';
import { selectHers } from './review';

/** Goes before her rows are deleted, while her grants and her address still say which gifts were hers. */
export async function erasePreparedFor(services: Services, personId: string): Promise<void> {
  const hers = await selectPreparations(services.db, givenTo(services.db, personId));
  for (const { row } of hers) await erasePreparation(services, row.id);
}

/** Erases what was prepared for a gift that is void, whose author is gone, or that has lain unopened too long. */
export async function sweepPreparations(services: Services): Promise<void> {
  const { db, now } = services;
  const longAgo = later(now(), -PREPARED_WAITS_DAYS * DAY);
  const unopened = and(
    isNull(codes.usedAt),
    isNull(gifts.dueAt),
    lt(preparations.changedAt, longAgo),
    or(isNull(gifts.sentAt), lt(gifts.sentAt, longAgo)),
  );
  const holder = db
    .select()
    .from(grants)
    .where(eq(grants.source, sql`'code:' || ${codes.key}`));
  const ownerless = and(isNotNull(codes.usedAt), notExists(holder));
  const stale = await selectPreparations(db, or(isNotNull(codes.revokedAt), ownerless, unopened)).limit(20);
  for (const { row } of stale) await erasePreparation(services, row.id);
}

/** What is still waiting for her to keep or drop. */
export async function* preparedEntries({ db, files }: Services, authorId: string): AsyncGenerator<Entry> {
  const waiting = [];
  for (const { row, fromName } of await selectHers(db, authorId, eq(preparations.reviewed, false))) {
    const preparation = await toPreparation(db, row);
    waiting.push({ from: fromName, ...preparation });
    for (const { id } of ofKind(preparation.items, 'photo')) {
      const file = await files.get(photoKey(row.id, id, 'full'));
      if (file) yield { name: `prepared/${row.id}/${id}.jpg`, input: file.body };
    }
  }
  yield jsonEntry('prepared', waiting);
}
