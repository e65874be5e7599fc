import { and, desc, eq } from 'drizzle-orm';
import { LONGEST_LIST } from '../../../schema/admin';
import type { Book } from '../../../schema/book';
import type { OrderStatus, PrintOrder } from '../../../schema/print';
import type { CoverSize, FileChoice, StatusChange } from '../../../schema/requests/print';
import { answers } from '../../../schema/tables/answers';
import { printOrders } from '../../../schema/tables/print';
import { isForBook } from '../../answers/answers';
import { notFound, Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { listeningLinks } from '../listen/links';
import { photoSource, selectPhotos } from '../photos/photos';
import { copyKey, type OrderRow, sendNews, toOrder, withdrawOrder } from './orders';
import { photosIn } from './preflight';
import { printFile } from './proof';

export async function listOrders({ db }: Services, status?: OrderStatus): Promise<Omit<OrderRow, 'sources'>[]> {
  const rows = await db
    .select()
    .from(printOrders)
    .where(status && eq(printOrders.status, status))
    .orderBy(desc(printOrders.approvedAt))
    .limit(LONGEST_LIST);
  return rows.map(({ sources: _, ...order }) => order);
}

async function requireOrder({ db }: Services, id: string): Promise<OrderRow> {
  const order = await db.select().from(printOrders).where(eq(printOrders.id, id)).get();
  if (!order) throw notFound('Print order');
  return order;
}

/** The book she approved, unless she has since taken back a story, photo or QR code in it. */
async function approvedBook(services: Services, order: OrderRow): Promise<Book> {
  const { db, files } = services;
  const book = await (await files.get(copyKey(order)))?.json<Book>();
  const kept = await db.batch([
    db
      .select({ id: answers.id })
      .from(answers)
      .where(and(eq(answers.authorId, order.authorId), isForBook)),
    selectPhotos(db, order.authorId),
  ]);
  const standing = new Set([
    ...kept.flat().map(({ id }) => id),
    ...(await listeningLinks(services, order.authorId)).values(),
  ]);
  const links = book?.chapters.flatMap(({ stories }) => stories.flatMap(({ listenUrl }) => listenUrl ?? [])) ?? [];
  const whole =
    book && [...order.sources, ...photosIn(book).map(({ id }) => id), ...links].every((one) => standing.has(one));
  if (whole && order.status !== 'needs-approval') return book;
  await withdrawOrder(services, order);
  throw new Refusal(
    'edit_conflict',
    'The author has removed a story, photo or QR code in this proof, so it cannot be printed.',
  );
}

export async function orderFile(
  services: Services,
  id: string,
  choice: FileChoice,
  size?: CoverSize,
): Promise<Response> {
  const order = await requireOrder(services, id);
  return printFile(await approvedBook(services, order), photoSource(services, order.authorId), choice, size);
}

export async function advanceOrder(
  services: Services,
  id: string,
  { status, proofId }: StatusChange,
): Promise<PrintOrder> {
  const order = await requireOrder(services, id);
  if (order.status === 'approved') await approvedBook(services, order);
  const from = status === 'printing' ? 'approved' : 'printing';
  const [moved] = await services.db
    .update(printOrders)
    .set({ status })
    .where(and(eq(printOrders.id, id), eq(printOrders.proofId, proofId), eq(printOrders.status, from)))
    .returning();
  if (moved?.status === 'shipped') await sendNews(services, moved, 'shipped');
  const latest = moved ?? (await requireOrder(services, id));
  if (latest.proofId !== proofId) {
    throw new Refusal(
      'edit_conflict',
      'The author has approved another proof. List the orders and fetch the files again.',
    );
  }
  if (latest.status === status) return toOrder(latest);
  throw new Refusal(
    'edit_conflict',
    `An order must be “${from}” to become “${status}”. This one is “${latest.status}”.`,
  );
}
