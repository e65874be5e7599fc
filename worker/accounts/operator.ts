import type { Context } from 'hono';
import { getSignedCookie, setSignedCookie } from 'hono/cookie';
import { m } from '#messages';
import { MINUTE } from '../../schema/calendar';
import { logFailure } from '../platform/log';
import { isRead } from '../platform/own-origin';
import { Refusal } from '../platform/refusal';
import { clientAddress, requireAllowance, spend } from '../platform/throttle';
import { sameSecret } from '../platform/tokens';
import { cookieOptions } from './signed-in';

/** The counts are in D1, and the set-up check is needed most when D1 is at fault. */
function unlessUncounted(error: unknown): void {
  if (error instanceof Refusal) throw error;
  logFailure('admin_throttle_failed', error);
}

const PASS = { cookie: 'reminis_print_pass', path: '/api/admin/print-orders/', lasts: 5 * MINUTE };

/** A browser that navigates to a print file cannot send the token. This lets it read those files, for a few minutes. */
export function givePass(c: Context): Promise<void> {
  const { config, now } = c.var.services;
  const options = { ...cookieOptions(c, PASS.lasts), path: PASS.path, sameSite: 'Strict' as const };
  return setSignedCookie(c, PASS.cookie, String(now().getTime() + PASS.lasts), config.ADMIN_TOKEN ?? '', options);
}

async function holdsPass(c: Context, secret: string): Promise<boolean> {
  if (!isRead(c) || !c.req.path.startsWith(PASS.path)) return false;
  return Number(await getSignedCookie(c, secret, PASS.cookie)) > c.var.services.now().getTime();
}

/** With no ADMIN_TOKEN set, nobody is an operator. */
export async function requireOperator(c: Context): Promise<void> {
  const { services } = c.var;
  const expected = services.config.ADMIN_TOKEN;
  const given = c.req.header('authorization')?.match(/^Bearer +(.+)$/i)?.[1];
  if (expected && !given && (await holdsPass(c, expected))) return;
  // By address, so that a stranger's guesses shut out only the stranger. A request without a token is no guess:
  // any page could make the operator's browser send those.
  if (expected && given) {
    const guesses = { of: m.too_many_wrong_tokens, by: clientAddress(c.req), limit: 100, minutes: 10 };
    await requireAllowance(services, guesses).catch(unlessUncounted);
    if (sameSecret(given, expected)) return;
    await spend(services, guesses).catch(unlessUncounted);
  }
  throw new Refusal('wrong_admin_token', 'This needs the operator’s ADMIN_TOKEN, sent as a bearer token.');
}
