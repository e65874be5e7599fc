import { integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { VISIBILITIES } from '../answers';
import { IMPORT_KINDS, type StoryChoice } from '../bring';
import { authorId, people } from './accounts';
import { flag, time } from './columns';

/** One file that was brought. Its stories are the answers whose question ids name it. */
export const imports = sqliteTable(
  'imports',
  {
    authorId: authorId(),
    /** A hash of the file, so that the same one twice is one import. */
    id: text().notNull(),
    name: text().notNull(),
    kind: text({ enum: IMPORT_KINDS }).notNull(),
    bytes: integer().notNull(),
    /** The same for files that were added by one press. */
    batch: text().notNull().default(''),
    /** Who may read its stories, to begin with. */
    visibility: text({ enum: VISIBILITIES }).notNull().default('family'),
    /** Null once it is finished. */
    choices: text({ mode: 'json' }).$type<StoryChoice[]>(),
    /** Whether the file itself is in R2, or on its way there. */
    keepsOriginal: flag().notNull(),
    /** Null if she brought it herself. */
    helperId: text().references(() => people.id, { onDelete: 'set null' }),
    helperName: text(),
    createdAt: time().notNull(),
    finishedAt: time(),
  },
  (table) => [primaryKey({ columns: [table.authorId, table.id] })],
);
