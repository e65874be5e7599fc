import { and, eq, exists, inArray, isNull, notExists, type SQL, sql } from 'drizzle-orm';
import { grants } from '../../schema/tables/accounts';
import { codes, orders, reversals } from '../../schema/tables/billing';
import { revokeGrants } from '../accounts/grants';
import { commit, type Database, type Statement } from '../platform/database';
import type { Services } from '../platform/services';

type Reversal = Omit<typeof reversals.$inferSelect, 'createdAt'>;

function standing(db: Database, paymentIntent: string) {
  return db
    .select()
    .from(reversals)
    .where(and(eq(reversals.paymentIntent, paymentIntent), eq(reversals.lifted, false)));
}

/** Whether it has been refunded in full, or is disputed. */
export async function isReversed(db: Database, paymentIntent: string): Promise<boolean> {
  return (await standing(db, paymentIntent)).length > 0;
}

/** Touches the payment's own code and grant, and only as it left them: what an operator revoked stays so. */
function setRevoked(db: Database, paymentIntent: string, when: SQL, revokedAt: Date | null): Statement[] {
  const source = sql`'code:' || ${orders.codeKey}`;
  const paid = and(eq(orders.paymentIntent, paymentIntent), when);
  const change = { revokedAt, revokedBy: revokedAt && ('payment' as const) };
  const ours = ({ revokedBy }: typeof codes | typeof grants): SQL =>
    revokedAt ? isNull(revokedBy) : eq(revokedBy, 'payment');
  return [
    db
      .update(codes)
      .set(change)
      .where(and(ours(codes), inArray(codes.key, db.select({ key: orders.codeKey }).from(orders).where(paid)))),
    revokeGrants(db, and(ours(grants), inArray(grants.source, db.select({ source }).from(orders).where(paid))), change),
  ];
}

/** Ends both an order's batch and a reversal's, so it does not matter which comes first. */
export function revokeIfReversed({ db, now }: Services, paymentIntent: string): Statement[] {
  return setRevoked(db, paymentIntent, exists(standing(db, paymentIntent)), now());
}

/** Once lifted, always lifted: news of a dispute's opening may arrive after news of its end. */
export async function recordReversal(services: Services, reversal: Reversal): Promise<void> {
  const { db, now } = services;
  const { paymentIntent, lifted } = reversal;
  await commit(db, [
    db
      .insert(reversals)
      .values({ ...reversal, createdAt: now() })
      .onConflictDoUpdate({ target: reversals.id, set: { lifted: sql`${reversals.lifted} or excluded.lifted` } }),
    ...(lifted
      ? setRevoked(db, paymentIntent, notExists(standing(db, paymentIntent)), null)
      : revokeIfReversed(services, paymentIntent)),
  ]);
}
