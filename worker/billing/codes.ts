import { generateRandomString } from '@oslojs/crypto/random';
import { and, eq, isNull, notExists, type SQL, sql } from 'drizzle-orm';
import type { Context } from 'hono';
import { m } from '#messages';
import { CODE_ALPHABET, CODE_LENGTH, type CodeKind, codeKey, printCode } from '../../schema/codes';
import type { Tier } from '../../schema/plans';
import { grants } from '../../schema/tables/accounts';
import { codes } from '../../schema/tables/billing';
import { grant, heldFrom } from '../accounts/grants';
import { commit, type Statement } from '../platform/database';
import { Refusal, refusedAs } from '../platform/refusal';
import type { Services } from '../platform/services';
import { clientAddress, requireAllowance, spend } from '../platform/throttle';

export type Code = typeof codes.$inferSelect;

export const isUsable: SQL | undefined = and(isNull(codes.usedAt), isNull(codes.revokedAt));

export function newCodeKey(): string {
  return generateRandomString({ read: (bytes) => void crypto.getRandomValues(bytes) }, CODE_ALPHABET, CODE_LENGTH);
}

export async function issueCodes(
  { db, now }: Services,
  plan: Tier,
  kind: CodeKind,
  count: number,
  also: Statement[] = [],
): Promise<string[]> {
  const keys = Array.from({ length: count }, newCodeKey);
  await commit(db, [...keys.map((key) => db.insert(codes).values({ key, kind, plan, createdAt: now() })), ...also]);
  return keys.map((key) => printCode(key, kind));
}

export async function findUsableCode({ db }: Services, typed: string, called: CodeKind = 'access'): Promise<Code> {
  const [code] = await db
    .select()
    .from(codes)
    .where(eq(codes.key, codeKey(typed)));
  if (!code) {
    throw new Refusal('invalid_code', m.refused_code_invalid({ called }));
  }
  if (code.usedAt) {
    throw new Refusal('code_used', m.refused_code_used());
  }
  if (code.revokedAt) {
    throw new Refusal('code_revoked', m.refused_code_revoked());
  }
  return code;
}

/** Looks up a code for a caller who might be guessing. Only unknown codes count against her address. */
export async function checkCode(c: Context, typed: string, called: CodeKind = 'access'): Promise<Code> {
  const { services } = c.var;
  const guesses = { of: m.too_many_wrong_codes, by: clientAddress(c.req), limit: 20, minutes: 10 };
  await requireAllowance(services, guesses);
  try {
    return await findUsableCode(services, typed, called);
  } catch (error) {
    if (refusedAs(error, 'invalid_code')) await spend(services, guesses);
    throw error;
  }
}

/**
 * Spends a code on an author, as part of a batch. If the code was spent or revoked since it was read, or she has come
 * by its plan another way, the grant has no tier, and that broken constraint rolls the whole batch back.
 */
export function redeemCode(services: Services, code: Pick<Code, 'key' | 'plan'>, authorId: string): Statement[] {
  const { db, now } = services;
  const usable = and(eq(codes.key, code.key), isUsable);
  const held = db.select().from(grants).where(heldFrom(authorId, code.plan));
  const tier = sql`${db
    .select({ plan: codes.plan })
    .from(codes)
    .where(and(usable, notExists(held)))}`;
  return [grant(services, authorId, tier, `code:${code.key}`), db.update(codes).set({ usedAt: now() }).where(usable)];
}

/** False if it was used or revoked already. */
export async function revokeUnused({ db, now }: Services, key: string): Promise<boolean> {
  const { meta } = await db
    .update(codes)
    .set({ revokedAt: now(), revokedBy: 'operator' })
    .where(and(eq(codes.key, key), isUsable));
  return meta.changes > 0;
}
