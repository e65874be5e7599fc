import { primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { PreparedKind, PreparedThing } from '../prepared';
import { gifts } from './billing';
import { flag, time } from './columns';

/** It follows the order, so it outlasts a new code and is hers however the code is redeemed. */
export const preparations = sqliteTable('preparations', {
  id: text().primaryKey(),
  orderId: text()
    .notNull()
    .unique()
    .references(() => gifts.orderId),
  firstName: text().notNull().default(''),
  lastName: text().notNull().default(''),
  email: text(),
  dateOfBirth: text(),
  language: text(),
  changedAt: time().notNull(),
  /** The row goes once she has done both. */
  reviewed: flag().notNull().default(false),
  giverPlaced: flag().notNull().default(false),
});

/** A photo's JPEGs are in R2, under `gifts/<preparation>/<item>/`. */
export const preparedItems = sqliteTable(
  'prepared_items',
  {
    preparationId: text()
      .notNull()
      .references(() => preparations.id, { onDelete: 'cascade' }),
    /** A hash of the thing, so that one sent twice is there once. */
    id: text().notNull(),
    kind: text().$type<PreparedKind>().notNull(),
    thing: text({ mode: 'json' }).$type<PreparedThing>().notNull(),
    createdAt: time().notNull(),
  },
  (table) => [primaryKey({ columns: [table.preparationId, table.id] })],
);
