import type { Context, MiddlewareHandler } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import type { CookieOptions } from 'hono/utils/cookie';
import { ACTING_HEADER, type Author, type Person, type Scope, type SignedIn } from '../../schema/accounts';
import { DAY, later, MINUTE } from '../../schema/calendar';
import { type Reading, read, together } from '../platform/database';
import { Refusal } from '../platform/refusal';
import type { AppEnv } from '../platform/services';
import { tooMany } from '../platform/throttle';
import { hashToken } from '../platform/tokens';
import { type Account, toSignedIn } from './authors';
import {
  accountOf,
  endSession,
  extendSession,
  findSession,
  likelyOwner,
  SESSION_LIFETIMES,
  scopeOf,
  startSession,
} from './sessions';

declare module 'hono' {
  interface ContextVariableMap {
    /** The author whose steward is asking. Set only once that has been proved, and only on the book's routes. */
    actingFor?: Author;
    /** Set on the routes that a reminder's session may use. */
    openToReminders?: boolean;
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
export async function whoIsHere(c: Context): Promise<SignedIn> {
  const { services } = c.var;
  const token = sessionToken(c) ?? '';
  const [account, session] = await Promise.all([requireAccount(c), token ? findSession(services, token) : undefined]);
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

export function linkLimited(): Refusal {
  return new Refusal('link_limited', 'The link in a reminder is only for answering. Please log in to do this.');
}

/** Every check of a session comes through here, so a reminder's is refused wherever it has not been let in. */
function admit(c: Context, token: string, account: Account | null): Account | null {
  const meant = c.req.header(ACTING_HEADER);
  if (!account || (meant && meant !== account.person.id)) return null;
  if (scopeOf(token) === 'answer' && !c.var.openToReminders) throw linkLimited();
  return account;
}

export async function findAccount(c: Context): Promise<Account | null> {
  const { services } = c.var;
  const token = sessionToken(c);
  return token ? admit(c, token, await read(services.db, accountOf(services, token))) : null;
}

function signedOut(): Refusal {
  return new Refusal('signed_out', 'Please log in to continue.');
}

export async function requireAccount(c: Context): Promise<Account> {
  const account = await findAccount(c);
  if (!account) throw signedOut();
  return account;
}

function authorIn(account: Account | null): Author {
  if (!account) throw signedOut();
  if (!account.author) throw new Refusal('not_an_author', 'This account has no story of its own yet.');
  return account.author;
}

/** Lets only a signed-in author through, and sets `c.var.author`. */
export const asAuthor: MiddlewareHandler<AppEnv & { Variables: { author: Author } }> = async (c, next) => {
  c.set('author', c.var.actingFor ?? authorIn(await findAccount(c)));
  await next();
};

/** Lets anyone signed in through, author or relative, and sets `c.var.person`. */
export const asPerson: MiddlewareHandler<AppEnv & { Variables: { person: Person } }> = async (c, next) => {
  c.set('person', (await requireAccount(c)).person);
  await next();
};

/** Turns a visitor away before her request's body is read. It proves nothing: `readAsAuthor` must follow. */
export const withSession: MiddlewareHandler<AppEnv> = async (c, next) => {
  if (!sessionToken(c)) throw signedOut();
  await next();
};

/**
 * In place of `asAuthor` on the routes she waits for. KV says whose session this is, so her data is read in the batch
 * that confirms it: one round trip instead of two. Nothing read is returned unless the session holds.
 */
export async function readAsAuthor<Found>(
  c: Context,
  hers: (authorId: string) => Reading<Found>,
): Promise<[Author, Found]> {
  const { services } = c.var;
  const token = sessionToken(c);
  const owner = token && (await likelyOwner(services, token));
  if (token && owner) {
    const [account, found] = await read(services.db, together(accountOf(services, token), hers(owner)));
    if (account?.person.id === owner) return [authorIn(admit(c, token, account)), found];
  }
  const author = authorIn(await findAccount(c));
  return [author, await read(services.db, hers(author.id))];
}

/** Far more than anyone can type or say: it stops a runaway script. The number is set in wrangler.toml. */
export async function countWrite(c: Context<AppEnv>): Promise<void> {
  const token = sessionToken(c);
  if (token && !(await c.env.WRITE_LIMIT.limit({ key: hashToken(token) })).success) {
    throw tooMany('changes: the limit is 1,200 a minute', MINUTE);
  }
}

/** Asking for the question again changes nothing, so it is a read. Its route counts a skip. */
export const limitWrites: MiddlewareHandler<AppEnv> = async (c, next) => {
  if (c.req.method !== 'GET' && c.req.path !== '/api/memoir/next-question') await countWrite(c);
  await next();
};
