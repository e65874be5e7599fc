import { and, eq, gt, sql } from 'drizzle-orm';
import type { HonoRequest } from 'hono';
import { m } from '#messages';
import { later, MINUTE } from '../../schema/calendar';
import { throttles } from '../../schema/tables/platform';
import { inLocale } from './locale';
import { Refusal } from './refusal';
import type { Services } from './services';
import { hashToken } from './tokens';

export interface Allowance {
  /** Says what there were too many of. */
  of: () => string;
  /** Whose count this is: an address, an account, or both. */
  by: string;
  limit: number;
  minutes: number;
}

/** An IPv6 customer is given a whole /64, so its first four groups stand for all of it. */
export function clientAddress(request: HonoRequest): string {
  const address = request.header('cf-connecting-ip') ?? 'unknown';
  if (!address.includes(':')) return address;
  const [head = '', tail = ''] = address.split('::');
  const zeros = Math.max(0, 8 - `${head}:${tail}`.split(':').filter(Boolean).length);
  return [head, ...Array(zeros).fill('0'), tail].filter(Boolean).join(':').split(':').slice(0, 4).join(':');
}

export function tooMany(what: () => string, waitMs: number): Refusal {
  const minutes = Math.max(1, Math.ceil(waitMs / MINUTE));
  const message = m.too_many_wait({ tooMany: what(), minutes });
  return new Refusal('too_many_requests', message, { retryAfter: Math.max(1, Math.ceil(waitMs / 1000)) });
}

/** In one language, or changing hers would start the count again. */
function keyOf(allowance: Allowance): string {
  return hashToken(`${inLocale('en', allowance.of)}\n${allowance.by}`);
}

/** Counts one, and refuses if that is one too many. Attempts made all at once are all counted. */
export async function spend({ db, now }: Services, allowance: Allowance): Promise<void> {
  const expired = sql`${throttles.expiresAt} <= ${now().getTime()}`;
  const counted = await db
    .insert(throttles)
    .values({ key: keyOf(allowance), count: 1, expiresAt: later(now(), allowance.minutes * MINUTE) })
    .onConflictDoUpdate({
      target: throttles.key,
      set: {
        count: sql`iif(${expired}, 1, ${throttles.count} + 1)`,
        expiresAt: sql`iif(${expired}, excluded.expires_at, ${throttles.expiresAt})`,
      },
    })
    .returning()
    .get();
  if (counted.count > allowance.limit) throw tooMany(allowance.of, counted.expiresAt.getTime() - now().getTime());
}

/** Refuses if the allowance is used up, and counts nothing. For when only failures are to be spent. */
export async function requireAllowance({ db, now }: Services, allowance: Allowance): Promise<void> {
  const [counted] = await db
    .select()
    .from(throttles)
    .where(and(eq(throttles.key, keyOf(allowance)), gt(throttles.expiresAt, now())));
  if (counted && counted.count >= allowance.limit) {
    throw tooMany(allowance.of, counted.expiresAt.getTime() - now().getTime());
  }
}

export async function forgive({ db }: Services, allowance: Allowance): Promise<void> {
  await db.delete(throttles).where(eq(throttles.key, keyOf(allowance)));
}
