import { index, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { Paragraph } from '../book';
import { type Mismatch, type Review, SECOND_LANGUAGES } from '../translations';
import { authorId } from './accounts';
import { answerId } from './answers';
import { time } from './columns';

/** The books that are bilingual, and how far the model has come with each. */
export const secondLanguages = sqliteTable('second_languages', {
  authorId: authorId().primaryKey(),
  language: text({ enum: SECOND_LANGUAGES }).notNull(),
  /** The stamp that her book had when there was last nothing to translate. */
  doneFor: text(),
  /** Until then a round is under way, or the model is left alone after a failure. */
  restsUntil: time().notNull(),
  stopped: text().$type<Review['stopped']>(),
});

/** Each is of one wording of one passage, and is printed only beside those very words. A correction is another row. */
export const translations = sqliteTable(
  'translations',
  {
    authorId: authorId(),
    id: text().notNull(),
    /** The first of its sources. */
    answerId: answerId(),
    sources: text({ mode: 'json' }).$type<string[]>().notNull(),
    kind: text().$type<Paragraph['kind']>().notNull(),
    original: text().notNull(),
    /** Without a country. */
    language: text().notNull(),
    text: text().notNull(),
    /** Any of these keeps it out of the book. */
    mismatches: text({ mode: 'json' }).$type<Mismatch[]>().notNull(),
    /** Shared by the passages that were typed together. Null, as is `typedBy`, for the model's. */
    correctionId: text(),
    typedBy: text(),
    createdAt: time().notNull(),
  },
  (table) => [primaryKey({ columns: [table.authorId, table.id] }), index('translations_by_answer').on(table.answerId)],
);
