import { and, asc, eq, inArray, type SQL, sql } from 'drizzle-orm';
import { PHOTO_SIZES, type PhotoSize } from '../../schema/book';
import type { Preparation, PreparedItem } from '../../schema/prepared';
import { codes, gifts, orders } from '../../schema/tables/billing';
import { preparations, preparedItems } from '../../schema/tables/prepared';
import type { Copies } from '../photos/copies';
import { type Database, listOf } from '../platform/database';
import { deleteFiles } from '../platform/files';
import { notFound } from '../platform/refusal';
import type { Services } from '../platform/services';

export type PreparationRow = typeof preparations.$inferSelect;

export const NO_DETAILS = { firstName: '', lastName: '', email: null, dateOfBirth: null, language: null };

/** Not under an author, since there is none yet. */
export const folderOf = (preparationId: string): string => `gifts/${preparationId}/`;

export const photoKey = (preparationId: string, id: string, size: string): string =>
  `${folderOf(preparationId)}${id}/${size}.jpg`;

/** `which` may speak of the gift, its order and its code. */
export function selectPreparations(db: Database, which: SQL | undefined) {
  return db
    .select({ row: preparations, fromName: gifts.fromName, buyerEmail: orders.buyerEmail, boughtIn: orders.locale })
    .from(preparations)
    .innerJoin(gifts, eq(gifts.orderId, preparations.orderId))
    .innerJoin(orders, eq(orders.id, gifts.orderId))
    .innerJoin(codes, eq(codes.key, orders.codeKey))
    .where(which)
    .orderBy(asc(preparations.changedAt));
}

export type Prepared = Awaited<ReturnType<typeof selectPreparations>>[number];

export async function itemsOf(db: Database, preparationId: string): Promise<PreparedItem[]> {
  const rows = await db
    .select()
    .from(preparedItems)
    .where(eq(preparedItems.preparationId, preparationId))
    .orderBy(asc(preparedItems.createdAt), sql`rowid`);
  return rows.map(({ id, thing }) => ({ id, ...thing }));
}

export async function toPreparation(db: Database, row: PreparationRow): Promise<Preparation> {
  const { firstName, lastName, email, dateOfBirth, language } = row;
  return { firstName, lastName, email, dateOfBirth, language, items: await itemsOf(db, row.id) };
}

/** Files first: if R2 fails, the items are still listed and can be removed again. */
export async function removeItems({ db, files }: Services, preparationId: string, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await files.delete(ids.flatMap((id) => Object.keys(PHOTO_SIZES).map((size) => photoKey(preparationId, id, size))));
  await db
    .delete(preparedItems)
    .where(and(eq(preparedItems.preparationId, preparationId), inArray(preparedItems.id, listOf(ids))));
}

export async function erasePreparation({ db, files }: Services, id: string): Promise<void> {
  await deleteFiles(files, folderOf(id));
  await db.delete(preparations).where(eq(preparations.id, id));
}

/** Null if the photo has gone meanwhile. */
export async function readCopies(files: R2Bucket, preparationId: string, id: string): Promise<Copies | null> {
  const read = async (size: PhotoSize) => (await files.get(photoKey(preparationId, id, size)))?.bytes();
  const [small, medium, full] = await Promise.all([read('small'), read('medium'), read('full')]);
  return small && full ? { small, medium, full } : null;
}

export async function serveSmallCopy(
  files: R2Bucket,
  preparationId: string | undefined,
  id: string,
): Promise<Response> {
  const file = preparationId && (await files.get(photoKey(preparationId, id, 'small')));
  if (!file) throw notFound('Photo');
  return new Response(file.body, { headers: { 'content-type': 'image/jpeg' } });
}
