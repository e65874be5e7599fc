import { sql } from 'drizzle-orm';
import { foreignKey, index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { CUES } from '../commands';
import { authorId } from './accounts';
import { answerId } from './answers';
import { flag, time } from './columns';

/** One stretch of recording. Its sound is in R2. */
export const takes = sqliteTable(
  'takes',
  {
    authorId: authorId(),
    /** Made by the browser, so it is unique only for its author. */
    id: text().notNull(),
    answerId: answerId(),
    startedAt: time().notNull(),
    /** Where its sound ends, whether or not all before that has come. */
    bytes: integer().notNull().default(0),
    /** Counts the pieces received, so that a filled gap changes the recording's ETag. */
    arrivals: integer().notNull().default(0),
    /** Null while the browser owns the answer's text. */
    handedOverBy: text({ enum: ['browser', 'cron'] }),
    /** She pressed Done before there were words: the answer is to be completed when they come. */
    done: flag().notNull().default(false),
    /** When the cron should finish it, if nothing else has. Null once there is nothing left to do. */
    dueAt: time(),
    /** The words that stand for it in the answer, once it is handed over. */
    shown: text().notNull().default(''),
    /** Set in a hands-free sitting, where a phrase may be a command. */
    cue: text({ enum: CUES }),
    /** False until its sound has been cut into phrases, or found not to need it. */
    cut: flag().notNull().default(false),
    /** The helper on whose phone it was made. */
    helperId: text(),
  },
  (table) => [
    primaryKey({ columns: [table.authorId, table.id] }),
    index('takes_by_answer').on(table.answerId, table.startedAt),
    index('takes_due').on(table.dueAt),
    index('takes_uncut').on(table.cut, table.dueAt),
  ],
);

/** What she said between two pauses. Times are milliseconds from the start of the take. */
export const phrases = sqliteTable(
  'phrases',
  {
    authorId: authorId(),
    takeId: text().notNull(),
    start: integer().notNull(),
    end: integer().notNull(),
    failures: integer().notNull().default(0),
    /** The next try. Null once it is written down, or given up on. */
    dueAt: time(),
    /** Until then, one run is transcribing it and no other may. */
    claimedUntil: time(),
    text: text(),
    /** What the model returned, if that is more than `text`. */
    heard: text(),
    /** The provider's status or code. */
    lastError: text(),
  },
  (table) => [
    primaryKey({ columns: [table.authorId, table.takeId, table.start] }),
    foreignKey({ columns: [table.authorId, table.takeId], foreignColumns: [takes.authorId, takes.id] }).onDelete(
      'cascade',
    ),
    index('phrases_due').on(table.dueAt),
    index('phrases_unwritten').on(table.authorId).where(sql`text is null`),
  ],
);
