import { eq, sql } from 'drizzle-orm';
import { people } from '../../schema/tables/accounts';
import { queueMail } from '../mail/outbox';
import { commit } from '../platform/database';
import { Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { findLink, newLink, revokeLinks, spendLink } from './links';
import { hashPassword } from './passwords';
import { endSessions } from './sessions';

/** Does nothing for an unknown address, and the caller's reply is the same either way. */
export async function mailResetLink(services: Services, email: string): Promise<void> {
  const [person] = await services.db.select().from(people).where(eq(people.email, email));
  if (!person) return;
  const { token, statement } = newLink(services, 'reset', person);
  await commit(services.db, [
    statement,
    queueMail(services, {
      to: email,
      personId: person.id,
      kind: 'reset',
      subject: 'Choose a new Reminis password',
      blocks: [
        `Hello ${person.firstName},`,
        'Press the button to choose a new password. It works once, within the next hour.',
        { button: 'Choose a New Password', path: `/reset-password?token=${token}` },
        'If you did not ask for this, there is nothing to do. Your password stays as it is.',
      ],
    }),
  ]);
}

/** Signs her out everywhere but where `keepToken` is. Returns the new hash. */
export async function setPassword(
  services: Services,
  person: { id: string; email: string },
  password: string,
  keepToken?: string,
): Promise<string> {
  const passwordHash = await hashPassword(password);
  await endSessions(services, person.id, keepToken, [
    services.db.update(people).set({ passwordHash }).where(eq(people.id, person.id)),
    revokeLinks(services, person.id),
    queueMail(services, {
      to: person.email,
      personId: person.id,
      kind: 'password-changed',
      subject: 'Your Reminis password was changed',
      blocks: [
        'The password for your Reminis account has just been changed, and your other devices have been signed out.',
        'If that was not you, please choose a new one now.',
        { button: 'Choose a New Password', path: '/forgot-password' },
      ],
    }),
  ]);
  return passwordHash;
}

function deadResetLink(): Refusal {
  return new Refusal('invalid_link', 'This reset link is invalid or has expired. Please request a new one.');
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
  return setPassword(services, { id: link.personId, email: link.email }, password);
}
