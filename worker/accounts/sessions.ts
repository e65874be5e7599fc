import { and, eq, gt, ne, type SQL, sql } from 'drizzle-orm';
import type { Scope } from '../../schema/accounts';
import { DAY, later, MINUTE } from '../../schema/calendar';
import { people, sessionAnswers, sessions } from '../../schema/tables/accounts';
import { type Reading, reading, type Statement } from '../platform/database';
import { logFailure } from '../platform/log';
import type { Services } from '../platform/services';
import { hashToken, newToken } from '../platform/tokens';
import { type Actor, linkLimited } from './actor';
import { type Account, selectAccount, toAccount } from './authors';

/** Counted from her last visit. Signing in is where older authors give up, so it should be rare. */
export const SESSION_LIFETIMES: Record<Scope, number> = { full: 180 * DAY, answer: 30 * DAY };

const PROOF_LASTS = 15 * MINUTE;
const ANSWER_MARK = 'answer-';

/** The scope is part of the token, so it is known without a query. With the mark taken off, a token opens nothing. */
export function scopeOf(token: string): Scope {
  return token.startsWith(ANSWER_MARK) ? 'answer' : 'full';
}

function cacheSession({ sessions: cache }: Services, token: string, personId: string): Promise<void> {
  return cache
    .put(hashToken(token), personId, { expirationTtl: SESSION_LIFETIMES[scopeOf(token)] / 1000 })
    .catch((error: unknown) => logFailure('session_not_cached', error));
}

/** Returns the token for her cookie. */
export async function startSession(services: Services, personId: string, scope: Scope = 'full'): Promise<string> {
  const { db, now } = services;
  const token = (scope === 'answer' ? ANSWER_MARK : '') + newToken();
  const expiresAt = later(now(), SESSION_LIFETIMES[scope]);
  await Promise.all([
    db.insert(sessions).values({ tokenHash: hashToken(token), personId, createdAt: now(), expiresAt }),
    cacheSession(services, token, personId),
  ]);
  return token;
}

function isLive({ now }: Services, token: string): SQL | undefined {
  return and(eq(sessions.tokenHash, hashToken(token)), gt(sessions.expiresAt, now()));
}

/** Gives a session its whole lifetime again. */
export async function extendSession(services: Services, token: string, personId: string): Promise<void> {
  const expiresAt = later(services.now(), SESSION_LIFETIMES[scopeOf(token)]);
  await Promise.all([
    services.db.update(sessions).set({ expiresAt }).where(isLive(services, token)),
    cacheSession(services, token, personId),
  ]);
}

export async function markProved(services: Services, token: string): Promise<void> {
  await services.db.update(sessions).set({ provedAt: services.now() }).where(isLive(services, token));
}

export function findSession(services: Services, token: string): Promise<typeof sessions.$inferSelect | undefined> {
  return services.db.select().from(sessions).where(isLive(services, token)).get();
}

export async function isFreshlyProved(services: Services, token: string): Promise<boolean> {
  const provedAt = (await findSession(services, token))?.provedAt;
  return Boolean(provedAt && later(provedAt, PROOF_LASTS) > services.now());
}

/** Whether this is the session that registering began. Any other so soon after it took her password or her mail. */
export async function beganTheAccount(services: Services, token: string): Promise<boolean> {
  const soonAfter = sql`${sessions.createdAt} - ${people.createdAt} < ${MINUTE}`;
  const found = services.db
    .select({ id: people.id })
    .from(sessions)
    .innerJoin(people, eq(people.id, sessions.personId));
  return Boolean(await found.where(and(isLive(services, token), soonAfter)).get());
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

/** A reminder's session remembers what was finished in it: on a slow line, her sound arrives after she has pressed Done. */
export function noteFinished({ db }: Services, { role, session }: Actor, questionId: string): Statement[] {
  if (role !== 'reminder' || !session) return [];
  return [db.insert(sessionAnswers).values({ tokenHash: session, questionId }).onConflictDoNothing()];
}

export async function requireFinishedHere(
  { db }: Services,
  { session = '' }: Actor,
  questionId: string,
): Promise<void> {
  const here = and(eq(sessionAnswers.tokenHash, session), eq(sessionAnswers.questionId, questionId));
  if (!(await db.select().from(sessionAnswers).where(here).get())) throw linkLimited();
}

/** Whose session KV says this is. It is quick and nearby but may be out of date, so it proves nothing. */
export function likelyOwner({ sessions: cache }: Services, token: string): Promise<string | null> {
  return cache.get(hashToken(token)).catch(() => null);
}

export function accountOf(services: Services, token: string): Reading<Account | null> {
  const { db, now } = services;
  const live = db.select({ personId: sessions.personId }).from(sessions).where(isLive(services, token));
  return reading([selectAccount(db, eq(people.id, live))] as const, ([[row]]) => (row ? toAccount(row, now()) : null));
}
