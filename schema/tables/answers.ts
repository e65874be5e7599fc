import { sql } from 'drizzle-orm';
import { check, index, integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { ANSWER_STATUSES, MANNERS, QUESTION_ORIGINS, VISIBILITIES } from '../answers';
import { ANSWERS_PER_STAGE, STAGE_IDS } from '../stages';
import { authorId } from './accounts';
import { time } from './columns';

export const answers = sqliteTable(
  'answers',
  {
    id: text().primaryKey(),
    authorId: authorId(),
    questionId: text().notNull(),
    stageId: text({ enum: STAGE_IDS }).notNull(),
    origin: text({ enum: QUESTION_ORIGINS }).notNull(),
    questionText: text().notNull(),
    questionOrder: integer().notNull(),
    status: text({ enum: ANSWER_STATUSES }).notNull(),
    visibility: text({ enum: VISIBILITIES }).notNull().default('family'),
    revision: integer().notNull(),
    characters: integer().notNull(),
    seconds: integer().notNull(),
    createdAt: time().notNull(),
    updatedAt: time().notNull(),
    completedAt: time(),
    // After the rest, so that SQLite reads the other columns without walking through a long text.
    text: text().notNull(),
    /** When its story happened, if it says: a year, or her age. */
    happened: integer(),
    manner: text({ enum: MANNERS }),
    /** The helper who began or brought it, until she adds to it herself. No foreign key: it outlives their account. */
    helperId: text(),
    /** What it was told in. Null, before it has words and in older answers, means her language as it now is. */
    language: text(),
  },
  (table) => [
    uniqueIndex('answers_by_question').on(table.authorId, table.questionId),
    index('answers_private').on(table.authorId).where(sql`visibility = 'private'`),
    // Holds all that a stage's tally reads.
    index('answers_by_stage').on(
      table.authorId,
      table.stageId,
      table.completedAt,
      table.origin,
      table.characters,
      table.questionId,
    ),
  ],
);

export const answerId = () =>
  text()
    .notNull()
    .references(() => answers.id, { onDelete: 'cascade' });

/** One row for each write to an answer. Those that keep no words are swept away after a week. */
export const revisions = sqliteTable(
  'revisions',
  {
    authorId: authorId(),
    answerId: answerId(),
    writeId: text().notNull(),
    /** The revision it made, or null if it was refused as a conflict. */
    revision: integer(),
    /** The words that would otherwise be gone: those it replaced or, in a conflict, its own. */
    keptText: text(),
    createdAt: time().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.authorId, table.answerId, table.writeId] }),
    // Of two writes that read the same revision, this lets one through.
    uniqueIndex('revisions_in_order').on(table.answerId, table.revision),
    index('revisions_to_sweep').on(table.createdAt).where(sql`kept_text is null`),
  ],
);

/** A stage's totals, counted afresh in the same batch as each change to its answers. */
export const tallies = sqliteTable(
  'tallies',
  {
    authorId: authorId(),
    stageId: text({ enum: STAGE_IDS }).notNull(),
    /** Complete answers, not counting those to the family's questions or brought from files. */
    completed: integer().notNull(),
    characters: integer().notNull(),
    updatedAt: time().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.authorId, table.stageId] }),
    // Rolls back a 51st answer even when two arrive at once.
    check('stage_not_overfull', sql.raw(`completed <= ${ANSWERS_PER_STAGE}`)),
  ],
);
