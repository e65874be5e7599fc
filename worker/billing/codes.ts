import { generateRandomString } from '@oslojs/crypto/random';
import { and, eq, isNull, sql } from 'drizzle-orm';
import { CODE_ALPHABET, CODE_LENGTH, type CodeKind, codeKey, printCode } from '../../schema/codes';
import type { Tier } from '../../schema/plans';
import { grants } from '../../schema/tables/accounts';
import { codes } from '../../schema/tables/billing';
import { commit, type Statement } from '../platform/database';
import { Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';

export type Code = typeof codes.$inferSelect;

export function newCodeKey(): string {
  return generateRandomString({ read: (bytes) => void crypto.getRandomValues(bytes) }, CODE_ALPHABET, CODE_LENGTH);
}

export async function issueCodes({ db, now }: Services, plan: Tier, kind: CodeKind, count: number): Promise<string[]> {
  const keys = Array.from({ length: count }, newCodeKey);
  await commit(
    db,
    keys.map((key) => db.insert(codes).values({ key, kind, plan, createdAt: now() })),
  );
  return keys.map((key) => printCode(key, kind));
}

export async function findUsableCode({ db }: Services, typed: string): Promise<Code> {
  const [code] = await db
    .select()
    .from(codes)
    .where(eq(codes.key, codeKey(typed)));
  if (!code) {
    throw new Refusal('invalid_code', 'Invalid access code. Please check it against your email or certificate.');
  }
  if (code.usedAt) {
    throw new Refusal('code_used', 'This code has already been used. If it was you, please log in instead.');
  }
  if (code.revokedAt) {
    throw new Refusal('code_revoked', 'This code is no longer valid. Please contact support.');
  }
  return code;
}

/**
 * Spends a code on an author, as part of a batch. If the code was spent or revoked since it was read, the grant has no
 * tier, and that broken constraint rolls the whole batch back.
 */
export function redeemCode({ db, now }: Services, code: Code, authorId: string): Statement[] {
  const usable = and(eq(codes.key, code.key), isNull(codes.usedAt), isNull(codes.revokedAt));
  const tier = sql`${db.select({ plan: codes.plan }).from(codes).where(usable)}`;
  return [
    db.insert(grants).values({ source: `code:${code.key}`, authorId, tier, createdAt: now() }),
    db.update(codes).set({ usedAt: now() }).where(usable),
  ];
}
