import { and, eq, inArray, sql } from 'drizzle-orm';
import type { MiddlewareHandler } from 'hono';
import type { Author } from '../../schema/accounts';
import type { Book } from '../../schema/book';
import type { OrderContents } from '../../schema/print';
import { printOrders } from '../../schema/tables/print';
import { readManuscript } from '../book/manuscript';
import { deliverMail } from '../mail/outbox';
import type { AppEnv, Services } from '../platform/services';
import { contentsOf } from './contents';
import { advance } from './copies/advance';
import { withdrawnOrders } from './copies/frozen';
import { copyKey, type OrderRow, orderOf, sendNews } from './orders';

export interface Reviewed {
  order: OrderRow;
  /** The edition that she approved, for as long as it may be printed. */
  frozen?: { book: Book; contents: OrderContents };
}

/** Erases the frozen copy. Unless the books have been sent, the order waits for her to approve a new proof. */
async function withdraw(services: Services, order: OrderRow): Promise<OrderRow> {
  await services.files.delete(copyKey(order));
  const { id, proofId, status } = printOrders;
  const [stopped] = await services.db
    .update(printOrders)
    .set({ status: 'needs-approval', sources: [], interrupted: sql`${status} = 'printing'` })
    .where(and(eq(id, order.id), eq(proofId, order.proofId), inArray(status, ['approved', 'printing'])))
    .returning();
  if (!stopped) return order;
  await sendNews(services, stopped, stopped.interrupted ? 'interrupted' : 'withdrawn');
  // Now, since the printer may be about to start.
  await deliverMail(services);
  return stopped;
}

/**
 * Her order, after withdrawing it if it holds what she has taken back. It follows every act that can do that, and comes
 * before every use of the order, in case one was cut short. `without` is an answer that is about to be deleted.
 */
export async function reviewOrder(services: Services, author: Author, without?: string): Promise<Reviewed | undefined> {
  const order = await orderOf(services, author.id);
  if (!order || order.status === 'needs-approval') return order && { order };
  const book = await (await services.files.get(copyKey(order)))?.json<Book>();
  const contents = book && contentsOf(book, order.approvedAt, await readManuscript(services, author), without);
  return contents ? { order, frozen: { book, contents } } : { order: await withdraw(services, order) };
}

/** The same for every kind of order. Those at the printer are cancelled and refunded, if it is not too late. */
export async function reviewOrders(services: Services, author: Author, without?: string): Promise<void> {
  await reviewOrder(services, author, without);
  for (const id of await withdrawnOrders(services, author, without)) await advance(services, id);
}

/** Follows every route that `mayTakeBack`. */
export const reviewsOrder: MiddlewareHandler<AppEnv> = async (c, next) => {
  await next();
  const { services, admitted, tookBack } = c.var;
  if (admitted && tookBack && c.res.ok) await reviewOrders(services, admitted.author);
};
