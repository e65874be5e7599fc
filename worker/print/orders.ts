import { and, eq, inArray, ne, or } from 'drizzle-orm';
import { m } from '#messages';
import { sourcesOf, storiesIn } from '../../schema/book';
import type { PrintOrder } from '../../schema/print';
import type { Approval } from '../../schema/requests/print';
import { people } from '../../schema/tables/accounts';
import { members } from '../../schema/tables/family';
import { printOrders } from '../../schema/tables/print';
import type { Actor } from '../accounts/actor';
import { findPerson } from '../accounts/authors';
import { commit } from '../platform/database';
import { authorFolder } from '../platform/files';
import { Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { newId } from '../platform/tokens';
import { hasUsedIncluded } from './copies/rows';
import { type News, orderLetters } from './letters';
import { bookInProof, proofOf, requirePrintable } from './proof';

export type OrderRow = typeof printOrders.$inferSelect;

export function toOrder({ id, status, proofId, address, interrupted }: OrderRow): PrintOrder {
  return { id, status, proofId, address, interrupted };
}

/** Where the approved book is kept, out of reach of later edits. */
export function copyKey({ authorId, proofId }: Pick<OrderRow, 'authorId' | 'proofId'>): string {
  return `${authorFolder(authorId)}print/${proofId}.json`;
}

export function orderOf({ db }: Services, authorId: string): Promise<OrderRow | undefined> {
  return db.select().from(printOrders).where(eq(printOrders.authorId, authorId)).get();
}

/** An author has one order. Until it is at the printer, approving again replaces its proof and address. */
export async function approveProof(
  services: Services,
  { author, member }: Actor,
  { proofId, ...address }: Approval,
): Promise<PrintOrder> {
  const { db, files, now } = services;
  const isThis = (row: OrderRow): boolean =>
    row.status !== 'needs-approval' &&
    row.proofId === proofId &&
    JSON.stringify(row.address) === JSON.stringify(address);
  const before = await orderOf(services, author.id);
  if (before && isThis(before)) return toOrder(before);

  if (await hasUsedIncluded(db, author.id)) {
    throw new Refusal('already_done', m.refused_included_ordered());
  }

  const book = await bookInProof(services, author, proofId);
  const { volumes, findings } = await proofOf(services, book);
  requirePrintable(findings);

  const approved = {
    authorId: author.id,
    status: 'approved' as const,
    proofId,
    volumes,
    sources: storiesIn(book).flatMap(sourcesOf),
    interrupted: false,
    memberId: member?.id ?? null,
    address,
    approvedAt: now(),
  };
  await files.put(copyKey(approved), JSON.stringify(book));
  const differs = or(
    ne(printOrders.status, 'approved'),
    ne(printOrders.proofId, proofId),
    ne(printOrders.address, address),
  );
  const [changed] = await db
    .insert(printOrders)
    .values({ id: newId(), ...approved })
    .onConflictDoUpdate({
      target: printOrders.authorId,
      set: approved,
      setWhere: and(inArray(printOrders.status, ['needs-approval', 'approved']), differs),
    })
    .returning();
  if (changed) {
    await sendNews(services, changed, 'approved');
    if (before && before.proofId !== proofId) await files.delete(copyKey(before));
    return toOrder(changed);
  }

  const standing = await orderOf(services, author.id);
  if (standing && isThis(standing)) return toOrder(standing);
  if (standing?.proofId !== proofId) await files.delete(copyKey(approved));
  throw new Refusal('already_done', m.refused_at_printer());
}

export async function sendNews(services: Services, order: OrderRow, news: News): Promise<void> {
  const { db } = services;
  const stewards = db
    .select({ id: members.personId })
    .from(members)
    .where(and(eq(members.id, order.memberId ?? ''), eq(members.steward, true)));
  const [author, steward] = await Promise.all([
    findPerson(services, eq(people.id, order.authorId)),
    findPerson(services, inArray(people.id, stewards)),
  ]);
  if (author) await commit(db, orderLetters(services, author, steward, order, news));
}
