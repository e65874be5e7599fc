import { index, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { TICKET_SUBJECTS } from '../support';
import { people } from './accounts';
import { time } from './columns';

export const tickets = sqliteTable(
  'tickets',
  {
    id: text().primaryKey(),
    /** Null when a visitor wrote. */
    personId: text().references(() => people.id, { onDelete: 'cascade' }),
    name: text().notNull(),
    email: text().notNull(),
    phone: text().notNull(),
    subject: text({ enum: TICKET_SUBJECTS }).notNull(),
    message: text().notNull(),
    /** The language of the page that she wrote on. */
    locale: text(),
    createdAt: time().notNull(),
  },
  (table) => [index('tickets_by_person').on(table.personId), index('tickets_by_email').on(table.email)],
);

export const ticketReplies = sqliteTable(
  'ticket_replies',
  {
    id: text().primaryKey(),
    ticketId: text()
      .notNull()
      .references(() => tickets.id, { onDelete: 'cascade' }),
    message: text().notNull(),
    createdAt: time().notNull(),
  },
  (table) => [index('ticket_replies_by_ticket').on(table.ticketId)],
);
