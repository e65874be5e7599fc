import type { Context, MiddlewareHandler } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import type { CookieOptions } from 'hono/utils/cookie';
import { m } from '#messages';
import type { Scope, SignedIn } from '../../schema/accounts';
import { DAY, later, MINUTE } from '../../schema/calendar';
import type { AppEnv } from '../platform/services';
import { tooMany } from '../platform/throttle';
import { hashToken } from '../platform/tokens';
import { type Account, toSignedIn } from './authors';
import { endSession, extendSession, findSession, SESSION_LIFETIMES, scopeOf, startSession } from './sessions';

const COOKIE = 'reminis_session';

export function cookieOptions(c: Context, lifetimeMs: number): CookieOptions {
  // Safari drops a Secure cookie on http://localhost.
  return { httpOnly: true, sameSite: 'Lax', secure: c.req.url.startsWith('https:'), maxAge: lifetimeMs / 1000 };
}

export function sessionToken(c: Context): string | undefined {
  return getCookie(c, COOKIE);
}

function setSessionCookie(c: Context, token: string): void {
  setCookie(c, COOKIE, token, cookieOptions(c, SESSION_LIFETIMES[scopeOf(token)]));
}

/** Returns the new session's token. */
export async function signIn(c: Context, personId: string, scope: Scope = 'full'): Promise<string> {
  const token = await startSession(c.var.services, personId, scope);
  setSessionCookie(c, token);
  return token;
}

export async function staySignedIn(c: Context, token: string, personId: string): Promise<void> {
  await extendSession(c.var.services, token, personId);
  setSessionCookie(c, token);
}

/** Every visit begins by asking this, so it is where a full session is extended, at most once a day. */
export async function whoIsHere(c: Context, account: Account): Promise<SignedIn> {
  const { services } = c.var;
  const token = sessionToken(c) ?? '';
  const session = await findSession(services, token);
  const scope = scopeOf(token);
  if (scope === 'full' && session && session.expiresAt < later(services.now(), SESSION_LIFETIMES.full - DAY)) {
    await staySignedIn(c, token, session.personId);
  }
  return toSignedIn(account, scope);
}

export async function signOut(c: Context): Promise<void> {
  const token = deleteCookie(c, COOKIE);
  if (token) await endSession(c.var.services, token);
}

/** Far more than anyone can type or say: it stops a runaway script. The number is set in wrangler.toml. */
export async function countWrite(c: Context<AppEnv>): Promise<void> {
  const token = sessionToken(c);
  if (token && !(await c.env.WRITE_LIMIT.limit({ key: hashToken(token) })).success) {
    throw tooMany(m.too_many_changes, MINUTE);
  }
}

/** Asking for the question again changes nothing, so it is a read. Its route counts a skip. */
export const limitWrites: MiddlewareHandler<AppEnv> = async (c, next) => {
  if (c.req.method !== 'GET' && c.req.path !== '/api/memoir/next-question') await countWrite(c);
  await next();
};
