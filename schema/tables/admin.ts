import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { ACTIONS } from '../admin';
import { people } from './accounts';
import { time } from './columns';

/** What operators have done. It holds no name, address, token or whole code. */
export const actions = sqliteTable(
  'actions',
  {
    id: integer().primaryKey(),
    action: text({ enum: ACTIONS }).notNull(),
    /** The subject when that is a person, so that erasing her leaves the deed without the name. */
    personId: text().references(() => people.id, { onDelete: 'set null' }),
    /** Any other subject. */
    subjectId: text(),
    detail: text(),
    createdAt: time().notNull(),
  },
  (table) => [index('actions_by_person').on(table.personId)],
);
