import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { QueuedLetter } from '../letter';
import { people } from './accounts';
import { time } from './columns';

export const outbox = sqliteTable(
  'outbox',
  {
    id: text().primaryKey(),
    /** Whom it is to or about, so that it goes when her account goes. */
    personId: text().references(() => people.id, { onDelete: 'cascade' }),
    recipient: text().notNull(),
    /** What sort of letter it is, such as `reset`. Unlike its words, this may be shown to an operator. */
    kind: text().notNull(),
    status: text({ enum: ['waiting', 'sent', 'failed'] }).notNull(),
    attempts: integer().notNull(),
    /** When to try next or, once it is sent or has failed, when that was. */
    dueAt: time().notNull(),
    lastError: text(),
    createdAt: time().notNull(),
    /** Cleared once sent, since it may hold a code, a link or her words. */
    letter: text({ mode: 'json' }).$type<QueuedLetter>(),
  },
  (table) => [
    index('outbox_by_status').on(table.status, table.dueAt),
    index('outbox_by_person').on(table.personId),
    index('outbox_by_recipient').on(table.recipient),
  ],
);
