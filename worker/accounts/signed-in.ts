import type { Context, MiddlewareHandler } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import type { CookieOptions } from 'hono/utils/cookie';
import { ACTING_HEADER, type Author, type Person } from '../../schema/accounts';
import { MINUTE } from '../../schema/calendar';
import { Refusal } from '../platform/refusal';
import type { AppEnv } from '../platform/services';
import { tooMany } from '../platform/throttle';
import { hashToken } from '../platform/tokens';
import type { Account } from './authors';
import { accountOf, endSession, likelyOwner, SESSION_LIFETIME, startSession } from './sessions';

declare module 'hono' {
  interface ContextVariableMap {
    /** The author whose steward is asking. Set only once that has been proved, and only on the book's routes. */
    actingFor?: Author;
  }
}

const COOKIE = 'reminis_session';

export function cookieOptions(c: Context, lifetimeMs: number): CookieOptions {
  // Safari drops a Secure cookie on http://localhost.
  return { httpOnly: true, sameSite: 'Lax', secure: c.req.url.startsWith('https:'), maxAge: lifetimeMs / 1000 };
}

export function sessionToken(c: Context): string | undefined {
  return getCookie(c, COOKIE);
}

export async function signIn(c: Context, personId: string): Promise<void> {
  setCookie(c, COOKIE, await startSession(c.var.services, personId), cookieOptions(c, SESSION_LIFETIME));
}

export async function signOut(c: Context): Promise<void> {
  const token = deleteCookie(c, COOKIE);
  if (token) await endSession(c.var.services, token);
}

export async function findAccount(c: Context): Promise<Account | null> {
  const token = sessionToken(c);
  const account = token ? await accountOf(c.var.services, token) : null;
  const meant = c.req.header(ACTING_HEADER);
  return meant && meant !== account?.person.id ? null : account;
}

function signedOut(): Refusal {
  return new Refusal('signed_out', 'Please log in to continue.');
}

async function requireAuthor(c: Context): Promise<Author> {
  const account = await findAccount(c);
  if (!account) throw signedOut();
  if (!account.author) throw new Refusal('not_an_author', 'This account has no story of its own yet.');
  return account.author;
}

/** Lets only a signed-in author through, and sets `c.var.author`. */
export const asAuthor: MiddlewareHandler<AppEnv & { Variables: { author: Author } }> = async (c, next) => {
  c.set('author', c.var.actingFor ?? (await requireAuthor(c)));
  await next();
};

/** Lets anyone signed in through, author or relative, and sets `c.var.person`. */
export const asPerson: MiddlewareHandler<AppEnv & { Variables: { person: Person } }> = async (c, next) => {
  const account = await findAccount(c);
  if (!account) throw signedOut();
  c.set('person', account.person);
  await next();
};

/** Turns a visitor away before her request's body is read. It proves nothing: `readAsAuthor` must follow. */
export const withSession: MiddlewareHandler<AppEnv> = async (c, next) => {
  if (!sessionToken(c)) throw signedOut();
  await next();
};

/**
 * In place of `asAuthor` on the routes she waits for. KV says whose session this is, so her data is read while D1
 * confirms it: one round trip instead of two. Nothing read is returned unless the session holds.
 */
export async function readAsAuthor<Found>(
  c: Context,
  read: (authorId: string) => Promise<Found>,
): Promise<[Author, Found]> {
  const token = sessionToken(c);
  const readEarly = async (): Promise<{ owner: string; found: Found } | null> => {
    const owner = token && (await likelyOwner(c.var.services, token));
    return owner ? { owner, found: await read(owner) } : null;
  };
  const [author, early] = await Promise.allSettled([requireAuthor(c), readEarly()]);
  if (author.status === 'rejected') throw author.reason;
  if (early.status === 'rejected') throw early.reason;
  return [author.value, early.value?.owner === author.value.id ? early.value.found : await read(author.value.id)];
}

/** Far more than anyone can type or say: it stops a runaway script. The number is set in wrangler.toml. */
export const limitWrites: MiddlewareHandler<AppEnv> = async (c, next) => {
  const token = c.req.method !== 'GET' && sessionToken(c);
  if (token && !(await c.env.WRITE_LIMIT.limit({ key: hashToken(token) })).success) {
    throw tooMany('changes: the limit is 1,200 a minute', MINUTE);
  }
  await next();
};
