import { and, eq, gt, ne } from 'drizzle-orm';
import type { Person } from '../../schema/accounts';
import { links, people } from '../../schema/tables/accounts';
import { outbox } from '../../schema/tables/mail';
import { dropMail, queueMail } from '../mail/outbox';
import { commit, type Statement, violates } from '../platform/database';
import { Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { leaveAddress } from './addresses';
import { findLink, type Link, newLink, revokeLinks } from './links';
import { endSessions } from './sessions';

type Addressee = Pick<Person, 'id' | 'email' | 'firstName'>;

export function emailTaken(advice: string): Refusal {
  return new Refusal('email_taken', `There is already an account with this email address. ${advice}`, {
    field: 'email',
  });
}

export function askToConfirm(services: Services, person: Addressee): Statement[] {
  const { token, statement } = newLink(services, 'confirm', person);
  return [
    statement,
    queueMail(services, {
      to: person.email,
      personId: person.id,
      kind: 'confirm',
      subject: 'Welcome to Reminis: please confirm your email address',
      blocks: [
        `Hello ${person.firstName},`,
        'Your story has a home. Please press the button, so that we know we can reach you here.',
        { button: 'Confirm My Address', path: `/confirm-email?token=${token}` },
        'If you did not make a Reminis account, you can ignore this.',
      ],
    }),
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

/** For an address that was never confirmed. Only the session in which she corrects it stays signed in. */
export async function correctOwnAddress(
  services: Services,
  person: Person,
  email: string,
  keepToken?: string,
): Promise<void> {
  if (person.emailConfirmed) {
    throw new Refusal('already_done', 'Your address is confirmed. You can change it on your profile.');
  }
  await endSessions(services, person.id, keepToken, correctAddress(services, person, email)).catch((error: unknown) => {
    throw violates(error, 'people.email') ? emailTaken('If it is yours, please log in with it instead.') : error;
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
  if (holder) throw emailTaken(holder.id === person.id ? 'It is yours.' : 'Please choose another.');
  const { token, statement } = newLink(services, 'change-email', { id: person.id, email });
  await commit(db, [
    // An address that she mistyped before must not be able to take the account.
    revokeLinks(services, person.id, ['change-email']),
    statement,
    queueMail(services, {
      to: email,
      personId: person.id,
      kind: 'change-email',
      subject: 'Please confirm your new email address for Reminis',
      blocks: [
        `Hello ${person.firstName},`,
        'Press the button within a day, and this will be the address you log in with.',
        { button: 'Confirm My New Address', path: `/confirm-email?token=${token}` },
        'If you did not ask for this, you can ignore it.',
      ],
    }),
  ]);
}

function deadLink(): Refusal {
  return new Refusal(
    'invalid_link',
    'This link has been used or has expired. You can ask for a new one on your profile.',
  );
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
  return 'Thank you. Your email address is confirmed.';
}

async function changeEmail(services: Services, { personId, email }: Link, keepToken?: string): Promise<string> {
  const { db, now } = services;
  const [before] = await db.select().from(people).where(eq(people.id, personId));
  if (!before) throw deadLink();
  const news = queueMail(services, {
    to: before.email,
    personId,
    kind: 'email-changed',
    subject: 'Your Reminis email address was changed',
    blocks: [
      `Your Reminis account now uses ${email} instead of this address.`,
      'If that was not you, please tell us at once.',
      { button: 'Contact Support', path: '/support' },
    ],
  });
  try {
    await endSessions(services, personId, keepToken, [
      leaveAddress(services, personId),
      db.update(people).set({ email, emailConfirmedAt: now() }).where(eq(people.id, personId)),
      revokeLinks(services, personId),
      // An address that was never confirmed may be a stranger's.
      ...(before.emailConfirmedAt ? [news] : []),
    ]);
  } catch (error) {
    throw violates(error, 'people.email') ? emailTaken('Please choose another.') : error;
  }
  return `Thank you. From now on, log in with ${email}.`;
}
