import { and, eq, inArray, isNull, notInArray, or, type SQL, sql } from 'drizzle-orm';
import { type Copies, OPEN_STATUSES } from '../../../schema/copies';
import { copyOrders } from '../../../schema/tables/print-copies';
import type { Database, Statement } from '../../platform/database';
import { authorFolder } from '../../platform/files';
import { notFound } from '../../platform/refusal';
import type { Services } from '../../platform/services';

export type CopyRow = typeof copyOrders.$inferSelect;
export type Ending = NonNullable<CopyRow['ending']>;

export const stillOpen: SQL = inArray(copyOrders.status, OPEN_STATUSES);
/** Those that use up a plan's copies. */
export const notEnded: SQL = notInArray(copyOrders.status, ['cancelled', 'failed']);

/** Where the ordered book is kept until the order is over, out of reach of later edits. */
export function frozenKey({ authorId, id }: Pick<CopyRow, 'authorId' | 'id'>): string {
  return `${authorFolder(authorId ?? '')}print/copies/${id}.json`;
}

export function copiesIn({ items }: Pick<CopyRow, 'items'>): Copies {
  const of = (binding: keyof Copies): number => items.find((item) => item.binding === binding)?.quantity ?? 0;
  return { hardback: of('hardback'), paperback: of('paperback') };
}

export async function requireCopyOrder(db: Database, id: string, which?: SQL): Promise<CopyRow> {
  const order = await db
    .select()
    .from(copyOrders)
    .where(and(eq(copyOrders.id, id), which))
    .get();
  if (!order) throw notFound('Order');
  return order;
}

export async function hasUsedIncluded(db: Database, authorId: string): Promise<boolean> {
  const usesThem = sql`${copyOrders.includedHardbacks} + ${copyOrders.includedPaperbacks} > 0`;
  return (await db.$count(copyOrders, and(eq(copyOrders.authorId, authorId), notEnded, usesThem))) > 0;
}

/** Records news from outside, and makes its orders due. Only `advance` changes a status. */
export function nudge({ db, now }: Services, which: SQL | undefined, news: Partial<CopyRow> = {}) {
  return db
    .update(copyOrders)
    .set({ ...news, dueAt: now(), nudges: sql`${copyOrders.nudges} + 1` })
    .where(which);
}

export function askToStop(services: Services, which: SQL | undefined, ending: Ending): Statement {
  const stoppable = inArray(copyOrders.status, ['unpaid', 'checking', 'placing', 'placed']);
  return nudge(services, and(which, stoppable, isNull(copyOrders.ending)), { ending });
}

/** For an account's erasure. Her book's orders are stopped and refunded, and each forgets its buyer once it is over. */
export function forgetInCopies(services: Services, personId: string): Statement[] {
  const ofHerBook = eq(copyOrders.authorId, personId);
  const hers = or(ofHerBook, eq(copyOrders.buyerId, personId));
  return [
    askToStop(services, ofHerBook, 'withdrawn'),
    services.db
      .update(copyOrders)
      .set({ address: null, buyerEmail: null, trackingUrls: null, detail: null })
      .where(and(hers, isNull(copyOrders.dueAt))),
  ];
}
