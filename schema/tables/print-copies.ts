import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { COPY_STATUSES, type Price } from '../copies';
import type { Address, Binding } from '../print';
import type { CoverSize } from '../requests/print';
import { authors, people } from './accounts';
import { flag, time } from './columns';

/** One volume in one binding. */
export interface Item {
  volume: number;
  pages: number;
  binding: Binding;
  quantity: number;
  /** As the printer states it. */
  cover?: CoverSize;
}

export interface FileCheck {
  of: 'interior' | 'cover';
  id: string;
}

export const ENDINGS = [
  'asked',
  'unpaid',
  'withdrawn',
  'reversed',
  'operator',
  'printer',
  'files',
  'refused',
  'outage',
] as const;
export const TROUBLES = ['printer', 'printer-unpaid', 'payments'] as const;

/** It outlasts both accounts, since money may still be owed. */
export const copyOrders = sqliteTable(
  'copy_orders',
  {
    id: text().primaryKey(),
    authorId: text().references(() => authors.id, { onDelete: 'set null' }),
    buyerId: text().references(() => people.id, { onDelete: 'set null' }),
    /** Cleared, with the address, once the order is over and either account is gone. */
    buyerEmail: text(),
    /** The language that it was bought in, which is that of its letters. */
    locale: text(),
    address: text({ mode: 'json' }).$type<Address>(),
    status: text({ enum: COPY_STATUSES }).notNull(),
    items: text({ mode: 'json' }).$type<Item[]>().notNull(),
    color: flag().notNull(),
    level: text().notNull(),
    includedHardbacks: integer().notNull(),
    includedPaperbacks: integer().notNull(),
    price: text({ mode: 'json' }).$type<Price>().notNull(),
    /** In the addresses from which the printer fetches the files. It is of no use once the order is over. */
    fileToken: text().notNull().unique(),
    checkoutId: text(),
    checkoutUrl: text(),
    paymentIntent: text(),
    refundedAt: time(),
    checks: text({ mode: 'json' }).$type<FileCheck[]>(),
    /** Set before a job is asked for. From then on the printer may have one, whatever it replied. */
    attemptedAt: time(),
    jobId: text(),
    printerStatus: text(),
    trackingUrls: text({ mode: 'json' }).$type<string[]>(),
    /** Why it is to be stopped, or was. */
    ending: text({ enum: ENDINGS }),
    /** In the printer's words. */
    detail: text(),
    trouble: text({ enum: TROUBLES }),
    troubledAt: time(),
    /** The letters that have been sent. */
    told: text({ mode: 'json' }).$type<string[]>().notNull(),
    dueAt: time(),
    /** Until then, one run is working on it and no other may. */
    claimedUntil: time(),
    /** Counts news from outside, so that a run can tell that some came while it worked. */
    nudges: integer().notNull().default(0),
    createdAt: time().notNull(),
  },
  (table) => [
    index('copy_orders_by_author').on(table.authorId),
    index('copy_orders_by_buyer').on(table.buyerId),
    index('copy_orders_due').on(table.dueAt),
  ],
);
