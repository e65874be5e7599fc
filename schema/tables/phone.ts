import { sql } from 'drizzle-orm';
import { index, integer, primaryKey, real, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { CALL_OUTCOMES } from '../phone';
import { STAGE_IDS } from '../stages';
import { authorId, authors } from './accounts';
import { answers } from './answers';
import { flag, time } from './columns';

export const phoneLines = sqliteTable(
  'phone_lines',
  {
    authorId: authorId().primaryKey(),
    /** Her profile's number in E.164, as of when it was last used, by which a caller is found. */
    number: text(),
    /** The number on which she pressed 1, and when. */
    agreedNumber: text(),
    agreedAt: time(),
    days: text({ mode: 'json' }).$type<number[]>().notNull().default([]),
    hour: integer().notNull().default(10),
    stoppedAt: time(),
    /** In a row. */
    missed: integer().notNull().default(0),
    pinHash: text(),
    /** When to look at her schedule next. Null if there is none, or it is paused. */
    dueAt: time(),
  },
  (table) => [index('phone_lines_by_number').on(table.number), index('phone_lines_due').on(table.dueAt)],
);

/** A call outlasts her account, without her number: its minutes still count, and Twilio may still hold its sound. */
export const calls = sqliteTable(
  'calls',
  {
    id: text().primaryKey(),
    authorId: text().references(() => authors.id, { onDelete: 'set null' }),
    sid: text().unique(),
    dialled: flag().notNull(),
    /** Her date, for a scheduled call, so that no day has two. */
    day: text(),
    outcome: text({ enum: CALL_OUTCOMES }).notNull(),
    /** Someone has pressed 1. */
    began: flag().notNull().default(false),
    /** We dialled, or the caller gave her PIN. */
    trusted: flag().notNull(),
    /** What it may last while it is open, and then what it did. */
    minutes: integer().notNull(),
    seconds: integer().notNull().default(0),
    /** In dollars, once Twilio has said. */
    price: real(),
    failure: text(),
    /** When to ask Twilio about it, in case a callback was lost. */
    dueAt: time(),
    createdAt: time().notNull(),
  },
  (table) => [
    uniqueIndex('calls_by_day').on(table.authorId, table.day),
    uniqueIndex('calls_open').on(table.authorId).where(sql`outcome = 'open'`),
    index('calls_by_time').on(table.createdAt),
    index('calls_due').on(table.dueAt),
  ],
);

/** One time that we listened. It holds none of her words. */
export const callTurns = sqliteTable(
  'call_turns',
  {
    callId: text()
      .notNull()
      .references(() => calls.id, { onDelete: 'cascade' }),
    number: integer().notNull(),
    /** The number of the turn at which its answer began. */
    story: integer().notNull(),
    /** Whether it came after "Is there more?". */
    more: flag().notNull(),
    questionId: text().notNull(),
    stageId: text({ enum: STAGE_IDS }).notNull(),
    recordingSid: text().unique(),
    /** `filed` is in R2 and with its answer. `done` is deleted at Twilio too. */
    state: text({ enum: ['asked', 'recorded', 'filed', 'done'] }).notNull(),
    answerId: text().references(() => answers.id, { onDelete: 'set null' }),
    /** Its answer waits to be accepted. */
    held: flag().notNull(),
    failures: integer().notNull().default(0),
    dueAt: time(),
    claimedUntil: time(),
    askedAt: time().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.callId, table.number] }),
    index('call_turns_due').on(table.dueAt),
    index('call_turns_by_answer').on(table.answerId),
  ],
);
