import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { type Framing, PHOTO_LAYOUTS } from '../book';
import { authorId } from './accounts';
import { answerId } from './answers';
import { flag, time } from './columns';

/** Each has its JPEGs in R2, in its answer's folder. */
export const photos = sqliteTable(
  'photos',
  {
    authorId: authorId(),
    /** A hash of the answer's id and the picture, so that an upload sent twice is one photo. */
    id: text().notNull(),
    answerId: answerId(),
    caption: text().notNull(),
    width: integer().notNull(),
    height: integer().notNull(),
    createdAt: time().notNull(),
    layout: text({ enum: PHOTO_LAYOUTS }),
    framing: text({ mode: 'json' }).$type<Framing>(),
    /** It came inside a document, and she has not changed it since. */
    asBrought: flag().notNull().default(false),
  },
  (table) => [primaryKey({ columns: [table.authorId, table.id] }), index('photos_by_answer').on(table.answerId)],
);

/** Photos that belong to no story. */
export const trayPhotos = sqliteTable(
  'tray_photos',
  {
    authorId: authorId(),
    /** A hash of the picture. */
    id: text().notNull(),
    /** The import that brought it, and takes it back. */
    importId: text(),
    caption: text().notNull(),
    width: integer().notNull(),
    height: integer().notNull(),
    inAlbum: flag().notNull(),
    createdAt: time().notNull(),
  },
  (table) => [primaryKey({ columns: [table.authorId, table.id] })],
);
