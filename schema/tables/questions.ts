import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { QUESTION_ORIGINS } from '../answers';
import { STAGE_IDS } from '../stages';
import { THEMES } from '../themes';
import { authorId } from './accounts';
import { flag, time } from './columns';

/** The questions put to one author. A bank question gets a row only once the interviewer asks it or she skips it. */
export const questions = sqliteTable(
  'questions',
  {
    authorId: authorId(),
    id: text().notNull(),
    stageId: text({ enum: STAGE_IDS }).notNull(),
    origin: text({ enum: QUESTION_ORIGINS }).notNull(),
    text: text().notNull(),
    prompt: text().notNull(),
    order: integer().notNull(),
    theme: text({ enum: THEMES }),
    /** The person, place or event that a follow-up asks about. */
    subject: text(),
    /** The ids of the answers it was drawn from. It is withdrawn with any of them. */
    sources: text({ mode: 'json' }).$type<string[]>().notNull(),
    askedAt: time().notNull(),
    skippedAt: time(),
    acknowledgement: text(),
    /** It asks whether she wants to go on with its source. */
    sensitive: flag().notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.authorId, table.id] }),
    index('questions_by_stage').on(table.authorId, table.stageId),
    index('questions_by_origin').on(table.authorId, table.origin, table.askedAt),
  ],
);
