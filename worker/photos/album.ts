import { and, eq, sql } from 'drizzle-orm';
import type { Framing } from '../../schema/book';
import { type AnswerPhoto, MAX_PHOTOS, tooManyPhotos } from '../../schema/photos';
import { answers } from '../../schema/tables/answers';
import { photos } from '../../schema/tables/photos';
import { asHerself } from '../accounts/actor';
import { selectAnswers } from '../answers/answers';
import type { Database, Statement } from '../platform/database';
import { bookFolder, deleteFiles } from '../platform/files';
import { notFound, Refusal } from '../platform/refusal';
import { rewriteRows } from '../platform/rows';
import type { Services } from '../platform/services';
import { idFrom } from '../platform/tokens';
import { type Cleaned, type Copies, cleaned } from './copies';
import { type Copy, type PhotoRow, photoKey, readCopy, requirePhoto, selectPhotos, toAnswerPhoto } from './photos';
import { photosInBook } from './tray';

async function keepCopies(files: R2Bucket, name: Parameters<typeof photoKey>[0], copies: Cleaned): Promise<void> {
  await Promise.all(Object.entries(copies).map(([size, { bytes }]) => files.put(photoKey(name, size as Copy), bytes)));
}

const keysOf = (name: Parameters<typeof photoKey>[0]): string[] =>
  (['small', 'medium', 'full', 'original'] as const).map((size) => photoKey(name, size));

/** Safe to repeat: the same picture on the same answer is one photo, and keeps its caption. */
export async function addPhoto(
  { db, files, now }: Services,
  authorId: string,
  answerId: string,
  given: Copies,
): Promise<AnswerPhoto> {
  const copies = cleaned(given);
  const { full } = copies;
  const id = idFrom(answerId, full.bytes);
  const itsAnswer = () => selectAnswers(db, asHerself(authorId), eq(answers.id, answerId));
  const itsRow = () => selectPhotos(db, asHerself(authorId), eq(photos.id, id));
  const [[answer], [earlier]] = await db.batch([itsAnswer(), itsRow()]);
  if (!answer) throw notFound('Response');

  // Files first, so that no row ever names a photo that is not there.
  const name = { authorId, answerId, id };
  if (!earlier?.framing) await keepCopies(files, name, copies);
  if (earlier) return toAnswerPhoto(earlier);

  // Counting and adding are one statement, so uploads that arrive together cannot pass the limit.
  const ifThereIsRoom = sql`select ${authorId}, ${id}, ${answerId}, '', ${full.width}, ${full.height}, ${now().getTime()}, null, null, 0
    from ${answers} where ${answers.id} = ${answerId}
    and ${photosInBook(authorId)} < ${MAX_PHOTOS}`;
  const [, [added], [stillThere]] = await db.batch([
    db.insert(photos).select(ifThereIsRoom).onConflictDoNothing(),
    itsRow(),
    itsAnswer(),
  ]);
  if (added) return toAnswerPhoto(added);
  await files.delete(keysOf(name));
  throw stillThere ? new Refusal('too_large', tooManyPhotos()) : notFound('Response');
}

export async function changePhoto(
  { db }: Services,
  authorId: string,
  id: string,
  change: Partial<PhotoRow>,
): Promise<AnswerPhoto> {
  const [row] = await db
    .update(photos)
    .set({ asBrought: false, ...change })
    .where(and(eq(photos.authorId, authorId), eq(photos.id, id)))
    .returning();
  if (!row) throw notFound('Photo');
  return toAnswerPhoto(row);
}

/** Puts copies that her browser has turned or cropped in place of the present ones. The original is kept, so she can go back. */
export async function reframePhoto(
  services: Services,
  authorId: string,
  id: string,
  given: Copies,
  framing: Framing,
): Promise<AnswerPhoto> {
  const { db, files } = services;
  const copies = cleaned(given);
  const photo = await requirePhoto(db, asHerself(authorId), id);
  const original = await readCopy(files, photo, 'original');
  if (!original) throw notFound('Photo');
  await files.put(photoKey(photo, 'original'), await original.arrayBuffer());
  await files.delete(photoKey(photo, 'medium'));
  await keepCopies(files, photo, copies);
  await deleteFiles(files, bookFolder(authorId));
  const { width, height } = copies.full;
  return changePhoto(services, authorId, id, { width, height, framing }).catch(async (error: unknown) => {
    // She removed it meanwhile.
    if (error instanceof Refusal) await files.delete(keysOf(photo));
    throw error;
  });
}

export async function removePhoto(services: Services, authorId: string, id: string): Promise<void> {
  const { db, files } = services;
  const photo = await requirePhoto(db, asHerself(authorId), id);
  // Files first: if R2 fails, the photo is still listed and she can ask again.
  await deleteFiles(files, bookFolder(authorId));
  await files.delete(keysOf(photo));
  await db.delete(photos).where(and(eq(photos.authorId, authorId), eq(photos.id, id)));
}

export function respellCaptions(db: Database, authorId: string, old: PhotoRow[], corrected: PhotoRow[]): Statement[] {
  return rewriteRows(db, photos, authorId, ['caption', 'id'], old, corrected);
}
