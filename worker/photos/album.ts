import { createHash } from 'node:crypto';
import { and, eq, sql } from 'drizzle-orm';
import { type AnswerPhoto, MAX_PHOTOS, TOO_MANY_PHOTOS } from '../../schema/photos';
import { answers } from '../../schema/tables/answers';
import { photos } from '../../schema/tables/photos';
import { asHerself } from '../accounts/actor';
import { selectAnswers } from '../answers/answers';
import type { Database, Statement } from '../platform/database';
import { bookFolder, deleteFiles } from '../platform/files';
import { notFound, Refusal } from '../platform/refusal';
import { rewriteRows } from '../platform/rows';
import type { Services } from '../platform/services';
import { cleanJpeg, type Jpeg } from './jpeg';
import { type PhotoRow, photoKey, requirePhoto, selectPhotos, toAnswerPhoto } from './photos';

/** Typesetters size the small copy by the full one's measurements. Each side may have been rounded by a pixel. */
function sameShape(small: Jpeg, full: Jpeg): boolean {
  return Math.abs(small.width * full.height - small.height * full.width) <= full.width + full.height;
}

/** Safe to repeat: the same picture on the same answer is one photo, and keeps its caption. */
export async function addPhoto(
  { db, files, now }: Services,
  authorId: string,
  answerId: string,
  copies: { small: Uint8Array; full: Uint8Array },
): Promise<AnswerPhoto> {
  const [small, full] = [cleanJpeg(copies.small, 'small'), cleanJpeg(copies.full, 'full')];
  if (!sameShape(small, full)) throw new Refusal('invalid_input', 'A photo’s two copies must have the same shape.');
  const id = createHash('sha256').update(answerId).update(full.bytes).digest('hex').slice(0, 24);
  const itsAnswer = () => selectAnswers(db, asHerself(authorId), eq(answers.id, answerId));
  const itsRow = () => selectPhotos(db, asHerself(authorId), eq(photos.id, id));
  const [[answer], [earlier]] = await db.batch([itsAnswer(), itsRow()]);
  if (!answer) throw notFound('Response');

  // Files first, so that no row ever names a photo that is not there.
  const name = { authorId, answerId, id };
  const [smallKey, fullKey] = [photoKey(name, 'small'), photoKey(name, 'full')];
  await Promise.all([files.put(smallKey, small.bytes), files.put(fullKey, full.bytes)]);
  if (earlier) return toAnswerPhoto(earlier);

  // Counting and adding are one statement, so uploads that arrive together cannot pass the limit.
  const ifThereIsRoom = sql`select ${authorId}, ${id}, ${answerId}, '', ${full.width}, ${full.height}, ${now().getTime()}
    from ${answers} where ${answers.id} = ${answerId}
    and (select count(*) from ${photos} where ${photos.authorId} = ${authorId}) < ${MAX_PHOTOS}`;
  const [, [added], [stillThere]] = await db.batch([
    db.insert(photos).select(ifThereIsRoom).onConflictDoNothing(),
    itsRow(),
    itsAnswer(),
  ]);
  if (added) return toAnswerPhoto(added);
  await files.delete([smallKey, fullKey]);
  throw stillThere ? new Refusal('too_large', TOO_MANY_PHOTOS) : notFound('Response');
}

export async function captionPhoto(
  { db }: Services,
  authorId: string,
  id: string,
  caption: string,
): Promise<AnswerPhoto> {
  const [row] = await db
    .update(photos)
    .set({ caption })
    .where(and(eq(photos.authorId, authorId), eq(photos.id, id)))
    .returning();
  if (!row) throw notFound('Photo');
  return toAnswerPhoto(row);
}

export async function removePhoto(services: Services, authorId: string, id: string): Promise<void> {
  const { db, files } = services;
  const photo = await requirePhoto(db, asHerself(authorId), id);
  // Files first: if R2 fails, the photo is still listed and she can ask again.
  await deleteFiles(files, bookFolder(authorId));
  await files.delete([photoKey(photo, 'small'), photoKey(photo, 'full')]);
  await db.delete(photos).where(and(eq(photos.authorId, authorId), eq(photos.id, id)));
}

export function respellCaptions(db: Database, authorId: string, old: PhotoRow[], corrected: PhotoRow[]): Statement[] {
  return rewriteRows(db, photos, authorId, ['caption', 'id'], old, corrected);
}
