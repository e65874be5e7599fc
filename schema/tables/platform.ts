import { index, integer, primaryKey, real, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { authorId } from './accounts';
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

/** Paid calls to models: what the daily quota is held to, and what an author costs. */
export const usage = sqliteTable(
  'usage',
  {
    authorId: authorId(),
    /** In UTC, as YYYY-MM-DD. */
    day: text().notNull(),
    purpose: text({ enum: ['transcription', 'interview', 'writing', 'speech'] }).notNull(),
    model: text().notNull(),
    calls: integer().notNull(),
    inputTokens: integer().notNull().default(0),
    outputTokens: integer().notNull().default(0),
    audioSeconds: real().notNull().default(0),
  },
  (table) => [primaryKey({ columns: [table.authorId, table.day, table.purpose, table.model] })],
);

/** The replies to recent writes, so that one sent again after its reply was lost takes effect once. */
export const receipts = sqliteTable(
  'receipts',
  {
    /** A hash of the request, its sender and its key. */
    id: text().primaryKey(),
    /** Encrypted with what only the sender has. Null while the write is under way. */
    reply: text(),
    expiresAt: time().notNull(),
  },
  (table) => [index('receipts_by_expiry').on(table.expiresAt)],
);
