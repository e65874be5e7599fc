import type { Context } from 'hono';
import { m } from '#messages';
import { clientAddress, spend } from '../platform/throttle';

/**
 * For a request that makes us write to an address of the caller's choosing. Each kind is counted apart, and earlier
 * links go on working, so using up someone's allowance does not keep her out.
 */
export async function spendMailAllowance(c: Context, kind: string, to: string): Promise<void> {
  const of = m.too_many_requests;
  await spend(c.var.services, { of, by: clientAddress(c.req), limit: 20, minutes: 30 });
  await spend(c.var.services, { of, by: `${kind} ${to}`, limit: 5, minutes: 30 });
}
