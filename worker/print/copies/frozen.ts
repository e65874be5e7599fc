// The book as it was ordered, and its files for the printer.
import { and, eq } from 'drizzle-orm';
import type { Author } from '../../../schema/accounts';
import type { Book } from '../../../schema/book';
import type { FileChoice } from '../../../schema/requests/print';
import { copyOrders, type FileCheck, type Item } from '../../../schema/tables/print-copies';
import { findAuthor } from '../../accounts/authors';
import { readManuscript } from '../../book/manuscript';
import { commit } from '../../platform/database';
import { notFound } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { contentsOf } from '../contents';
import { printFile } from '../proof';
import { askToStop, type CopyRow, frozenKey, stillOpen } from './rows';

/** Null if she has since taken back any of it. It is then erased, and the order is asked to stop. */
export async function standingBook(services: Services, order: CopyRow, without?: string): Promise<Book | null> {
  const { db, files } = services;
  const author = order.authorId && (await findAuthor(services, order.authorId));
  const book = author && (await (await files.get(frozenKey(order)))?.json<Book>());
  if (author && book && contentsOf(book, order.createdAt, await readManuscript(services, author), without)) return book;
  await commit(db, [askToStop(services, eq(copyOrders.id, order.id), 'withdrawn')]);
  await files.delete(frozenKey(order));
  return null;
}

/** The ids of her orders that hold what she has taken back. */
export async function withdrawnOrders(services: Services, author: Author, without?: string): Promise<string[]> {
  const open = await services.db
    .select()
    .from(copyOrders)
    .where(and(eq(copyOrders.authorId, author.id), stillOpen));
  const withdrawn: string[] = [];
  for (const order of open) if (!(await standingBook(services, order, without))) withdrawn.push(order.id);
  return withdrawn;
}

export function fileUrl({ config }: Services, order: CopyRow, item: Item, file: FileCheck['of']): string {
  return `${config.SITE_URL}/api/printer/files/${order.fileToken}/${item.volume}/${file === 'cover' ? item.binding : file}`;
}

export async function fileForPrinter(services: Services, token: string, choice: FileChoice): Promise<Response> {
  const order = await services.db
    .select()
    .from(copyOrders)
    .where(and(eq(copyOrders.fileToken, token), stillOpen))
    .get();
  const item = order?.items.find(
    ({ volume, binding }) => volume === choice.volume && ['interior', binding].includes(choice.file),
  );
  const book = order && item && (await standingBook(services, order));
  if (!book || !order.authorId) throw notFound('File');
  return printFile(services, order.authorId, book, choice, { size: item.cover, prefix: `${order.id}-` });
}
