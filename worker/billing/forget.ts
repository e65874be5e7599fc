import { and, eq, inArray, isNotNull, isNull, or, type SQL, sql } from 'drizzle-orm';
import { gifts, orders } from '../../schema/tables/billing';
import { outbox } from '../../schema/tables/mail';
import { addressedTo } from '../accounts/addresses';
import { dropMail } from '../mail/outbox';
import type { Database, Statement } from '../platform/database';
import type { Services } from '../platform/services';
import { isUsable } from './codes';
import { BLANK_GIFT, redeemedBy, selectGifts } from './gifts';

const boughtBy = (personId: string): SQL => addressedTo(personId, orders.buyerEmail, orders.createdAt);

const among = (db: Database, which: SQL): SQL =>
  inArray(gifts.orderId, db.select({ id: orders.id }).from(orders).where(which));

/** Picks out the gifts that she redeemed, or that were mailed to her. */
export function givenTo(db: Database, id: string): SQL | undefined {
  const received = and(isNotNull(gifts.sentAt), addressedTo(id, gifts.recipientEmail, gifts.sentAt));
  return or(among(db, redeemedBy(db, id)), received);
}

/**
 * Goes before her rows are deleted, while her grants still say which gifts were hers. Orders and codes stay, and so does
 * a gift that is waiting for its day: it is paid for, and is someone else's.
 */
export function forgetInBilling({ db }: Services, id: string): Statement[] {
  const given = and(among(db, boughtBy(id)), isNull(gifts.dueAt));
  const hers = givenTo(db, id);
  const letters = db
    .select({ id: sql`'gift-' || ${gifts.orderId}` })
    .from(gifts)
    .where(hers);
  return [
    dropMail(db, inArray(outbox.id, letters)),
    db.update(gifts).set(BLANK_GIFT).where(or(hers, given)),
    db.update(gifts).set({ fromName: '' }).where(given),
    db.update(orders).set({ buyerEmail: null }).where(boughtBy(id)),
  ];
}

export async function countScheduledGifts({ db }: Services, personId: string): Promise<number> {
  return (await selectGifts(db, and(boughtBy(personId), isNotNull(gifts.dueAt), isUsable))).length;
}

/** For her export: what she bought or redeemed, without codes. */
export async function ordersOf({ db }: Services, personId: string): Promise<object[]> {
  const rows = await db
    .select({ order: orders, gift: gifts, bought: boughtBy(personId).mapWith(Boolean) })
    .from(orders)
    .leftJoin(gifts, eq(gifts.orderId, orders.id))
    .where(or(boughtBy(personId), redeemedBy(db, personId)))
    .orderBy(orders.createdAt);
  return rows.map(({ order: { id, kind, createdAt, amount, currency }, gift, bought }) => ({
    kind,
    createdAt,
    ...(bought && { id, amount, currency, sentTo: gift?.recipientEmail }),
    ...(gift && { from: gift.fromName, to: gift.toName, message: gift.message }),
  }));
}
