import { and, asc, eq, lte } from 'drizzle-orm';
import { HOUR, later, localDate, localHour } from '../../schema/calendar';
import { may } from '../../schema/plans';
import { phoneLines } from '../../schema/tables/phone';
import { findAuthor } from '../accounts/authors';
import { Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { ring } from './calls';
import type { Line } from './lines';
import { exchangeOf } from './which-exchange';

const LINES_PER_RUN = 40;
/** A cron that is later than this passes the day over, so a call never runs past the calling hours. */
const GRACE_HOURS = 0.45;

/** Her date, if this is the time to ring her. */
export function dayToRing(
  now: Date,
  timeZone: string,
  { days, hour }: Pick<Line, 'days' | 'hour'>,
): string | undefined {
  const [day, late] = [localDate(now, timeZone), localHour(now, timeZone) - hour];
  return days.includes(new Date(day).getUTCDay()) && late >= 0 && late < GRACE_HOURS ? day : undefined;
}

/** The next full hour on her clock, whatever its zone or the season. */
function nextLook(now: Date, timeZone: string): Date {
  const onTheMinute = new Date(Number(now) - (Number(now) % 60_000));
  return later(onTheMinute, Math.round((1 - (localHour(now, timeZone) % 1)) * HOUR));
}

export async function ringDueAuthors(services: Services): Promise<void> {
  const { db, now } = services;
  if (!exchangeOf(services)) return;
  const due = await db
    .select()
    .from(phoneLines)
    .where(lte(phoneLines.dueAt, now()))
    .orderBy(asc(phoneLines.dueAt))
    .limit(LINES_PER_RUN);
  for (const line of due) {
    const author = await findAuthor(services, line.authorId);
    if (!author) continue;
    const { meta } = await db
      .update(phoneLines)
      .set({ dueAt: nextLook(now(), author.timeZone) })
      .where(and(eq(phoneLines.authorId, author.id), lte(phoneLines.dueAt, now())));
    const day = meta.changes > 0 && may(author, 'interview') && dayToRing(now(), author.timeZone, line);
    if (!day) continue;
    // She may be on a call, or out of minutes. Nothing is tried again before her next day.
    await ring(services, author, day).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
    });
  }
}
