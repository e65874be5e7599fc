import { sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { CODE_KINDS } from '../codes';
import { TIERS } from '../plans';
import { time } from './columns';

export const codes = sqliteTable('codes', {
  key: text().primaryKey(),
  kind: text({ enum: CODE_KINDS }).notNull(),
  plan: text({ enum: TIERS }).notNull(),
  createdAt: time().notNull(),
  /** Kept here as well as in the grant, so that a code stays spent when its account is erased. */
  usedAt: time(),
  revokedAt: time(),
});
