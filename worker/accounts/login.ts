import { eq } from 'drizzle-orm';
import type { Context } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { m } from '#messages';
import { DAY } from '../../schema/calendar';
import { people } from '../../schema/tables/accounts';
import { Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { type Allowance, clientAddress, forgive, requireAllowance, spend } from '../platform/throttle';
import { hashToken } from '../platform/tokens';
import { type Account, selectAccount, toAccount } from './authors';
import { passwordMatches } from './passwords';
import { isFreshlyProved } from './sessions';
import { cookieOptions, sessionToken } from './signed-in';

const DEVICE_COOKIE = 'reminis_device';

function deviceMark(passwordHash: string): string {
  return hashToken(`device ${passwordHash}`);
}

/** Marks a browser as one where her password has been given. It lets nobody in: it only earns a count of its own. */
export function rememberDevice(c: Context, passwordHash: string): void {
  setCookie(c, DEVICE_COOKIE, deviceMark(passwordHash), cookieOptions(c, 365 * DAY));
}

function failures(by: string, limit: number): Allowance {
  return { of: m.too_many_failed_attempts, by, limit, minutes: 15 };
}

/**
 * Failures are never counted against the account alone, or a stranger could lock her out. They count against the
 * client's address, and her own browser is counted apart even from a neighbor on the same network.
 */
export async function checkLogin(c: Context, email: string, password: string): Promise<Account> {
  const { services } = c.var;
  const [row] = await selectAccount(services.db, eq(people.email, email));
  const hash = row?.person.passwordHash;
  const device = getCookie(c, DEVICE_COOKIE);
  const client = hash && device === deviceMark(hash) ? device : clientAddress(c.req);
  const [onAnyAccount, onThisAccount] = [failures(client, 50), failures(`${client} ${email}`, 10)];

  await requireAllowance(services, onAnyAccount);
  await spend(services, onThisAccount);
  if (!(await passwordMatches(password, hash)) || !row || !hash) {
    await spend(services, onAnyAccount);
    throw new Refusal('wrong_login', m.refused_login());
  }
  await forgive(services, onThisAccount);
  rememberDevice(c, hash);
  return toAccount(row, services.now());
}

/** Before a change that a borrowed tablet must not be enough for. */
export async function requireProof(c: Context, id: string, password?: string, field = 'password'): Promise<void> {
  const { services } = c.var;
  if (password !== undefined) return requirePassword(services, id, password, field);
  if (await isFreshlyProved(services, sessionToken(c) ?? '')) return;
  throw new Refusal('proof_needed', m.refused_proof_needed());
}

async function requirePassword(services: Services, id: string, password: string, field: string): Promise<void> {
  const attempts = { of: m.too_many_wrong_passwords, by: id, limit: 10, minutes: 15 };
  await spend(services, attempts);
  const [person] = await services.db.select({ hash: people.passwordHash }).from(people).where(eq(people.id, id));
  if (!(await passwordMatches(password, person?.hash))) {
    throw new Refusal('wrong_password', m.refused_wrong_password(), { field });
  }
  await forgive(services, attempts);
}
