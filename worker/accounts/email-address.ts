import { and, eq, gt, ne } from 'drizzle-orm';
import { m } from '#messages';
import type { Person } from '../../schema/accounts';
import { links, people } from '../../schema/tables/accounts';
import { outbox } from '../../schema/tables/mail';
import { dropMail, queueMailIn } from '../mail/outbox';
import { commit, type Statement, violates } from '../platform/database';
import { Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { leaveAddress } from './addresses';
import { findPerson } from './authors';
import { findLink, type Link, newLink, revokeLinks } from './links';
import { endSessions } from './sessions';

type Addressee = Pick<Person, 'id' | 'email' | 'firstName' | 'locale'>;

export function emailTaken(advice: string): Refusal {
  return new Refusal('email_taken', m.refused_email_taken({ advice }), {
    field: 'email',
  });
}

export function askToConfirm(services: Services, person: Addressee): Statement[] {
  const { token, statement } = newLink(services, 'confirm', person);
  return [
    statement,
    queueMailIn(services, person.locale, () => ({
      to: person.email,
      personId: person.id,
      kind: 'confirm',
      subject: m.mail_confirm_subject(),
      blocks: [
        m.mail_hello({ firstName: person.firstName }),
        m.mail_confirm_body(),
        { button: m.mail_confirm_button(), path: `/confirm-email?token=${token}` },
        m.mail_confirm_not_you(),
      ],
    })),
  ];
}

/** The old address may be a stranger's, so it keeps no link and gets no more of her mail. */
export function correctAddress(services: Services, person: Addressee, email: string): Statement[] {
  const { db } = services;
  return [
    leaveAddress(services, person.id),
    db.update(people).set({ email, emailConfirmedAt: null }).where(eq(people.id, person.id)),
    db.delete(links).where(eq(links.personId, person.id)),
    dropMail(db, and(eq(outbox.personId, person.id), eq(outbox.recipient, person.email), ne(outbox.status, 'sent'))),
    ...askToConfirm(services, { ...person, email }),
  ];
}

/** For an address that an operator has corrected. The old one is not told the new one. */
export function tellOfCorrection(services: Services, person: Addressee): Statement {
  return queueMailIn(services, person.locale, () => ({
    to: person.email,
    personId: person.id,
    kind: 'email-changed',
    subject: m.mail_address_changed_subject(),
    blocks: [
      m.mail_address_moved_body(),
      m.mail_address_moved_not_you(),
      { button: m.contact_support(), path: '/support' },
    ],
  }));
}

/** For an address that was never confirmed. Only the session in which she corrects it stays signed in. */
export async function correctOwnAddress(
  services: Services,
  person: Person,
  email: string,
  keepToken?: string,
): Promise<void> {
  if (person.emailConfirmed) {
    throw new Refusal('already_done', m.refused_address_confirmed());
  }
  await endSessions(services, person.id, keepToken, correctAddress(services, person, email)).catch((error: unknown) => {
    throw violates(error, 'people.email') ? emailTaken(m.refused_email_taken_if_yours()) : error;
  });
}

/** The address that she has asked to change to, while its link still works. */
export async function pendingAddress({ db, now }: Services, personId: string): Promise<string | null> {
  const pending = and(eq(links.personId, personId), eq(links.purpose, 'change-email'), gt(links.expiresAt, now()));
  return (await db.select().from(links).where(pending).get())?.email ?? null;
}

/** Nothing changes until the link is followed, so a slip of the finger cannot cut her off. */
export async function askToChangeEmail(services: Services, person: Addressee, email: string): Promise<void> {
  const { db } = services;
  const [holder] = await db.select({ id: people.id }).from(people).where(eq(people.email, email));
  if (holder)
    throw emailTaken(holder.id === person.id ? m.refused_email_taken_yours() : m.refused_email_taken_choose());
  const { token, statement } = newLink(services, 'change-email', { id: person.id, email });
  await commit(db, [
    // An address that she mistyped before must not be able to take the account.
    revokeLinks(services, person.id, ['change-email']),
    statement,
    queueMailIn(services, person.locale, () => ({
      to: email,
      personId: person.id,
      kind: 'change-email',
      subject: m.mail_new_address_subject(),
      blocks: [
        m.mail_hello({ firstName: person.firstName }),
        m.mail_new_address_body(),
        { button: m.mail_new_address_button(), path: `/confirm-email?token=${token}` },
        m.mail_new_address_not_you(),
      ],
    })),
  ]);
}

function deadLink(): Refusal {
  return new Refusal('invalid_link', m.refused_confirm_link());
}

/** Follows either kind of link, and returns what to tell her. `keepToken` is the session she follows it in, if any. */
export async function confirmEmail(services: Services, token: string, keepToken?: string): Promise<string> {
  const link = await findLink(services, token, 'confirm', 'change-email');
  if (!link) throw deadLink();
  if (link.purpose === 'change-email') return changeEmail(services, link, keepToken);
  const confirmed = await services.db
    .update(people)
    .set({ emailConfirmedAt: services.now() })
    .where(and(eq(people.id, link.personId), eq(people.email, link.email)));
  if (confirmed.meta.changes === 0) throw deadLink();
  return m.reply_address_confirmed();
}

async function changeEmail(services: Services, { personId, email }: Link, keepToken?: string): Promise<string> {
  const { db, now } = services;
  const before = await findPerson(services, eq(people.id, personId));
  if (!before) throw deadLink();
  const news = queueMailIn(services, before.locale, () => ({
    to: before.email,
    personId,
    kind: 'email-changed',
    subject: m.mail_address_changed_subject(),
    blocks: [
      m.mail_address_changed_body({ email }),
      m.mail_address_changed_not_you(),
      { button: m.contact_support(), path: '/support' },
    ],
  }));
  try {
    await endSessions(services, personId, keepToken, [
      leaveAddress(services, personId),
      db.update(people).set({ email, emailConfirmedAt: now() }).where(eq(people.id, personId)),
      revokeLinks(services, personId),
      // An address that was never confirmed may be a stranger's.
      ...(before.emailConfirmed ? [news] : []),
    ]);
  } catch (error) {
    throw violates(error, 'people.email') ? emailTaken(m.refused_email_taken_choose()) : error;
  }
  return m.reply_address_changed({ email });
}
