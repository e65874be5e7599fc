import { and, desc, eq, isNotNull, isNull, or, type SQL, sql } from 'drizzle-orm';
import { m } from '#messages';
import { baseLocale } from '#messages/runtime';
import { fullName, type Person } from '../../../schema/accounts';
import { LONGEST_LIST } from '../../../schema/admin';
import { later, MINUTE } from '../../../schema/calendar';
import {
  type CopyOrder,
  deliveryLines,
  describeCopies,
  LEGACY_COPIES,
  type ListedCopyOrder,
  type Shop,
} from '../../../schema/copies';
import type { NewCopyOrder } from '../../../schema/requests/copies';
import { people } from '../../../schema/tables/accounts';
import { members } from '../../../schema/tables/family';
import { copyOrders } from '../../../schema/tables/print-copies';
import type { Actor } from '../../accounts/actor';
import { findPerson } from '../../accounts/authors';
import { tillOf } from '../../billing/till';
import type { CopiesPayment } from '../../billing/webhook';
import { commit, type Database } from '../../platform/database';
import { inLocale } from '../../platform/locale';
import { logFailure } from '../../platform/log';
import { notFound, Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { newId, newToken } from '../../platform/tokens';
import { advance } from './advance';
import { adviceOn, newsOf, pathOf } from './news';
import { quoteCopies, stillIncluded } from './quote';
import { askToStop, type CopyRow, copiesIn, frozenKey, notEnded, nudge, requireCopyOrder } from './rows';
import { isPracticePrinter } from './which-printer';

const buyerOf = ({ authorId, member }: Actor): string => member?.personId ?? authorId;

/** Of her circle, only her steward and those whom she allows. */
export const mayOrder = ({ member }: Actor): boolean => !member || member.steward || member.mayOrder;

/** She sees every order for her book, and anyone else only their own. */
function seenBy(actor: Actor): SQL | undefined {
  return and(eq(copyOrders.authorId, actor.authorId), actor.member && eq(copyOrders.buyerId, buyerOf(actor)));
}

function selectOrders(db: Database, which: SQL | undefined) {
  return db
    .select({ order: copyOrders, buyer: people })
    .from(copyOrders)
    .leftJoin(people, eq(people.id, copyOrders.buyerId))
    .where(which)
    .orderBy(sql`${copyOrders.trouble} is null`, desc(copyOrders.createdAt))
    .limit(LONGEST_LIST);
}

function toOrder(order: CopyRow, buyer: Pick<Person, 'firstName' | 'lastName'> | null, isBuyers: boolean): CopyOrder {
  const { id, status, color, price, address, ending } = order;
  const { headline, next } = newsOf(order);
  return {
    ...{ id, status, color, price, headline, next },
    copies: copiesIn(order),
    // Whom a relative sends the book to is hers to know, and their street is not.
    to: address && (isBuyers ? deliveryLines(address).join(', ') : address.name),
    buyerName: buyer ? fullName(buyer) : '',
    orderedAt: order.createdAt.toISOString(),
    checkoutUrl: isBuyers && status === 'unpaid' && !ending ? order.checkoutUrl : null,
    trackingUrls: isBuyers ? (order.trackingUrls ?? []) : [],
    mayCancel: !ending && ['unpaid', 'checking', 'placing', 'placed'].includes(status),
  };
}

export async function readShop(services: Services, actor: Actor): Promise<Shop> {
  const { db } = services;
  const [rows, included, circle] = await Promise.all([
    selectOrders(db, seenBy(actor)),
    stillIncluded(services, actor),
    db
      .select({ member: members, person: people })
      .from(members)
      .innerJoin(people, eq(people.id, members.personId))
      .where(and(eq(members.authorId, actor.authorId), eq(members.steward, false))),
  ]);
  // Someone who may no longer order can still follow what they have paid for.
  if (!mayOrder(actor) && rows.length === 0) throw notFound('Circle');
  return {
    authorName: fullName(actor.author),
    included,
    mayOrder: mayOrder(actor),
    relatives: actor.member
      ? []
      : circle.map(({ member, person }) => ({ id: member.id, name: fullName(person), mayOrder: member.mayOrder })),
    practice: isPracticePrinter(services.config),
    orders: rows.map(({ order, buyer }) => toOrder(order, buyer, order.buyerId === buyerOf(actor))),
  };
}

/** For her export: the orders for her book, and those that she has made for another's. */
export async function copyOrdersOf({ db }: Services, personId: string): Promise<CopyOrder[]> {
  const rows = await selectOrders(db, or(eq(copyOrders.authorId, personId), eq(copyOrders.buyerId, personId)));
  return rows.map(({ order, buyer }) => toOrder(order, buyer, order.buyerId === personId));
}

/** Those in trouble come first. */
export async function listCopyOrders({ db }: Services): Promise<ListedCopyOrder[]> {
  return (await selectOrders(db, undefined)).map(({ order, buyer }) => {
    const { buyerEmail, jobId, printerStatus, paymentIntent } = order;
    const inEnglish = inLocale(baseLocale, () => toOrder(order, buyer, true));
    return { ...inEnglish, buyerEmail, jobId, printerStatus, paymentIntent, advice: adviceOn(order) };
  });
}

async function openCheckout(services: Services, order: CopyRow): Promise<void> {
  const { id: orderId, price, buyerEmail } = order;
  const description = m.copy_sale_description({ copies: describeCopies(copiesIn(order)) });
  const sale = { ...price, orderId, description, email: buyerEmail ?? '', path: pathOf(order) };
  const checkout = await tillOf(services)
    ?.open(sale)
    .catch((error: unknown) => logFailure('checkout_not_made', error, { order: orderId }));
  const isIt = eq(copyOrders.id, orderId);
  if (checkout) {
    await services.db.update(copyOrders).set({ checkoutId: checkout.id, checkoutUrl: checkout.url }).where(isIt);
    return;
  }
  // Nobody has its address, so nobody can pay for it.
  await Promise.all([services.db.delete(copyOrders).where(isIt), services.files.delete(frozenKey(order))]);
  throw new Refusal('unavailable', m.refused_payments_down());
}

/** Freezes the book, at the price that the buyer was shown or not at all. */
export async function orderCopies(
  services: Services,
  actor: Actor,
  { proofId, level, total, ...wanted }: NewCopyOrder,
): Promise<CopyOrder> {
  const { db, files, now } = services;
  const { quote, book, parcel } = await quoteCopies(services, actor, wanted);
  const price = quote.deliveries.find((one) => one.level === level)?.price;
  const changed = (why: string): Refusal => new Refusal('edit_conflict', why);
  if (quote.proofId !== proofId) throw changed(m.refused_order_book_changed());
  if (price?.total !== total) throw changed(m.refused_order_price_changed());

  const buyer = await findPerson(services, eq(people.id, buyerOf(actor)));
  const name = { id: newId(), authorId: actor.authorId };
  await files.put(frozenKey(name), JSON.stringify(book));
  const isIt = eq(copyOrders.id, name.id);
  const overdrawn = sql`(select sum(included_hardbacks) > ${LEGACY_COPIES.hardback} or sum(included_paperbacks) > ${LEGACY_COPIES.paperback}
    from ${copyOrders} where ${and(eq(copyOrders.authorId, actor.authorId), notEnded)})`;
  const [, , [order]] = await db.batch([
    db.insert(copyOrders).values({
      ...{ ...name, ...parcel, level, price },
      buyerId: buyerOf(actor),
      buyerEmail: buyer?.email,
      locale: buyer?.locale,
      status: 'unpaid',
      includedHardbacks: quote.included.hardback,
      includedPaperbacks: quote.included.paperback,
      fileToken: newToken(),
      told: [],
      dueAt: total === 0 ? now() : later(now(), MINUTE),
      createdAt: now(),
    }),
    // Two orders at once must not both take her plan's copies.
    db.delete(copyOrders).where(and(isIt, overdrawn)),
    db.select().from(copyOrders).where(isIt),
  ]);
  if (!order) {
    await files.delete(frozenKey(name));
    throw changed(m.refused_order_price_changed());
  }
  await (total === 0 ? advance(services, order.id) : openCheckout(services, order));
  return toOrder(await requireCopyOrder(db, order.id), buyer, true);
}

export async function cancelCopies(services: Services, id: string, by?: Actor): Promise<void> {
  const { db } = services;
  await requireCopyOrder(db, id, by && seenBy(by));
  await commit(db, [askToStop(services, eq(copyOrders.id, id), by ? 'asked' : 'operator')]);
  await advance(services, id);
  const { status } = await requireCopyOrder(db, id);
  if (status === 'printing' || status === 'shipped') {
    throw new Refusal('already_done', m.refused_printing_begun());
  }
}

/** Looks at an order now. One that is over is left as it is. */
export async function lookAgain(services: Services, id: string): Promise<void> {
  await nudge(services, and(eq(copyOrders.id, id), isNotNull(copyOrders.dueAt)));
  await advance(services, id);
}

/** Says whether the order is this site's. One that has ended meanwhile is refunded. */
export async function receivePayment(
  services: Services,
  { orderId, checkoutId, paymentIntent }: CopiesPayment,
): Promise<boolean> {
  const unpaid = and(
    eq(copyOrders.id, orderId),
    eq(copyOrders.checkoutId, checkoutId),
    isNull(copyOrders.paymentIntent),
  );
  const { meta } = await nudge(services, unpaid, { paymentIntent });
  await advance(services, orderId);
  return meta.changes > 0;
}
