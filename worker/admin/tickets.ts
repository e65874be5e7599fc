import { desc, eq, exists, inArray, or } from 'drizzle-orm';
import { LONGEST_LIST, type Ticket } from '../../schema/admin';
import { ticketReplies, tickets } from '../../schema/tables/support';
import { commit, listOf } from '../platform/database';
import { notFound } from '../platform/refusal';
import type { Services } from '../platform/services';
import { replyTo } from '../support/tickets';
import { recordAction } from './actions';
import { contains } from './search';

/** The unanswered come first, so that an old one never drops off the list. */
export async function listTickets({ db }: Services, query: string): Promise<Ticket[]> {
  const answered = exists(db.select().from(ticketReplies).where(eq(ticketReplies.ticketId, tickets.id)));
  const rows = await db
    .select()
    .from(tickets)
    .where(or(...[tickets.id, tickets.email, tickets.name].map((column) => contains(column, query))))
    .orderBy(answered, desc(tickets.createdAt))
    .limit(LONGEST_LIST);
  const replies = await db
    .select()
    .from(ticketReplies)
    .where(inArray(ticketReplies.ticketId, listOf(rows.map(({ id }) => id))))
    .orderBy(ticketReplies.createdAt);
  return rows.map(({ personId: _, ...ticket }) => ({
    ...ticket,
    createdAt: ticket.createdAt.toISOString(),
    replies: replies
      .filter(({ ticketId }) => ticketId === ticket.id)
      .map(({ message, createdAt }) => ({ message, createdAt: createdAt.toISOString() })),
  }));
}

export async function answerTicket(services: Services, id: string, message: string): Promise<void> {
  const { db } = services;
  const ticket = await db.select().from(tickets).where(eq(tickets.id, id)).get();
  if (!ticket) throw notFound('Ticket');
  await commit(db, [...replyTo(services, ticket, message), recordAction(services, 'ticket-answered', id)]);
}
