import { sql } from 'drizzle-orm';
import { integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { type ChapterId, type Paragraph, TONES, WRITING_STYLES } from '../book';
import type { Arrangement } from '../editing';
import { authorId } from './accounts';
import { time } from './columns';

/** Written stories. Editions share them, so withdrawing one takes it out of every edition. */
export const stories = sqliteTable(
  'stories',
  {
    authorId: authorId(),
    /** A hash of its paragraphs: writing the same story again stores nothing new. */
    id: text().notNull(),
    /** The ids of the answers it came from. */
    sources: text({ mode: 'json' }).$type<string[]>().notNull(),
    createdAt: time().notNull(),
    paragraphs: text({ mode: 'json' }).$type<Paragraph[]>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.authorId, table.id] })],
);

/** By answer. */
export type Revisions = Record<string, number>;

/** What the writer made of a run of answers, kept so that it is written again only when they change. */
export const parts = sqliteTable(
  'parts',
  {
    authorId: authorId(),
    /** A hash of the answers as they stood. */
    fingerprint: text().notNull(),
    /** The writer, tone, person and language it was written in; or that it is a restored story or a title. */
    voice: text().notNull(),
    storyIds: text({ mode: 'json' }).$type<string[]>().notNull(),
    sources: text({ mode: 'json' }).$type<string[]>().notNull(),
    createdAt: time().notNull(),
    /** Each story stands for as long as its own answers are at these. Null in what the first release stored. */
    revisions: text({ mode: 'json' }).$type<Revisions>(),
  },
  (table) => [primaryKey({ columns: [table.authorId, table.fingerprint, table.voice] })],
);

export interface ChapterOutline {
  stageId: ChapterId;
  /** Whether the first of its stories is the title that the model gave it. */
  titled: boolean;
  storyIds: string[];
  /** Those of them that she had edited. */
  edited?: string[];
}

export interface WritingFailure {
  stageIds: ChapterId[];
  /** For the operator. It never quotes the provider, which may quote her. */
  reason: string;
}

export const editions = sqliteTable(
  'editions',
  {
    authorId: authorId(),
    number: integer().notNull(),
    kind: text({ enum: ['written', 'kept'] })
      .notNull()
      .default('written'),
    status: text({ enum: ['writing', 'ready', 'failed'] }).notNull(),
    tone: text({ enum: TONES }).notNull(),
    writingStyle: text({ enum: WRITING_STYLES }).notNull(),
    /** A hash of its voice and all its answers: while hers is the same, there is nothing new to write. */
    fingerprint: text(),
    chapters: text({ mode: 'json' }).$type<ChapterOutline[]>().notNull(),
    arrangement: text({ mode: 'json' }).$type<Arrangement>(),
    chaptersDone: integer().notNull(),
    chaptersTotal: integer().notNull(),
    createdAt: time().notNull(),
    /** Each step moves this on, so an old time on an unfinished edition means that it has stalled. */
    updatedAt: time().notNull(),
    revisions: text({ mode: 'json' }).$type<Revisions>(),
    /** The edition whose restoring had this one kept. */
    keptBefore: integer(),
    failure: text({ mode: 'json' }).$type<WritingFailure>(),
  },
  (table) => [
    primaryKey({ columns: [table.authorId, table.number] }),
    uniqueIndex('editions_being_written').on(table.authorId).where(sql`status = 'writing'`),
  ],
);

/** The first release's. An author's row is moved into `places` and `choices` when her book is next read. */
export const arrangements = sqliteTable('arrangements', {
  authorId: authorId().primaryKey(),
  arrangement: text({ mode: 'json' }).$type<Arrangement>().notNull(),
});
