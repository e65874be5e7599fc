import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { CODE_KINDS } from '../codes';
import { TIERS } from '../plans';
import { authorId } from './accounts';
import { flag, revoker, time } from './columns';

export const codes = sqliteTable('codes', {
  key: text().primaryKey(),
  kind: text({ enum: CODE_KINDS }).notNull(),
  plan: text({ enum: TIERS }).notNull(),
  createdAt: time().notNull(),
  /** Kept here as well as in the grant, so that a code stays spent when its account is erased. */
  usedAt: time(),
  revokedAt: time(),
  revokedBy: revoker(),
});

/** A paid checkout. It names no account, and so outlives one. */
export const orders = sqliteTable(
  'orders',
  {
    /** Stripe's Checkout Session. Being the key, one checkout can never give two codes. */
    id: text().primaryKey(),
    /** Null when nothing was charged. */
    paymentIntent: text(),
    codeKey: text()
      .notNull()
      .unique()
      .references(() => codes.key),
    kind: text({ enum: CODE_KINDS }).notNull(),
    buyerEmail: text(),
    /** The language that it was bought in. */
    locale: text(),
    /** In the currency's smallest unit. */
    amount: integer(),
    currency: text(),
    live: flag().notNull(),
    createdAt: time().notNull(),
  },
  (table) => [index('orders_by_payment').on(table.paymentIntent), index('orders_by_buyer').on(table.buyerEmail)],
);

/** Full refunds and disputes. Kept apart from orders, because one may arrive before its order does. */
export const reversals = sqliteTable(
  'reversals',
  {
    /** The refunded charge, or the dispute. */
    id: text().primaryKey(),
    paymentIntent: text().notNull(),
    /** True once a dispute has ended in our favor. */
    lifted: flag().notNull(),
    createdAt: time().notNull(),
  },
  (table) => [index('reversals_by_payment').on(table.paymentIntent)],
);

/** What stands for an author at Stripe. All it lets its holder do is pay for her. */
export const upgradeTokens = sqliteTable('upgrade_tokens', {
  authorId: authorId().primaryKey(),
  token: text().notNull().unique(),
});

export const gifts = sqliteTable(
  'gifts',
  {
    orderId: text()
      .primaryKey()
      .references(() => orders.id),
    /** Of the link in the buyer's email. */
    tokenHash: text().notNull().unique(),
    toName: text().notNull().default(''),
    fromName: text().notNull().default(''),
    message: text().notNull().default(''),
    recipientEmail: text(),
    sendOn: text(),
    /** Of its mail. Null until it is scheduled, and again when the giver prepares another language. */
    locale: text(),
    /** Set only while it waits to be mailed. */
    dueAt: time(),
    sentAt: time(),
    /** Of the link that an operator last sent her again. */
    resentHash: text(),
    /** Of the key in the recipient's email, which the buyer never sees. */
    openingHash: text(),
  },
  (table) => [
    index('gifts_by_time').on(table.dueAt),
    index('gifts_by_resent_link').on(table.resentHash),
    index('gifts_by_recipient').on(table.recipientEmail),
  ],
);
