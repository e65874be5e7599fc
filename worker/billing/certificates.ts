import { and, eq, isNull, or, sql } from 'drizzle-orm';
import { m } from '#messages';
import { getLocale, type Locale } from '#messages/runtime';
import { type Certificate, GIFT_HOUR, type GiftWording } from '../../schema/billing';
import { DAY, HOUR, later, localDate, localHour, MINUTE } from '../../schema/calendar';
import { printCode } from '../../schema/codes';
import type { Letter } from '../../schema/letter';
import { localeOf } from '../../schema/locales';
import type { GiftSchedule } from '../../schema/requests/billing';
import { people } from '../../schema/tables/accounts';
import { codes, gifts, orders } from '../../schema/tables/billing';
import { outbox } from '../../schema/tables/mail';
import { findPerson } from '../accounts/authors';
import { dropMail, queueMailIn } from '../mail/outbox';
import { commit, type Statement, violates } from '../platform/database';
import { Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { hashToken, newToken } from '../platform/tokens';
import { type Code, isUsable, newCodeKey } from './codes';
import { chosenLocale, type Gift, giftLocale, selectGifts, sendGift } from './gifts';
import { accessLetter, giftBuyerLetter, giftLetter } from './letters';

const opensWith = (token: string) => or(eq(gifts.tokenHash, hashToken(token)), eq(gifts.resentHash, hashToken(token)));

async function findGift({ db }: Services, token: string) {
  const [found] = await selectGifts(db, opensWith(token));
  if (found) return found;
  throw new Refusal('invalid_link', m.refused_gift_link());
}

export async function readCertificate(services: Services, token: string): Promise<Certificate> {
  const found = await findGift(services, token);
  const { gift, code } = found;
  const { toName, fromName, message, recipientEmail: email, sendOn: day } = gift;
  const unrevoked = code.usedAt ? 'redeemed' : 'waiting';
  return {
    toName,
    fromName,
    message,
    code: printCode(code.key, code.kind),
    status: code.revokedAt ? 'void' : unrevoked,
    delivery: email && day ? { email, day, locale: giftLocale(found), sent: gift.sentAt !== null } : null,
  };
}

export async function requireUnredeemed(services: Services, token: string): Promise<Gift> {
  const found = await findGift(services, token);
  const { code } = found;
  if (code.revokedAt) throw new Refusal('code_revoked', m.refused_gift_revoked());
  if (code.usedAt) throw new Refusal('code_used', m.refused_gift_redeemed());
  return found;
}

export async function wordGift(services: Services, token: string, wording: GiftWording): Promise<void> {
  await requireUnredeemed(services, token);
  await services.db.update(gifts).set(wording).where(opensWith(token));
}

/** Walks forward from the earliest that any zone begins this day, so daylight saving needs no arithmetic. */
function morningOf(day: string, timeZone: string): Date {
  const place = (instant: Date): number =>
    localDate(instant, timeZone).localeCompare(day) || localHour(instant, timeZone) - GIFT_HOUR;
  let instant = later(new Date(day), -14 * HOUR);
  while (place(instant) < 0) instant = later(instant, 15 * MINUTE);
  return instant;
}

async function changeUnsent(
  { db }: Services,
  token: string,
  change: Partial<typeof gifts.$inferSelect>,
): Promise<void> {
  const changed = await db
    .update(gifts)
    .set(change)
    .where(and(opensWith(token), isNull(gifts.sentAt)))
    .returning();
  if (changed.length === 0) {
    throw new Refusal('already_done', m.refused_gift_mailed());
  }
}

/** A gift for today goes at once. */
export async function scheduleGift(
  services: Services,
  token: string,
  { email, day, timeZone, locale: asked }: GiftSchedule,
): Promise<void> {
  const now = services.now();
  const today = localDate(now, timeZone);
  if (day < today || day > localDate(later(now, 366 * DAY), timeZone)) {
    throw new Refusal('invalid_input', m.refused_gift_day(), { field: 'day' });
  }
  const dueAt = day === today ? now : morningOf(day, timeZone);
  const locale = asked ?? chosenLocale(await findGift(services, token)) ?? getLocale();
  await changeUnsent(services, token, { recipientEmail: email, sendOn: day, dueAt, locale });
  if (day === today) await sendGift(services, await findGift(services, token));
}

/** For a gift that went to the wrong address: its code stops working, and a new one waits to be sent. */
export async function reissueGift(services: Services, token: string): Promise<void> {
  const { db, now } = services;
  await requireUnredeemed(services, token);
  const { gift, code } = await findGift(services, token);
  if (!gift.sentAt) return;
  const [key, old] = [newCodeKey(), and(eq(codes.key, code.key), isUsable)];
  // If the old code has just been spent there is no plan, and that broken constraint rolls all of this back.
  const plan = sql`${db.select({ plan: codes.plan }).from(codes).where(old)}`;
  await commit(db, [
    db.insert(codes).values({ key, kind: code.kind, plan, createdAt: now() }),
    db.update(codes).set({ revokedAt: now(), revokedBy: 'buyer' }).where(old),
    db.update(orders).set({ codeKey: key }).where(eq(orders.id, gift.orderId)),
    db
      .update(gifts)
      .set({ recipientEmail: null, sendOn: null, sentAt: null, openingHash: null })
      .where(eq(gifts.orderId, gift.orderId)),
    dropMail(db, eq(outbox.id, `gift-${gift.orderId}`)),
  ]).catch(async (error: unknown) => {
    if (!violates(error)) throw error;
    await requireUnredeemed(services, token);
  });
}

/** That of the account at this address, or else the one that the code was bought in. */
async function buyersLocale(services: Services, code: Code, email: string): Promise<Locale> {
  const order = await services.db.select().from(orders).where(eq(orders.codeKey, code.key)).get();
  return (await findPerson(services, eq(people.email, email)))?.locale ?? localeOf(order?.locale);
}

/** A code's letter again, as what it was bought as. A gift's buyer gets a new link to its certificate, and the old one goes on working. */
export async function sendAgain(
  services: Services,
  code: Code,
  to: string,
  toRecipient: boolean,
): Promise<Statement[]> {
  const { db } = services;
  const [printed, token] = [printCode(code.key, code.kind), newToken()];
  const [found] = await selectGifts(db, eq(codes.key, code.key));
  const gift = found?.gift;
  const locale = found && toRecipient ? giftLocale(found) : await buyersLocale(services, code, to);
  const send = (letter: () => Letter): Statement =>
    queueMailIn(services, locale, () => ({ to, kind: 'code', ...letter() }));
  if (gift && !toRecipient) {
    const link = db
      .update(gifts)
      .set({ resentHash: hashToken(token) })
      .where(eq(gifts.orderId, gift.orderId));
    return [link, send(() => (code.kind === 'gift' ? giftBuyerLetter : accessLetter)(printed, token))];
  }
  const wording = gift ?? { toName: '', fromName: '', message: '' };
  return [send(() => (gift || code.kind === 'gift' ? giftLetter(printed, wording, { to }) : accessLetter(printed)))];
}

export async function cancelDelivery(services: Services, token: string): Promise<void> {
  await findGift(services, token);
  await changeUnsent(services, token, { recipientEmail: null, sendOn: null, dueAt: null });
}
