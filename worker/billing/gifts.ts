import { and, eq, lte, type SQL, sql } from 'drizzle-orm';
import type { Locale } from '#messages/runtime';
import { printCode } from '../../schema/codes';
import { localeOf, ownLocaleOf } from '../../schema/locales';
import { grants } from '../../schema/tables/accounts';
import { codes, gifts, orders } from '../../schema/tables/billing';
import { preparations } from '../../schema/tables/prepared';
import { queueMailIn } from '../mail/outbox';
import { commit, type Database, violates } from '../platform/database';
import type { Services } from '../platform/services';
import { hashToken, newToken } from '../platform/tokens';
import { isUsable } from './codes';
import { giftLetter } from './letters';

export const BLANK_GIFT = {
  toName: '',
  message: '',
  recipientEmail: null,
  sendOn: null,
  dueAt: null,
  openingHash: null,
};

export function selectGifts(db: Database, which: SQL | undefined) {
  return db
    .select({
      gift: gifts,
      code: codes,
      buyerEmail: orders.buyerEmail,
      boughtIn: orders.locale,
      preparedIn: preparations.language,
    })
    .from(gifts)
    .innerJoin(orders, eq(orders.id, gifts.orderId))
    .innerJoin(codes, eq(codes.key, orders.codeKey))
    .leftJoin(preparations, eq(preparations.orderId, gifts.orderId))
    .where(which);
}

export type Gift = Awaited<ReturnType<typeof selectGifts>>[number];

/** The language that its giver chose for the mail, or else the one that was prepared. */
export function chosenLocale({ gift, preparedIn }: Gift): Locale | null {
  return ownLocaleOf(gift.locale) ?? ownLocaleOf(preparedIn);
}

/** Of the recipient's mail. */
export function giftLocale(found: Gift): Locale {
  return chosenLocale(found) ?? localeOf(found.boughtIn);
}

/** So that a language prepared after the mail was scheduled holds for that too. */
export async function forgetChosenLocale({ db }: Services, orderId: string): Promise<void> {
  await db.update(gifts).set({ locale: null }).where(eq(gifts.orderId, orderId));
}

/**
 * If since it was read the gift was sent, canceled or readdressed, or its code spent or revoked, the message is set to
 * null, and that broken constraint rolls the letter back.
 */
export async function sendGift(services: Services, found: Gift): Promise<void> {
  const { db, now } = services;
  const { gift, code, buyerEmail } = found;
  const { orderId, recipientEmail: to } = gift;
  if (!to) return;
  const usable = db
    .select({ key: codes.key })
    .from(codes)
    .where(and(eq(codes.key, code.key), isUsable));
  const stillDue = and(lte(gifts.dueAt, now()), eq(gifts.recipientEmail, to), sql`exists ${usable}`);
  const message = sql`iif(${stillDue}, ${buyerEmail ? gifts.message : ''}, null)`;
  // A buyer who has deleted her account left these only so that it could be sent.
  const forgotten = !buyerEmail && { ...BLANK_GIFT, fromName: '' };
  // What the buyer sends to herself she will pass on, so it proves nobody's address.
  const key = buyerEmail && to !== buyerEmail ? newToken() : undefined;
  const letter = () => giftLetter(printCode(code.key, code.kind), gift, buyerEmail ? { key } : { to }, buyerEmail);
  try {
    await commit(db, [
      db
        .update(gifts)
        .set({ ...forgotten, message, dueAt: null, sentAt: now(), openingHash: key ? hashToken(key) : null })
        .where(eq(gifts.orderId, orderId)),
      // With no Reply-To: her thanks would quote the key to the giver.
      queueMailIn(services, giftLocale(found), () => ({ id: `gift-${orderId}`, kind: 'gift', to, ...letter() })),
    ]);
  } catch (error) {
    if (!violates(error)) throw error;
  }
}

/** Puts into the outbox the gifts whose morning has come. Any beyond the first hundred go on the next run. */
export async function sendDueGifts(services: Services): Promise<void> {
  const due = await selectGifts(services.db, and(lte(gifts.dueAt, services.now()), isUsable)).limit(100);
  for (const gift of due) await sendGift(services, gift);
}

/** Picks out the orders whose codes this author redeemed. */
export function redeemedBy(db: Database, authorId: string): SQL {
  const keys = db
    .select({ key: sql`substr(${grants.source}, length('code:') + 1)` })
    .from(grants)
    .where(eq(grants.authorId, authorId));
  return sql`${orders.codeKey} in ${keys}`;
}

/** Who paid for an author's gift. Where one link serves both uses, that may be the author herself. */
export async function giversOf({ db }: Services, authorId: string): Promise<{ name: string; email: string }[]> {
  const found = await selectGifts(db, redeemedBy(db, authorId));
  return found.flatMap(({ gift, buyerEmail }) => (buyerEmail ? [{ name: gift.fromName, email: buyerEmail }] : []));
}
