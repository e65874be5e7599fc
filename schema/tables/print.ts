import { index, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { type Address, ORDER_STATUSES, type Proof } from '../print';
import { authorId } from './accounts';
import { flag, time } from './columns';

export const printOrders = sqliteTable(
  'print_orders',
  {
    id: text().primaryKey(),
    authorId: authorId(),
    status: text({ enum: ORDER_STATUSES }).notNull(),
    /** Also names the stored copy of the book. */
    proofId: text().notNull(),
    volumes: text({ mode: 'json' }).$type<Proof['volumes']>().notNull(),
    /** The ids of the answers in the stored copy. */
    sources: text({ mode: 'json' }).$type<string[]>().notNull(),
    address: text({ mode: 'json' }).$type<Address>().notNull(),
    approvedAt: time().notNull(),
    interrupted: flag().notNull().default(false),
    /** In `members`, if it was her steward who approved it. */
    memberId: text(),
  },
  (table) => [
    uniqueIndex('print_orders_by_author').on(table.authorId),
    index('print_orders_by_status').on(table.status, table.approvedAt),
  ],
);
