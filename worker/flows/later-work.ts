// What has been added to an import since it came in, and would be lost if it were taken back.

import { and, eq, gt, inArray, isNotNull, ne, notExists, notLike, or, type SQL, sql } from 'drizzle-orm';
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core';
import { answers, revisions } from '../../schema/tables/answers';
import { places } from '../../schema/tables/book-decisions';
import { photos } from '../../schema/tables/photos';
import { phrases, takes } from '../../schema/tables/recordings';
import { translations } from '../../schema/tables/translations';
import { voices } from '../../schema/tables/voices';
import type { AnswerRow } from '../answers/answers';
import { selectEdits } from '../book/decisions';
import { broughtBy, type ImportRow } from '../bring/imports';
import { takePrefix } from '../bring/recordings';
import type { TrayRow } from '../photos/tray';
import type { Database } from '../platform/database';

/** For a row of `answers`: its words were typed under a recording that nothing wrote down. */
function isTypedOut(db: Database): SQL | undefined {
  const writtenDown = db
    .select({ start: phrases.start })
    .from(takes)
    .innerJoin(phrases, and(eq(phrases.authorId, takes.authorId), eq(phrases.takeId, takes.id)))
    .where(and(eq(takes.answerId, answers.id), isNotNull(phrases.text)));
  return and(gt(answers.characters, 0), notExists(writtenDown));
}

function selectWorkedOn(db: Database, row: ImportRow) {
  const has = (table: SQLiteTable, answerId: SQLiteColumn, which: SQL): SQL =>
    sql`exists (select 1 from ${table} where ${answerId} = ${answers.id} and ${which})`;
  const isWorkedOn = or(
    ne(answers.visibility, row.visibility),
    has(revisions, revisions.answerId, isNotNull(revisions.keptText)),
    has(takes, takes.answerId, notLike(takes.id, `${takePrefix(row)}%`)),
    has(photos, photos.answerId, eq(photos.asBrought, false)),
    has(places, places.id, sql`coalesce(${places.shape} ->> 'title', ${places.shape} ->> '$.breaks[0]') is not null`),
    has(translations, translations.answerId, isNotNull(translations.correctionId)),
    has(voices, voices.answerId, inArray(voices.state, ['waiting', 'accepted'])),
    row.kind === 'recording' ? isTypedOut(db) : undefined,
  );
  return db
    .select({ id: answers.id })
    .from(answers)
    .where(and(broughtBy(row.authorId, row.id), isWorkedOn))
    .limit(1);
}

export async function holdsLaterWork(
  db: Database,
  row: ImportRow,
  stories: AnswerRow[],
  loose: TrayRow[],
): Promise<boolean> {
  const [workedOn, edits] = await db.batch([selectWorkedOn(db, row), selectEdits(db, row.authorId)]);
  const edited = new Set(edits.flatMap(({ told }) => Object.keys(told)));
  return (
    workedOn.length > 0 ||
    stories.some(({ id }) => edited.has(id)) ||
    // Only a document's pictures come with captions.
    loose.some(({ inAlbum, caption }) => inAlbum || (row.kind === 'photo' && caption !== ''))
  );
}
