import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { time } from './columns';

/** Counts of attempts. They are in D1 because the rate-limit binding is approximate and forgets after a minute. */
export const throttles = sqliteTable(
  'throttles',
  {
    /** A hash, so that no address is stored. */
    key: text().primaryKey(),
    count: integer().notNull(),
    expiresAt: time().notNull(),
  },
  (table) => [index('throttles_by_expiry').on(table.expiresAt)],
);
