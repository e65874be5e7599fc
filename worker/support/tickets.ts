import { and, eq, inArray, isNull, or, type SQL, sql } from 'drizzle-orm';
import { m } from '#messages';
import { baseLocale, getLocale } from '#messages/runtime';
import { localeOf } from '../../schema/locales';
import type { NewTicket } from '../../schema/requests/support';
import { outbox } from '../../schema/tables/mail';
import { ticketReplies, tickets } from '../../schema/tables/support';
import { addressedTo } from '../accounts/addresses';
import { dropMail, queueMailIn } from '../mail/outbox';
import { commit, type Database, type Statement } from '../platform/database';
import type { Services } from '../platform/services';
import { newId } from '../platform/tokens';

export async function openTicket(services: Services, ticket: NewTicket, personId: string | null): Promise<string> {
  const { db, config, now } = services;
  const id = newId();
  // The receipt repeats none of her words: anyone can type any address into the form.
  const receipt = queueMailIn(services, getLocale(), () => ({
    to: ticket.email,
    personId,
    kind: 'ticket-receipt',
    subject: m.mail_ticket_subject(),
    blocks: [m.mail_ticket_body(), m.mail_ticket_reference({ id })],
  }));
  const copy = (to: string) =>
    queueMailIn(services, baseLocale, () => ({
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
    }));
  await commit(db, [
    db.insert(tickets).values({ id, personId, ...ticket, locale: getLocale(), createdAt: now() }),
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
    queueMailIn(services, localeOf(ticket.locale), () => ({
      to: ticket.email,
      personId: ticket.personId,
      kind: 'ticket-reply',
      subject: m.mail_ticket_reply_subject(),
      blocks: [...message.split(/\n\s*\n/), m.mail_ticket_reference({ id: ticket.id })],
    })),
  ];
}
