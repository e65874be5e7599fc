import { and, asc, eq, exists, type SQL, sql } from 'drizzle-orm';
import type { Photo, PhotoSize, PhotoSource } from '../../schema/book';
import type { AnswerPhoto } from '../../schema/photos';
import { answers } from '../../schema/tables/answers';
import { photos, trayPhotos } from '../../schema/tables/photos';
import { asBook, outOfSight, type Viewer } from '../accounts/actor';
import { visibleTo } from '../answers/answers';
import { answerFolder } from '../answers/folder';
import type { Database } from '../platform/database';
import { notFound } from '../platform/refusal';
import type { Services } from '../platform/services';
import { readTrayCopy, selectTray, type TrayRow } from './tray';

export type PhotoRow = typeof photos.$inferSelect;

export function toPhoto({ id, caption, width, height, layout, framing }: PhotoRow): Photo {
  return { id, caption, width, height, ...(layout && { layout }), ...(framing && { framing }) };
}

export function toAnswerPhoto(row: PhotoRow): AnswerPhoto {
  return { ...toPhoto(row), answerId: row.answerId };
}

/** In the order she added them. */
export function selectPhotos(db: Database, viewer: Viewer, which?: SQL) {
  const itsAnswer = db
    .select({ id: answers.id })
    .from(answers)
    .where(and(eq(answers.id, photos.answerId), visibleTo(viewer)));
  return db
    .select()
    .from(photos)
    .where(and(eq(photos.authorId, viewer.authorId), exists(itsAnswer), which))
    .orderBy(asc(photos.createdAt), sql`rowid`);
}

/** The `original` is the full copy as it was before she turned or cropped it. */
export type Copy = PhotoSize | 'original';

export function photoKey(photo: Pick<PhotoRow, 'authorId' | 'answerId' | 'id'>, size: Copy): string {
  return `${answerFolder(photo.authorId, photo.answerId)}photos/${photo.id}-${size}.jpg`;
}

/** The full copy stands in for a medium one or an original that was never stored. */
export async function readCopy(files: R2Bucket, row: PhotoRow, size: Copy): Promise<R2ObjectBody | null> {
  const file = await files.get(photoKey(row, size));
  return file ?? (size === 'medium' || size === 'original' ? files.get(photoKey(row, 'full')) : null);
}

/** One query serves a whole book, however many photos it has. */
export function photoSource({ db, files }: Services, authorId: string): PhotoSource {
  let rows: Promise<[PhotoRow[], TrayRow[]]> | undefined;
  return async (id, size) => {
    rows ??= db.batch([selectPhotos(db, asBook(authorId)), selectTray(db, asBook(authorId))]);
    const [ofStories, album] = await rows;
    const [row, loose] = [ofStories.find((one) => one.id === id), album.find((one) => one.id === id)];
    const file = row ? await readCopy(files, row, size) : loose && (await readTrayCopy(files, loose, size));
    return file ? new Uint8Array(await file.arrayBuffer()) : null;
  };
}

export async function requirePhoto(db: Database, viewer: Viewer, id: string): Promise<PhotoRow> {
  const [row] = await selectPhotos(db, viewer, eq(photos.id, id));
  if (!row) throw outOfSight(viewer, 'Photo');
  return row;
}

export async function servePhoto({ db, files }: Services, viewer: Viewer, id: string, size: Copy): Promise<Response> {
  // What she has cropped away is for her alone.
  const copy = size === 'original' && viewer.role !== 'author' ? 'full' : size;
  const [[row], [loose]] = await db.batch([
    selectPhotos(db, viewer, eq(photos.id, id)),
    selectTray(db, viewer, eq(trayPhotos.id, id)),
  ]);
  if (!row && !loose) throw outOfSight(viewer, 'Photo');
  const file = row
    ? await readCopy(files, row, copy)
    : loose && (await readTrayCopy(files, loose, copy === 'original' ? 'full' : copy));
  if (!file) throw notFound('Photo');
  return new Response(file.body, { headers: { 'content-type': 'image/jpeg' } });
}
