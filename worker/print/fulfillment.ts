import { and, desc, eq } from 'drizzle-orm';
import { fullName } from '../../schema/accounts';
import { LONGEST_LIST } from '../../schema/admin';
import type { OrderStatus, PrintOrder } from '../../schema/print';
import type { CoverSize, FileChoice, StatusChange } from '../../schema/requests/print';
import { people } from '../../schema/tables/accounts';
import { printOrders } from '../../schema/tables/print';
import { loadAuthor } from '../accounts/authors';
import { notFound, Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { type OrderRow, sendNews, toOrder } from './orders';
import { printFile } from './proof';
import { type Reviewed, reviewOrder } from './review';

type ListedOrder = Omit<OrderRow, 'sources' | 'memberId'> & { authorName: string; authorEmail: string };

export async function listOrders({ db }: Services, status?: OrderStatus): Promise<ListedOrder[]> {
  const rows = await db
    .select({ order: printOrders, author: people })
    .from(printOrders)
    .innerJoin(people, eq(people.id, printOrders.authorId))
    .where(status && eq(printOrders.status, status))
    .orderBy(desc(printOrders.approvedAt))
    .limit(LONGEST_LIST);
  return rows.map(({ order: { sources: _, memberId: __, ...order }, author }) => ({
    ...order,
    authorName: fullName(author),
    authorEmail: author.email,
  }));
}

async function requireOrder({ db }: Services, id: string): Promise<OrderRow> {
  const order = await db.select().from(printOrders).where(eq(printOrders.id, id)).get();
  if (!order) throw notFound('Print order');
  return order;
}

async function reviewed(services: Services, id: string): Promise<Reviewed> {
  const order = await requireOrder(services, id);
  return (await reviewOrder(services, await loadAuthor(services, order.authorId, 'Print order'))) ?? { order };
}

function withdrawn(): Refusal {
  return new Refusal('edit_conflict', 'The author has taken back something in this proof, so it cannot be printed.');
}

export async function orderFile(
  services: Services,
  id: string,
  choice: FileChoice,
  size?: CoverSize,
): Promise<Response> {
  const { order, frozen } = await reviewed(services, id);
  if (!frozen) throw withdrawn();
  return printFile(services, order.authorId, frozen.book, choice, { size, prefix: `${order.id}-` });
}

export async function advanceOrder(
  services: Services,
  id: string,
  { status, proofId }: StatusChange,
): Promise<PrintOrder> {
  const { order } = await reviewed(services, id);
  // The printer may have been too quick to stop.
  const tooLate = status === 'shipped' && order.interrupted;
  if (order.status === 'needs-approval' && !tooLate) throw withdrawn();
  const from = tooLate ? 'needs-approval' : status === 'printing' ? 'approved' : 'printing';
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
