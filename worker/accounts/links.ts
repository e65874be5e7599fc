import { and, eq, gt, inArray, lt } from 'drizzle-orm';
import { DAY, HOUR, later, MINUTE } from '../../schema/calendar';
import { links, sessions } from '../../schema/tables/accounts';
import type { Statement } from '../platform/database';
import type { Services } from '../platform/services';
import { hashToken, newToken } from '../platform/tokens';

export type Link = typeof links.$inferSelect;
type Purpose = Link['purpose'];

const LIFETIMES: Record<Purpose, number> = {
  reset: HOUR,
  // Not mailed: it lets her browser fetch the file that she has just given her password for.
  export: 5 * MINUTE,
  confirm: 7 * DAY,
  'change-email': DAY,
  'stop-reminders': 180 * DAY,
  // These two sign her in for far less long. They are kept so that an old letter can still ask for a new one.
  'sign-in': 180 * DAY,
  answer: 180 * DAY,
};

/** The token goes into the letter, and the statement into the batch that queues it. */
export function newLink(
  { db, now }: Services,
  purpose: Purpose,
  to: { id: string; email: string },
  signIn?: Pick<Link, 'next' | 'signsInUntil'>,
): { token: string; statement: Statement } {
  const token = newToken();
  const expiresAt = later(now(), LIFETIMES[purpose]);
  const link = { tokenHash: hashToken(token), personId: to.id, purpose, email: to.email, expiresAt, ...signIn };
  return { token, statement: db.insert(links).values(link) };
}

function live({ now }: Services, token: string, purposes: Purpose[]) {
  return and(eq(links.tokenHash, hashToken(token)), inArray(links.purpose, purposes), gt(links.expiresAt, now()));
}

export function findLink(services: Services, token: string, ...purposes: Purpose[]): Promise<Link | undefined> {
  return services.db
    .select()
    .from(links)
    .where(live(services, token, purposes))
    .get();
}

/** Of two requests with one token, one gets the link. */
export function spendLink(services: Services, token: string, ...purposes: Purpose[]): Promise<Link | undefined> {
  return services.db
    .delete(links)
    .where(live(services, token, purposes))
    .returning()
    .get();
}

const WAYS_IN: Purpose[] = ['reset', 'change-email', 'sign-in', 'answer'];

/** After a new password or address, whoever had the old one must not get back in by a link sent earlier. */
export function revokeLinks({ db }: Services, personId: string, purposes = WAYS_IN): Statement {
  return db.delete(links).where(and(eq(links.personId, personId), inArray(links.purpose, purposes)));
}

export function sweepLinksAndSessions({ db, now }: Services): Statement[] {
  return [links, sessions].map((table) => db.delete(table).where(lt(table.expiresAt, now())));
}
