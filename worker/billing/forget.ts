import { eq, inArray, or, sql } from 'drizzle-orm';
import type { Person } from '../../schema/accounts';
import { gifts, orders } from '../../schema/tables/billing';
import { outbox } from '../../schema/tables/mail';
import { dropMail } from '../mail/outbox';
import type { Statement } from '../platform/database';
import type { Services } from '../platform/services';
import { redeemedBy } from './gifts';

const BLANK = { toName: '', message: '', recipientEmail: null, sendOn: null, dueAt: null };

/** Goes before her rows are deleted, while her grants still say which gifts were hers. Orders and codes stay. */
export function forgetInBilling({ db }: Services, { id, email }: Pick<Person, 'id' | 'email'>): Statement[] {
  const bought = inArray(gifts.orderId, db.select({ id: orders.id }).from(orders).where(eq(orders.buyerEmail, email)));
  const redeemed = inArray(gifts.orderId, db.select({ id: orders.id }).from(orders).where(redeemedBy(db, id)));
  const hers = or(bought, redeemed, eq(gifts.recipientEmail, email));
  const letters = db
    .select({ id: sql`'gift-' || ${gifts.orderId}` })
    .from(gifts)
    .where(hers);
  return [
    dropMail(db, inArray(outbox.id, letters)),
    db.update(gifts).set(BLANK).where(hers),
    db.update(gifts).set({ fromName: '' }).where(bought),
    db.update(orders).set({ buyerEmail: null }).where(eq(orders.buyerEmail, email)),
  ];
}

/**
 * For her export: what she bought or redeemed, without codes. Anyone can register with another's address, so an order
 * is hers by its address only once she has confirmed it.
 */
export async function ordersOf(
  { db }: Services,
  person: Pick<Person, 'id' | 'email' | 'emailConfirmed'>,
): Promise<object[]> {
  const bought = person.emailConfirmed ? eq(orders.buyerEmail, person.email) : undefined;
  const rows = await db
    .select({ order: orders, gift: gifts })
    .from(orders)
    .leftJoin(gifts, eq(gifts.orderId, orders.id))
    .where(or(bought, redeemedBy(db, person.id)))
    .orderBy(orders.createdAt);
  return rows.map(({ order: { id, kind, createdAt, amount, currency, buyerEmail }, gift }) => ({
    kind,
    createdAt,
    ...(buyerEmail === person.email && { id, amount, currency, sentTo: gift?.recipientEmail }),
    ...(gift && { from: gift.fromName, to: gift.toName, message: gift.message }),
  }));
}
