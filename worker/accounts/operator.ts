import type { Context } from 'hono';
import { logFailure } from '../platform/log';
import { Refusal } from '../platform/refusal';
import { clientAddress, requireAllowance, spend } from '../platform/throttle';
import { sameSecret } from '../platform/tokens';

/** The counts are in D1, and the set-up check is needed most when D1 is at fault. */
function unlessUncounted(error: unknown): void {
  if (error instanceof Refusal) throw error;
  logFailure('admin_throttle_failed', error);
}

/** With no ADMIN_TOKEN set, nobody is an operator. */
export async function requireOperator(c: Context): Promise<void> {
  const { services } = c.var;
  const expected = services.config.ADMIN_TOKEN;
  const given = c.req.header('authorization')?.match(/^Bearer +(.+)$/i)?.[1];
  // By address, so that a stranger's guesses shut out only the stranger. A request without a token is no guess:
  // any page could make the operator's browser send those.
  if (expected && given) {
    const guesses = { of: 'wrong tokens', by: clientAddress(c.req), limit: 100, minutes: 10 };
    await requireAllowance(services, guesses).catch(unlessUncounted);
    if (sameSecret(given, expected)) return;
    await spend(services, guesses).catch(unlessUncounted);
  }
  throw new Refusal('wrong_admin_token', 'This needs the operator’s ADMIN_TOKEN, sent as a bearer token.');
}
