import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { DEFAULT_TONE, TONES, WRITING_STYLES } from '../book';
import { TIERS } from '../plans';
import { flag, revoker, time } from './columns';

/** Anyone who can sign in: an author, a relative, or both. */
export const people = sqliteTable('people', {
  id: text().primaryKey(),
  email: text().notNull().unique(),
  emailConfirmedAt: time(),
  passwordHash: text(),
  firstName: text().notNull(),
  lastName: text().notNull(),
  phoneNumber: text(),
  timeZone: text().notNull().default('UTC'),
  /** The language of her screens and mail. Null means the one that she tells her story in, or else English. */
  locale: text(),
  createdAt: time().notNull(),
});

export const personId = () =>
  text()
    .notNull()
    .references(() => people.id, { onDelete: 'cascade' });

/** A person with a story. She has the same id in both tables. */
export const authors = sqliteTable('authors', {
  id: personId().primaryKey(),
  dateOfBirth: text(),
  language: text().notNull().default('en-US'),
  isPremium: flag().notNull().default(false),
  autobiographyTone: text({ enum: TONES }).notNull().default(DEFAULT_TONE),
  writingStyle: text({ enum: WRITING_STYLES }).notNull().default('first-person'),
  autoChapterGen: flag().notNull().default(true),
  notificationsEnabled: flag().notNull().default(true),
  notificationTime: text().notNull().default('09:00'),
  createdAt: time().notNull(),
});

/** Every row of a story starts with this, and goes when its author goes. */
export const authorId = () =>
  text()
    .notNull()
    .references(() => authors.id, { onDelete: 'cascade' });

/** Where her reminders stand. */
export const reminders = sqliteTable(
  'reminders',
  {
    authorId: authorId().primaryKey(),
    /** When to look next. Her local hour is judged then, so an early time here does no harm. */
    dueAt: time().notNull(),
    lastSentAt: time(),
    /** How many have been sent since she last answered. */
    ignored: integer().notNull().default(0),
  },
  (table) => [index('reminders_by_time').on(table.dueAt)],
);

/** Her tier is the highest of her grants that stands. */
export const grants = sqliteTable(
  'grants',
  {
    /** What gave it, such as `code:7K2M9QXA`. Being the key, one source can never give two grants. */
    source: text().primaryKey(),
    authorId: authorId(),
    tier: text({ enum: TIERS }).notNull(),
    createdAt: time().notNull(),
    revokedAt: time(),
    revokedBy: revoker(),
  },
  (table) => [index('grants_by_author').on(table.authorId)],
);

/** The live sessions. KV holds them too, but its deletes lag, so this list has the last word. */
export const sessions = sqliteTable(
  'sessions',
  {
    tokenHash: text().primaryKey(),
    personId: personId(),
    createdAt: time().notNull(),
    expiresAt: time().notNull(),
    /** When a sign-in link was last followed in it. For a short while, that does for a password. */
    provedAt: time(),
  },
  (table) => [index('sessions_by_person').on(table.personId), index('sessions_by_expiry').on(table.expiresAt)],
);

/** The questions answered in a reminder's session, whose sound may still be on its way. */
export const sessionAnswers = sqliteTable(
  'session_answers',
  {
    tokenHash: text()
      .notNull()
      .references(() => sessions.tokenHash, { onDelete: 'cascade' }),
    questionId: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.tokenHash, table.questionId] })],
);

/** Links sent by mail. Only a hash of each token is kept. */
export const links = sqliteTable(
  'links',
  {
    tokenHash: text().primaryKey(),
    personId: personId(),
    purpose: text({
      enum: ['reset', 'confirm', 'change-email', 'stop-reminders', 'sign-in', 'answer', 'export'],
    }).notNull(),
    /** The address it went to, which following it proves. */
    email: text().notNull(),
    /** Where signing in leads. */
    next: text(),
    /** Until when it signs her in; null once spent. After that it can only ask for a fresh one. */
    signsInUntil: time(),
    expiresAt: time().notNull(),
  },
  (table) => [index('links_by_person').on(table.personId), index('links_by_expiry').on(table.expiresAt)],
);

/** Addresses that she confirmed and has since left. What was sent under one while she held it stays hers. */
export const formerAddresses = sqliteTable(
  'former_addresses',
  { personId: personId(), email: text().notNull(), heldUntil: time().notNull() },
  (table) => [
    index('former_addresses_by_person').on(table.personId),
    index('former_addresses_by_email').on(table.email),
  ],
);
