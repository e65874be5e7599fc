import { and, eq, isNull } from 'drizzle-orm';
import { type Certificate, GIFT_HOUR, type GiftWording } from '../../schema/billing';
import { DAY, HOUR, later, localDate, localHour, MINUTE } from '../../schema/calendar';
import { printCode } from '../../schema/codes';
import type { GiftSchedule } from '../../schema/requests/billing';
import { gifts } from '../../schema/tables/billing';
import { Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { hashToken } from '../platform/tokens';
import { selectGifts, sendGift } from './gifts';

const opensWith = (token: string) => eq(gifts.tokenHash, hashToken(token));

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

export async function cancelDelivery(services: Services, token: string): Promise<void> {
  await findGift(services, token);
  await changeUnsent(services, token, { recipientEmail: null, sendOn: null, dueAt: null });
}
