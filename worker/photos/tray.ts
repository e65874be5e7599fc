// Photos that belong to no story: waiting in her tray, or standing in the book's album.

import { and, asc, eq, type SQL, sql } from 'drizzle-orm';
import { m } from '#messages';
import type { Photo, PhotoSize } from '../../schema/book';
import { MAX_PHOTOS, MAX_TRAY_PHOTOS, type TrayPhoto, tooManyPhotos } from '../../schema/photos';
import { photos, trayPhotos } from '../../schema/tables/photos';
import type { Viewer } from '../accounts/actor';
import type { Database } from '../platform/database';
import { authorFolder, bookFolder, deleteFiles } from '../platform/files';
import { notFound, Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { idFrom } from '../platform/tokens';
import { type Copies, cleaned } from './copies';

export type TrayRow = typeof trayPhotos.$inferSelect;
type TrayName = Pick<TrayRow, 'authorId' | 'id'>;

const folderOf = ({ authorId, id }: TrayName): string => `${authorFolder(authorId)}tray/${id}/`;
const isPhoto = ({ authorId, id }: TrayName): SQL | undefined =>
  and(eq(trayPhotos.authorId, authorId), eq(trayPhotos.id, id));

export function toTrayPhoto({ id, caption, width, height, inAlbum }: TrayRow): TrayPhoto {
  return { id, caption, width, height, inAlbum };
}

/** The album is part of her book. The rest of the tray is for her alone. */
export function selectTray(db: Database, { authorId, role }: Viewer, which?: SQL) {
  const ofOthers = role === 'steward' ? eq(trayPhotos.inAlbum, true) : sql`false`;
  return db
    .select()
    .from(trayPhotos)
    .where(and(eq(trayPhotos.authorId, authorId), role === 'author' ? undefined : ofOthers, which))
    .orderBy(asc(trayPhotos.createdAt), sql`rowid`);
}

export function toAlbumPhoto({ id, caption, width, height }: TrayRow): Photo {
  return { id, caption, width, height };
}

export async function requireInTray(db: Database, viewer: Viewer, id: string): Promise<TrayRow> {
  const [row] = await selectTray(db, viewer, eq(trayPhotos.id, id));
  if (!row) throw notFound('Photo');
  return row;
}

/** The full copy stands in for a medium one that was never stored. */
export async function readTrayCopy(files: R2Bucket, name: TrayName, size: PhotoSize): Promise<R2ObjectBody | null> {
  return (await files.get(`${folderOf(name)}${size}.jpg`)) ?? files.get(`${folderOf(name)}full.jpg`);
}

/** Safe to repeat: the same picture is one photo. */
export async function addToTray(
  { db, files, now }: Services,
  authorId: string,
  given: Copies,
  { caption = '', importId = null }: { caption?: string; importId?: string | null } = {},
): Promise<TrayPhoto> {
  const copies = cleaned(given);
  const { bytes, width, height } = copies.full;
  const name = { authorId, id: idFrom(bytes) };
  // Files first, so that no row ever names a photo that is not there.
  await Promise.all(
    Object.entries(copies).map(([size, copy]) => files.put(`${folderOf(name)}${size}.jpg`, copy.bytes)),
  );
  const ifThereIsRoom = sql`select ${authorId}, ${name.id}, ${importId}, ${caption}, ${width}, ${height}, 0, ${now().getTime()}
    where (select count(*) from ${trayPhotos} where ${trayPhotos.authorId} = ${authorId}) < ${MAX_TRAY_PHOTOS}`;
  const [, [added]] = await db.batch([
    db.insert(trayPhotos).select(ifThereIsRoom).onConflictDoNothing(),
    db.select().from(trayPhotos).where(isPhoto(name)),
  ]);
  if (added) return toTrayPhoto(added);
  await deleteFiles(files, folderOf(name));
  throw new Refusal('too_large', m.refused_tray_full({ maxTrayPhotos: MAX_TRAY_PHOTOS }));
}

/** How many photos her book holds, on stories and in the album. */
export function photosInBook(authorId: string): SQL {
  return sql`((select count(*) from ${photos} where ${photos.authorId} = ${authorId})
    + (select count(*) from ${trayPhotos} as album where album.author_id = ${authorId} and album.in_album))`;
}

export async function changeInTray(
  { db, files }: Services,
  row: TrayRow,
  change: Partial<Pick<TrayRow, 'caption' | 'inAlbum'>>,
): Promise<TrayPhoto> {
  const fits = change.inAlbum && !row.inAlbum ? sql`${photosInBook(row.authorId)} < ${MAX_PHOTOS}` : undefined;
  const [changed] = await db
    .update(trayPhotos)
    .set(change)
    .where(and(isPhoto(row), fits))
    .returning();
  if (!changed) throw fits ? new Refusal('too_large', tooManyPhotos()) : notFound('Photo');
  if (row.inAlbum && !changed.inAlbum) await deleteFiles(files, bookFolder(row.authorId));
  return toTrayPhoto(changed);
}

export async function removeFromTray({ db, files }: Services, row: TrayRow): Promise<void> {
  // Files first: if R2 fails, the photo is still listed and she can ask again.
  if (row.inAlbum) await deleteFiles(files, bookFolder(row.authorId));
  await deleteFiles(files, folderOf(row));
  await db.delete(trayPhotos).where(isPhoto(row));
}
