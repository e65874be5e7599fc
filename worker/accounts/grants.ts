import { and, eq, inArray, isNull, type SQL } from 'drizzle-orm';
import { TIERS, type Tier } from '../../schema/plans';
import { authors, grants } from '../../schema/tables/accounts';
import type { Database, Statement } from '../platform/database';
import type { Services } from '../platform/services';

type Revocation = Pick<typeof grants.$inferSelect, 'revokedAt' | 'revokedBy'>;

export function grant({ db, now }: Services, authorId: string, tier: Tier | SQL, source: string): Statement {
  return db.insert(grants).values({ source, authorId, tier, createdAt: now() });
}

/** Her standing grants of this tier and above. */
export function heldFrom(authorId: string, tier: Tier): SQL | undefined {
  return and(
    eq(grants.authorId, authorId),
    isNull(grants.revokedAt),
    inArray(grants.tier, TIERS.slice(TIERS.indexOf(tier))),
  );
}

/** With nulls, it gives them back. */
export function revokeGrants(db: Database, which: SQL | undefined, revocation: Revocation): Statement {
  return db.update(grants).set(revocation).where(which);
}

export function setPremium(db: Database, authorId: string, isPremium: boolean): Statement {
  return db.update(authors).set({ isPremium }).where(eq(authors.id, authorId));
}
