import { eq } from 'drizzle-orm';
import { baseLocale, type Locale } from '#messages/runtime';
import { printCode } from '../../schema/codes';
import type { Letter } from '../../schema/letter';
import { MAX_NAME_LENGTH } from '../../schema/limits';
import { localeOf } from '../../schema/locales';
import { people } from '../../schema/tables/accounts';
import { codes, gifts, orders } from '../../schema/tables/billing';
import { findPerson } from '../accounts/authors';
import { queueMailIn } from '../mail/outbox';
import { checkoutLinks } from '../platform/checkout-links';
import { commit, type Statement, violates } from '../platform/database';
import { log } from '../platform/log';
import type { Services } from '../platform/services';
import { hashToken, newToken } from '../platform/tokens';
import { newCodeKey, redeemCode } from './codes';
import { accessLetter, giftBuyerLetter, unaddressedLetter, upgradeLetter } from './letters';
import { revokeIfReversed } from './reversals';
import { awaitingUpgrade } from './upgrade';

export interface Checkout extends Omit<typeof orders.$inferSelect, 'codeKey' | 'createdAt'> {
  buyerName: string;
  upgradeToken: string | null;
}

interface Handover {
  letter: () => Letter;
  statements: Statement[];
}

const PLAN = 'author';

function handOverCode({ config, db }: Services, checkout: Checkout, key: string): Handover {
  const code = printCode(key, checkout.kind);
  const links = checkoutLinks(config);
  const eitherUse = links !== null && links.self === links.gift;
  if (checkout.kind === 'access' && !eitherUse) return { letter: () => accessLetter(code), statements: [] };
  const token = newToken();
  const fromName = checkout.buyerName.slice(0, MAX_NAME_LENGTH).toWellFormed();
  return {
    letter: () => (eitherUse ? accessLetter(code, token) : giftBuyerLetter(code, token)),
    statements: [db.insert(gifts).values({ orderId: checkout.id, tokenHash: hashToken(token), fromName })],
  };
}

function tellBuyer(
  services: Services,
  { id, buyerEmail, locale }: Checkout,
  letter: () => Letter,
  personId?: string,
): Statement[] {
  const mail = { id: `order-${id}`, kind: 'order', personId };
  if (buyerEmail) return [queueMailIn(services, localeOf(locale), () => ({ ...mail, to: buyerEmail, ...letter() }))];
  const to = services.config.SUPPORT_EMAIL;
  log('order_without_address', { order: id });
  return to ? [queueMailIn(services, baseLocale, () => ({ ...mail, to, ...unaddressedLetter(id, letter()) }))] : [];
}

/** Where Stripe names no language, that of the account at the buyer's address is the best guess. */
async function boughtIn(services: Services, { locale, buyerEmail }: Checkout): Promise<Locale> {
  if (locale && locale !== 'auto') return localeOf(locale);
  return (await findPerson(services, eq(people.email, buyerEmail ?? '')))?.locale ?? baseLocale;
}

/** The order, its code and its email are one batch, keyed by the checkout: a repeat breaks the key and adds nothing. */
export async function fulfill(services: Services, checkout: Checkout, triesLeft = 2): Promise<void> {
  const { db, now } = services;
  const { buyerName: _, upgradeToken, ...order } = checkout;
  if (await db.select().from(orders).where(eq(orders.id, order.id)).get()) return;

  const key = newCodeKey();
  const locale = await boughtIn(services, checkout);
  const authorId = upgradeToken ? await awaitingUpgrade(services, upgradeToken, PLAN) : undefined;
  const { letter, statements } = authorId
    ? { letter: upgradeLetter, statements: redeemCode(services, { key, plan: PLAN }, authorId) }
    : handOverCode(services, checkout, key);
  try {
    await commit(db, [
      db.insert(codes).values({ key, kind: order.kind, plan: PLAN, createdAt: now() }),
      db.insert(orders).values({ ...order, locale, codeKey: key, createdAt: now() }),
      ...statements,
      ...tellBuyer(services, { ...checkout, locale }, letter, authorId),
      ...(order.paymentIntent ? revokeIfReversed(services, order.paymentIntent) : []),
    ]);
    log('order_fulfilled', { order: order.id });
  } catch (error) {
    // Another delivery got here first, or her account changed meanwhile. A second look tells which.
    if (!violates(error) || triesLeft === 0) throw error;
    await fulfill(services, checkout, triesLeft - 1);
  }
}
