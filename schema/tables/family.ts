import { index, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import { HELPS } from '../family';
import { authorId, people, personId } from './accounts';
import { answers } from './answers';
import { flag, time } from './columns';

/** The people she has invited. Removing one deletes the row, and every request looks for it. */
export const members = sqliteTable(
  'members',
  {
    id: text().primaryKey(),
    authorId: authorId(),
    /** As she calls them. */
    name: text().notNull(),
    email: text().notNull(),
    /** Null until the invitation is accepted. */
    personId: text().references(() => people.id, { onDelete: 'cascade' }),
    invitationHash: text().unique(),
    invitedAt: time().notNull(),
    /** Chosen for their invitation, and kept for the next. Null is her own. */
    locale: text(),
    steward: flag().notNull().default(false),
    helper: flag().notNull().default(false),
    /** She lets them buy printed copies. */
    mayOrder: flag().notNull().default(false),
    /** Null when they want no digest. */
    digestDueAt: time(),
    /** Stories told after this are new to them. */
    toldThrough: time().notNull(),
    /** It can only stop the digest, so it is kept as it is and serves every one. */
    stopToken: text().notNull().unique(),
  },
  (table) => [
    uniqueIndex('members_by_author').on(table.authorId, table.email),
    index('members_by_person').on(table.personId),
    index('members_by_email').on(table.email),
    index('members_by_digest').on(table.digestDueAt),
  ],
);

/** What members have written to her. */
export const messages = sqliteTable(
  'messages',
  {
    authorId: authorId(),
    /** A question's is also its id in `questions`. */
    id: text().notNull(),
    kind: text({ enum: ['note', 'question', 'spelling'] }).notNull(),
    personId: personId(),
    name: text().notNull(),
    /** The story that a note is on. */
    answerId: text().references(() => answers.id, { onDelete: 'cascade' }),
    /** The note, the question, or the spelling that is suggested. */
    text: text().notNull(),
    /** The spelling that it would replace. */
    written: text(),
    createdAt: time().notNull(),
    read: flag().notNull().default(false),
    /** Hers, to a note. */
    reply: text(),
    /** What she did with a spelling. */
    outcome: text({ enum: ['used', 'declined'] }),
  },
  (table) => [
    primaryKey({ columns: [table.authorId, table.id] }),
    index('messages_by_person').on(table.personId),
    index('messages_by_answer').on(table.answerId),
  ],
);

export const stewardActions = sqliteTable(
  'steward_actions',
  {
    authorId: authorId(),
    name: text().notNull(),
    action: text().notNull(),
    createdAt: time().notNull(),
    /** In `changes`, for as long as that keeps it. */
    changeId: text(),
    /** Null for a steward's. */
    helped: text({ enum: HELPS }),
    /** The answer or the correction by which a helper's deed is undone. */
    subjectId: text(),
  },
  (table) => [
    index('steward_actions_by_author').on(table.authorId, table.createdAt),
    // A story is saved every few seconds, and listed once.
    uniqueIndex('steward_actions_by_subject').on(table.authorId, table.subjectId, table.helped),
  ],
);
