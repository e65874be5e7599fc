import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { Learned, LifeEntry } from '../life';
import type { WayBack } from '../names';
import { authorId } from './accounts';
import { answerId } from './answers';
import { time } from './columns';

/** A correction has a row for each answer it changed, and nothing else, so it is deleted along with them. */
export const corrections = sqliteTable(
  'corrections',
  {
    authorId: authorId(),
    id: text().notNull(),
    answerId: answerId(),
    from: text().notNull(),
    to: text().notNull(),
    places: integer().notNull(),
    createdAt: time().notNull(),
    wayBack: text({ mode: 'json' }).$type<WayBack>().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.authorId, table.id, table.answerId] }),
    index('corrections_by_answer').on(table.answerId),
  ],
);

/** The part of a correction that is in no answer: her titles, captions, ruled-out list and own edits. */
export const relabelings = sqliteTable(
  'relabelings',
  {
    authorId: authorId(),
    id: text().notNull(),
    from: text().notNull(),
    to: text().notNull(),
    places: integer().notNull(),
    createdAt: time().notNull(),
    wayBack: text({ mode: 'json' }).$type<WayBack>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.authorId, table.id] })],
);

/** The few names that transcription is told of, best first. Each goes with an answer that says it. */
export const nameHints = sqliteTable(
  'name_hints',
  { authorId: authorId(), rank: integer().notNull(), answerId: answerId(), name: text().notNull() },
  (table) => [primaryKey({ columns: [table.authorId, table.rank] }), index('name_hints_by_answer').on(table.answerId)],
);

/** What each answer tells of her life, by the answer's id. One row, so that it costs the same to read on the last day as the first. */
export const lifeFacts = sqliteTable('life_facts', {
  authorId: authorId().primaryKey(),
  facts: text({ mode: 'json' }).$type<Record<string, Learned>>().notNull(),
});

/** Her own corrections and additions to that. */
export const lifeEntries = sqliteTable(
  'life_entries',
  { authorId: authorId(), id: text().notNull(), entry: text({ mode: 'json' }).$type<LifeEntry>().notNull() },
  (table) => [primaryKey({ columns: [table.authorId, table.id] })],
);
