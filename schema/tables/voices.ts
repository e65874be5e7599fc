import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { VOICE_STATES } from '../other-voices';
import { authorId, personId } from './accounts';
import { answers } from './answers';
import { time } from './columns';

/** Relatives' recollections. Nothing that she has read and accepted can change: other words are another row. */
export const voices = sqliteTable(
  'voices',
  {
    /** Made from who sent it and what it holds. */
    id: text().primaryKey(),
    authorId: authorId(),
    personId: personId(),
    /** As it was when they sent it. */
    name: text().notNull(),
    /** Null if it is on the author. */
    answerId: text().references(() => answers.id, { onDelete: 'cascade' }),
    text: text().notNull(),
    /** The length of its sound. */
    bytes: integer().notNull(),
    state: text({ enum: VOICE_STATES }).notNull(),
    /** For its listening link. Not hashed, because every edition prints it again. */
    token: text().notNull().unique(),
    createdAt: time().notNull(),
  },
  (table) => [
    index('voices_by_author').on(table.authorId, table.createdAt),
    index('voices_by_person').on(table.personId),
    index('voices_by_answer').on(table.answerId),
  ],
);
