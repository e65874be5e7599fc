import { and, eq, inArray, sql } from 'drizzle-orm';
import type { MiddlewareHandler } from 'hono';
import type { Author } from '../../schema/accounts';
import { type Book, joinParagraphs, listenUrlsOf, type Photo, sourcesOf, storiesIn } from '../../schema/book';
import { echoesCut } from '../../schema/cuts';
import type { OrderContents } from '../../schema/print';
import { printOrders } from '../../schema/tables/print';
import { inBook, type Manuscript, readManuscript } from '../book/manuscript';
import { mayShow } from '../book/told';
import { deliverMail } from '../mail/outbox';
import type { AppEnv, Services } from '../platform/services';
import { copyKey, type OrderRow, orderOf, sendNews } from './orders';
import { photosIn } from './preflight';

export interface Reviewed {
  order: OrderRow;
  /** The edition that she approved, for as long as it may be printed. */
  frozen?: { book: Book; contents: OrderContents };
}

/** Null if she has since taken back any of it: a story, some words, a photo or a QR code. */
function contentsOf(book: Book, approvedAt: Date, manuscript: Manuscript, without?: string): OrderContents | null {
  const shown = inBook(manuscript);
  shown.delete(without ?? '');
  const stories = storiesIn(book);
  const asCropped = ({ id, framing }: Photo): string => JSON.stringify([id, framing]);
  const photos = new Set([...shown.keys()].flatMap((id) => manuscript.photos.get(id) ?? []).map(asCropped));
  const photoIds = photosIn(book).map(({ id }) => id);
  const playing = new Map([...manuscript.links].map(([answerId, url]) => [url, answerId]));
  const codeIds = stories.flatMap(listenUrlsOf).map((url) => playing.get(url) ?? '');
  const cuts = Map.groupBy(
    manuscript.cuts.filter(({ createdAt }) => createdAt > approvedAt),
    ({ answerId }) => answerId,
  );
  const stands = stories.every(
    (story) =>
      mayShow(story.paragraphs, shown) &&
      !sourcesOf(story).some((id) => cuts.get(id)?.some((cut) => echoesCut(joinParagraphs(story.paragraphs), cut))),
  );
  const whole = stands && photosIn(book).every((photo) => photos.has(asCropped(photo))) && !codeIds.includes('');
  return whole ? { answerIds: stories.flatMap(sourcesOf), photoIds, codeIds } : null;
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

/** Follows every route that `mayTakeBack`. */
export const reviewsOrder: MiddlewareHandler<AppEnv> = async (c, next) => {
  await next();
  const { services, admitted, tookBack } = c.var;
  if (admitted && tookBack && c.res.ok) await reviewOrder(services, admitted.author);
};
