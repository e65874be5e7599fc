import { and, eq, inArray, isNull, or, type SQL, sql } from 'drizzle-orm';
import type { NewTicket } from '../../schema/requests/support';
import { outbox } from '../../schema/tables/mail';
import { ticketReplies, tickets } from '../../schema/tables/support';
import { addressedTo } from '../accounts/addresses';
import { dropMail, queueMail } from '../mail/outbox';
import { commit, type Database, type Statement } from '../platform/database';
import type { Services } from '../platform/services';
import { newId } from '../platform/tokens';

export async function openTicket(services: Services, ticket: NewTicket, personId: string | null): Promise<string> {
  const { db, config, now } = services;
  const id = newId();
  // The receipt repeats none of her words: anyone can type any address into the form.
  const receipt = queueMail(services, {
    to: ticket.email,
    personId,
    kind: 'ticket-receipt',
    subject: 'We have your message',
    blocks: [`Thank you for writing to Reminis. We'll get back to you within 24 hours.`, `Your reference is ${id}.`],
  });
  const copy = (to: string) =>
    queueMail(services, {
      id: `ticket-${id}`,
      to,
      personId,
      kind: 'ticket-copy',
      replyTo: ticket.email,
      subject: `Support: ${ticket.subject} (${ticket.name})`,
      blocks: [
        `From: ${ticket.name}\nEmail: ${ticket.email}\nPhone: ${ticket.phone}\nReference: ${id}`,
        { quote: ticket.message },
      ],
    });
  await commit(db, [
    db.insert(tickets).values({ id, personId, ...ticket, createdAt: now() }),
    receipt,
    ...(config.SUPPORT_EMAIL ? [copy(config.SUPPORT_EMAIL)] : []),
  ]);
  return id;
}

/** Those sent while signed out are hers only if she has shown that the address is. */
export function ticketsOf(personId: string): SQL | undefined {
  return or(
    eq(tickets.personId, personId),
    and(isNull(tickets.personId), addressedTo(personId, tickets.email, tickets.createdAt)),
  );
}

export function eraseTickets(db: Database, personId: string): Statement[] {
  const which = ticketsOf(personId);
  const copies = db
    .select({ id: sql`'ticket-' || ${tickets.id}` })
    .from(tickets)
    .where(which);
  return [dropMail(db, inArray(outbox.id, copies)), db.delete(tickets).where(which)];
}

export function replyTo(services: Services, ticket: typeof tickets.$inferSelect, message: string): Statement[] {
  return [
    services.db.insert(ticketReplies).values({ id: newId(), ticketId: ticket.id, message, createdAt: services.now() }),
    queueMail(services, {
      to: ticket.email,
      personId: ticket.personId,
      kind: 'ticket-reply',
      subject: 'A reply from Reminis support',
      blocks: [...message.split(/\n\s*\n/), `Your reference is ${ticket.id}.`],
    }),
  ];
}
