import { and, eq, isNull, or, sql } from 'drizzle-orm';
import { type Certificate, GIFT_HOUR, type GiftWording } from '../../schema/billing';
import { DAY, HOUR, later, localDate, localHour, MINUTE } from '../../schema/calendar';
import { printCode } from '../../schema/codes';
import type { Letter } from '../../schema/letter';
import type { GiftSchedule } from '../../schema/requests/billing';
import { codes, gifts, orders } from '../../schema/tables/billing';
import { outbox } from '../../schema/tables/mail';
import { dropMail, queueMail } from '../mail/outbox';
import { commit, type Statement, violates } from '../platform/database';
import { Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { hashToken, newToken } from '../platform/tokens';
import { type Code, isUsable, newCodeKey } from './codes';
import { selectGifts, sendGift } from './gifts';
import { accessLetter, giftBuyerLetter, giftLetter } from './letters';

const opensWith = (token: string) => or(eq(gifts.tokenHash, hashToken(token)), eq(gifts.resentHash, hashToken(token)));

async function findGift({ db }: Services, token: string) {
  const [found] = await selectGifts(db, opensWith(token));
  if (found) return found;
  throw new Refusal('invalid_link', 'This link does not lead to a gift. Please open it again from your email.');
}

export async function readCertificate(services: Services, token: string): Promise<Certificate> {
  const { gift, code } = await findGift(services, token);
  const { toName, fromName, message, recipientEmail: email, sendOn: day } = gift;
  const unrevoked = code.usedAt ? 'redeemed' : 'waiting';
  return {
    toName,
    fromName,
    message,
    code: printCode(code.key, code.kind),
    status: code.revokedAt ? 'void' : unrevoked,
    delivery: email && day ? { email, day, sent: gift.sentAt !== null } : null,
  };
}

export async function requireUnredeemed(services: Services, token: string): Promise<void> {
  const { code } = await findGift(services, token);
  if (code.revokedAt) throw new Refusal('code_revoked', 'This gift is no longer valid. Please contact support.');
  if (code.usedAt) throw new Refusal('code_used', 'This gift has already been redeemed.');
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
    throw new Refusal('already_done', 'This gift has already been emailed. You can still print the certificate.');
  }
}

/** A gift for today goes at once. */
export async function scheduleGift(
  services: Services,
  token: string,
  { email, day, timeZone }: GiftSchedule,
): Promise<void> {
  const now = services.now();
  const today = localDate(now, timeZone);
  if (day < today || day > localDate(later(now, 366 * DAY), timeZone)) {
    throw new Refusal('invalid_input', 'Please choose today or a day within the next year', { field: 'day' });
  }
  const dueAt = day === today ? now : morningOf(day, timeZone);
  await changeUnsent(services, token, { recipientEmail: email, sendOn: day, dueAt });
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
    db.update(gifts).set({ recipientEmail: null, sendOn: null, sentAt: null }).where(eq(gifts.orderId, gift.orderId)),
    dropMail(db, eq(outbox.id, `gift-${gift.orderId}`)),
  ]).catch(async (error: unknown) => {
    if (!violates(error)) throw error;
    await requireUnredeemed(services, token);
  });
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
  const [{ gift } = {}] = await selectGifts(db, eq(codes.key, code.key));
  const send = (letter: Letter): Statement => queueMail(services, { to, kind: 'code', ...letter });
  if (gift && !toRecipient) {
    const link = db
      .update(gifts)
      .set({ resentHash: hashToken(token) })
      .where(eq(gifts.orderId, gift.orderId));
    return [link, send((code.kind === 'gift' ? giftBuyerLetter : accessLetter)(printed, token))];
  }
  const wording = gift ?? { toName: '', fromName: '', message: '' };
  return [send(gift || code.kind === 'gift' ? giftLetter(printed, wording, to) : accessLetter(printed))];
}

export async function cancelDelivery(services: Services, token: string): Promise<void> {
  await findGift(services, token);
  await changeUnsent(services, token, { recipientEmail: null, sendOn: null, dueAt: null });
}
