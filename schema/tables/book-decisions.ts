import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { ChapterId, Paragraph } from '../book';
import type { Act, Choices, Doubt, Edit, StoryShape } from '../editing';
import { authorId } from './accounts';
import { answerId } from './answers';
import { flag, time } from './columns';

// What she has decided about her book. None of it is derived, so no rewrite or change of privacy touches it.

/** Counts the changes to an author's rows here. Of two that read the same count, only one is written. */
export const books = sqliteTable('books', { authorId: authorId().primaryKey(), version: integer().notNull() });

export const edits = sqliteTable(
  'edits',
  {
    authorId: authorId(),
    id: text().notNull(),
    storyId: text(),
    leadIn: text(),
    doubts: text({ mode: 'json' }).$type<Doubt[]>().notNull(),
    told: text({ mode: 'json' }).$type<Edit['told']>().notNull(),
    paragraphs: text({ mode: 'json' }).$type<Paragraph[]>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.authorId, table.id] })],
);

export const cuts = sqliteTable(
  'cuts',
  {
    authorId: authorId(),
    id: text().notNull(),
    answerId: answerId(),
    words: text().notNull(),
    gone: text().notNull(),
    /** Its recording still holds the words, so its listening code does not play. */
    pausesCode: flag().notNull(),
    createdAt: time().notNull(),
  },
  (table) => [primaryKey({ columns: [table.authorId, table.id] }), index('cuts_by_answer').on(table.answerId)],
);

export const places = sqliteTable(
  'places',
  {
    authorId: authorId(),
    /** Its answer's. */
    id: answerId().primaryKey(),
    /** Null, as is the position, until she arranges its chapter. */
    stageId: text().$type<ChapterId>(),
    position: integer(),
    leftOut: flag().notNull(),
    shape: text({ mode: 'json' }).$type<StoryShape>(),
  },
  (table) => [index('places_by_author').on(table.authorId)],
);

export const choices = sqliteTable(
  'choices',
  { authorId: authorId(), id: text().$type<keyof Choices>().notNull(), value: text().notNull() },
  (table) => [primaryKey({ columns: [table.authorId, table.id] })],
);

/** The latest acts, so that she can see them and undo them. */
export const changes = sqliteTable(
  'changes',
  {
    authorId: authorId(),
    id: text().notNull(),
    /** The book's version that it made. */
    version: integer().notNull(),
    /** Her steward's name, or null for herself. */
    by: text(),
    /** The answers of its story. It is hidden and erased with any of them. */
    sources: text({ mode: 'json' }).$type<string[]>().notNull(),
    undone: flag().notNull(),
    createdAt: time().notNull(),
    act: text({ mode: 'json' }).$type<Act>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.authorId, table.id] })],
);
