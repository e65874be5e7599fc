import type { Context, MiddlewareHandler } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import type { Author } from '../../schema/accounts';
import { Refusal } from '../platform/refusal';
import type { AppEnv } from '../platform/services';
import type { Account } from './authors';
import { accountOf, endSession, likelyOwner, SESSION_LIFETIME, startSession } from './sessions';

const COOKIE = 'reminis_session';

type AppContext = Context<AppEnv>;

export async function signIn(c: AppContext, personId: string): Promise<void> {
  setCookie(c, COOKIE, await startSession(c.var.services, personId), {
    httpOnly: true,
    sameSite: 'Lax',
    // Safari drops a Secure cookie on http://localhost.
    secure: new URL(c.req.url).protocol === 'https:',
    maxAge: SESSION_LIFETIME / 1000,
  });
}

export async function signOut(c: AppContext): Promise<void> {
  const token = deleteCookie(c, COOKIE);
  if (token) await endSession(c.var.services, token);
}

export async function findAccount(c: AppContext): Promise<Account | null> {
  const token = getCookie(c, COOKIE);
  return token ? accountOf(c.var.services, token) : null;
}

function signedOut(): Refusal {
  return new Refusal('signed_out', 'Please log in to continue.');
}

async function requireAuthor(c: AppContext): Promise<Author> {
  const account = await findAccount(c);
  if (!account) throw signedOut();
  if (!account.author) throw new Refusal('not_an_author', 'This account has no story of its own yet.');
  return account.author;
}

/** Lets only a signed-in author through, and sets `c.var.author`. */
export const asAuthor: MiddlewareHandler<AppEnv & { Variables: { author: Author } }> = async (c, next) => {
  c.set('author', await requireAuthor(c as unknown as AppContext));
  await next();
};

/** Turns a visitor away before her request's body is read. It proves nothing: `readAsAuthor` must follow. */
export const withSession: MiddlewareHandler<AppEnv> = async (c, next) => {
  if (!getCookie(c, COOKIE)) throw signedOut();
  await next();
};

/**
 * In place of `asAuthor` on the routes she waits for. KV says whose session this is, so her data is read while D1
 * confirms it: one round trip instead of two. Nothing read is returned unless the session holds.
 */
export async function readAsAuthor<Found>(
  c: AppContext,
  read: (authorId: string) => Promise<Found>,
): Promise<[Author, Found]> {
  const token = getCookie(c, COOKIE);
  const readEarly = async (): Promise<{ owner: string; found: Found } | null> => {
    const owner = token && (await likelyOwner(c.var.services, token));
    return owner ? { owner, found: await read(owner) } : null;
  };
  const [author, early] = await Promise.allSettled([requireAuthor(c), readEarly()]);
  if (author.status === 'rejected') throw author.reason;
  if (early.status === 'rejected') throw early.reason;
  return [author.value, early.value?.owner === author.value.id ? early.value.found : await read(author.value.id)];
}
