import { and, eq, gt, ne } from 'drizzle-orm';
import { DAY, later } from '../../schema/calendar';
import { people, sessions } from '../../schema/tables/accounts';
import type { Statement } from '../platform/database';
import { logFailure } from '../platform/log';
import type { Services } from '../platform/services';
import { hashToken, newToken } from '../platform/tokens';
import { type Account, selectAccount, toAccount } from './authors';

/** Signing in is where older authors give up, so it should be rare. */
export const SESSION_LIFETIME = 180 * DAY;

/** Returns the token for her cookie. */
export async function startSession({ db, sessions: cache, now }: Services, personId: string): Promise<string> {
  const token = newToken();
  const tokenHash = hashToken(token);
  await Promise.all([
    db.insert(sessions).values({ tokenHash, personId, createdAt: now(), expiresAt: later(now(), SESSION_LIFETIME) }),
    cache
      .put(tokenHash, personId, { expirationTtl: SESSION_LIFETIME / 1000 })
      .catch((error: unknown) => logFailure('session_not_cached', error)),
  ]);
  return token;
}

export async function endSession({ db, sessions: cache }: Services, token: string): Promise<void> {
  const tokenHash = hashToken(token);
  await Promise.all([db.delete(sessions).where(eq(sessions.tokenHash, tokenHash)), cache.delete(tokenHash)]);
}

/** Ends all her sessions but the one that `keepToken` opens, in one batch with the change that calls for it. */
export async function endSessions(
  { db, sessions: cache }: Services,
  personId: string,
  keepToken: string | undefined,
  change: Statement[],
): Promise<void> {
  const others = and(eq(sessions.personId, personId), ne(sessions.tokenHash, hashToken(keepToken ?? '')));
  const [ended] = await db.batch([db.delete(sessions).where(others).returning(), ...change]);
  await Promise.allSettled(ended.map(({ tokenHash }) => cache.delete(tokenHash)));
}

/** Whose session KV says this is. It is quick and nearby but may be out of date, so it proves nothing. */
export function likelyOwner({ sessions: cache }: Services, token: string): Promise<string | null> {
  return cache.get(hashToken(token)).catch(() => null);
}

export async function accountOf({ db, now }: Services, token: string): Promise<Account | null> {
  const live = db
    .select({ personId: sessions.personId })
    .from(sessions)
    .where(and(eq(sessions.tokenHash, hashToken(token)), gt(sessions.expiresAt, now())));
  const [row] = await selectAccount(db, eq(people.id, live));
  return row ? toAccount(row, now()) : null;
}
