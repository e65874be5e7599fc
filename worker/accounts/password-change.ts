import { eq, sql } from 'drizzle-orm';
import { m } from '#messages';
import type { Person } from '../../schema/accounts';
import { people } from '../../schema/tables/accounts';
import { queueMailIn } from '../mail/outbox';
import { commit } from '../platform/database';
import { Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { findPerson, loadAccount } from './authors';
import { findLink, newLink, revokeLinks, spendLink } from './links';
import { hashPassword } from './passwords';
import { endSessions } from './sessions';

/** Does nothing for an unknown address, and the caller's reply is the same either way. */
export async function mailResetLink(services: Services, email: string): Promise<void> {
  const person = await findPerson(services, eq(people.email, email));
  if (!person) return;
  const { token, statement } = newLink(services, 'reset', person);
  await commit(services.db, [
    statement,
    queueMailIn(services, person.locale, () => ({
      to: email,
      personId: person.id,
      kind: 'reset',
      subject: m.mail_reset_subject(),
      blocks: [
        m.mail_hello({ firstName: person.firstName }),
        m.mail_reset_body(),
        { button: m.mail_reset_button(), path: `/reset-password?token=${token}` },
        m.mail_reset_not_you(),
      ],
    })),
  ]);
}

/** Signs her out everywhere but where `keepToken` is. Returns the new hash. */
export async function setPassword(
  services: Services,
  person: Pick<Person, 'id' | 'email' | 'locale'>,
  password: string,
  keepToken?: string,
): Promise<string> {
  const passwordHash = await hashPassword(password);
  await endSessions(services, person.id, keepToken, [
    services.db.update(people).set({ passwordHash }).where(eq(people.id, person.id)),
    revokeLinks(services, person.id),
    queueMailIn(services, person.locale, () => ({
      to: person.email,
      personId: person.id,
      kind: 'password-changed',
      subject: m.mail_password_changed_subject(),
      blocks: [
        m.mail_password_changed_body(),
        m.mail_password_changed_not_you(),
        { button: m.mail_reset_button(), path: '/forgot-password' },
      ],
    })),
  ]);
  return passwordHash;
}

function deadResetLink(): Refusal {
  return new Refusal('invalid_link', m.refused_reset_link());
}

/** So that she hears of a dead link before she has typed anything. It does not spend it. */
export async function requireResetLink(services: Services, token: string): Promise<void> {
  if (!(await findLink(services, token, 'reset'))) throw deadResetLink();
}

export async function resetPassword(services: Services, token: string, password: string): Promise<string> {
  const link = await spendLink(services, token, 'reset');
  if (!link) throw deadResetLink();
  await services.db
    .update(people)
    .set({ emailConfirmedAt: sql`coalesce(${people.emailConfirmedAt}, ${services.now().getTime()})` })
    .where(eq(people.id, link.personId));
  const { person } = await loadAccount(services, link.personId);
  return setPassword(services, { ...person, email: link.email }, password);
}
