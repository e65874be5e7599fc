import { index, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { authorId } from './accounts';
import { answerId } from './answers';
import { time } from './columns';

/** An author has a row here while her listening links are on. */
export const listeningConsents = sqliteTable('listening_consents', {
  authorId: authorId().primaryKey(),
  givenAt: time().notNull(),
});

export const listeningTokens = sqliteTable(
  'listening_tokens',
  {
    answerId: answerId().primaryKey(),
    authorId: authorId(),
    /** Not hashed, because every edition prints it again. Null once revoked, so that none is made in its place. */
    token: text().unique(),
  },
  (table) => [index('listening_tokens_by_author').on(table.authorId)],
);
