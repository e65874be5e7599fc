// What a running order is made from, read without the book's text.

import { eq, getTableColumns, sql } from 'drizzle-orm';
import type { SQLiteColumn } from 'drizzle-orm/sqlite-core';
import type { Author } from '../../../schema/accounts';
import { answers } from '../../../schema/tables/answers';
import { arrangements, parts, stories } from '../../../schema/tables/book';
import { books, choices, cuts, edits, places } from '../../../schema/tables/book-decisions';
import { lifeEntries, lifeFacts } from '../../../schema/tables/people';
import { photos } from '../../../schema/tables/photos';
import { questions } from '../../../schema/tables/questions';
import { takes } from '../../../schema/tables/recordings';
import { secondLanguages, translations } from '../../../schema/tables/translations';
import { read, reading } from '../../platform/database';
import type { Services } from '../../platform/services';
import { fingerprintOf } from '../../platform/tokens';
import { voiceOf } from '../fingerprints';

/** Raise this when the same rows would give another running order, so that stored ones are made again. */
const RULES_VERSION = 1;

/** A test holds this list against the tables that making a running order reads. */
export const STAMPED = [
  answers,
  arrangements,
  books,
  choices,
  cuts,
  edits,
  lifeEntries,
  lifeFacts,
  parts,
  photos,
  places,
  questions,
  secondLanguages,
  stories,
  takes,
  translations,
];

/** The long columns. An answer's revision counts the changes to its text, a story's id is a hash of its paragraphs, and the rest are not used. */
const UNREAD: SQLiteColumn[] = [
  answers.text,
  stories.paragraphs,
  takes.shown,
  questions.prompt,
  questions.acknowledgement,
  secondLanguages.doneFor,
  secondLanguages.restsUntil,
  translations.original,
  translations.text,
];

/**
 * A hash of the author and her rows, so no writer has to remember to change it. What she hides and then shows does not
 * bring an old stamp back, since that moves an answer's time or the book's version.
 */
export async function readStamp({ db, config }: Services, author: Author): Promise<string> {
  const queries = STAMPED.map((table) => {
    const columns = Object.values<SQLiteColumn>(getTableColumns(table)).filter(
      (column) => column !== table.authorId && !UNREAD.includes(column),
    );
    return db
      .select({ row: sql<string>`json_array(${sql.join(columns, sql`, `)})`.as('row') })
      .from(table)
      .where(eq(table.authorId, author.id));
  });
  const rows = await read(
    db,
    reading(queries, (found) => found),
  );
  return fingerprintOf([RULES_VERSION, author, voiceOf(config, author), rows], 2);
}
