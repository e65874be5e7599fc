import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { MENTION_KINDS, MENTION_TONES } from '../mentions';
import { authorId } from './accounts';
import { answerId } from './answers';
import { time } from './columns';

/** The people, places and events in an answer that the interviewer may come back to, or must be careful of. */
export const mentions = sqliteTable(
  'mentions',
  {
    authorId: authorId(),
    answerId: answerId(),
    subject: text().notNull(),
    label: text().notNull(),
    relation: text(),
    kind: text({ enum: MENTION_KINDS }).notNull(),
    tone: text({ enum: MENTION_TONES }).notNull(),
    weight: integer().notNull(),
    /** The answer's revision when it was read. A mention from an older one is not used. */
    revision: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.answerId, table.subject] }),
    index('mentions_by_weight').on(table.authorId, table.tone, table.weight),
  ],
);

/** The interviewer's place in one author's life. One row, so that reading it costs the same on the last day as the first. */
export const interviews = sqliteTable('interviews', {
  authorId: authorId().primaryKey(),
  /** Answers changed after this have not been read for mentions. */
  heardThrough: time().notNull(),
  /** Short hashes of the subjects and phrasings used, between spaces. They outlive a withdrawn question; her words do not. */
  used: text().notNull(),
  /** How many questions have been put. Of two requests that read the same count, only one may put the next. */
  turn: integer().notNull().default(0),
});

export interface Fact {
  /** A person, place or event, in her own words. */
  name: string;
  note: string;
}

/** What a model noted from one answer, in any language. A row without facts says that the answer has been read. */
export const recollections = sqliteTable(
  'recollections',
  {
    authorId: authorId(),
    answerId: answerId().primaryKey(),
    revision: integer().notNull(),
    facts: text({ mode: 'json' }).$type<Fact[]>().notNull(),
  },
  (table) => [index('recollections_by_author').on(table.authorId)],
);

/** What she has told us not to ask about. It stays until she removes it, whatever becomes of her answers. */
export const avoidedTopics = sqliteTable(
  'avoided_topics',
  {
    authorId: authorId(),
    id: text().notNull(),
    kind: text({ enum: ['theme', 'subject', 'question'] }).notNull(),
    /** A theme, a name or topic in words, or a question's id. */
    value: text().notNull(),
    label: text().notNull(),
    createdAt: time().notNull(),
  },
  (table) => [primaryKey({ columns: [table.authorId, table.id] })],
);
