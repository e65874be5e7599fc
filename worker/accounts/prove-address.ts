import { and, eq } from 'drizzle-orm';
import { m } from '#messages';
import type { Person } from '../../schema/accounts';
import { links, people } from '../../schema/tables/accounts';
import { queueMailIn } from '../mail/outbox';
import { commit, type Statement } from '../platform/database';
import type { Services } from '../platform/services';
import { selectAccount, toAccount } from './authors';
import { endSessions, findSession, scopeOf } from './sessions';

/**
 * Anyone could have typed her address at registration, so its first proof shuts out whoever did, unless it is made in a
 * browser that is already signed in as her. `heldToken` is that browser's session, if it has one.
 */
export async function wouldShutOut(services: Services, personId: string, heldToken?: string): Promise<boolean> {
  const [person] = await services.db.select().from(people).where(eq(people.id, personId));
  if (!person || person.emailConfirmedAt) return false;
  const held = heldToken && scopeOf(heldToken) === 'full' ? await findSession(services, heldToken) : undefined;
  return held?.personId !== personId;
}

/**
 * Call when a link that signs her in has shown that she reads this address, and before starting her session. With `mine`
 * she vouches for the registration, as the button in the welcome letter does.
 */
export async function proveAddress(
  services: Services,
  personId: string,
  heldToken?: string,
  mine = false,
): Promise<void> {
  const { db, now } = services;
  const hers = eq(people.id, personId);
  const [row] = await selectAccount(db, hers);
  if (!row || row.person.emailConfirmedAt) return;
  const confirm = db.update(people).set({ emailConfirmedAt: now() }).where(hers);
  if (mine || !(await wouldShutOut(services, personId, heldToken))) return commit(db, [confirm]);

  await endSessions(services, personId, undefined, [
    confirm,
    db.update(people).set({ passwordHash: null }).where(hers),
    db.delete(links).where(and(eq(links.personId, personId), eq(links.purpose, 'change-email'))),
    ...(row.person.passwordHash ? [explain(services, toAccount(row, now()).person)] : []),
  ]);
}

function explain(services: Services, person: Person): Statement {
  return queueMailIn(services, person.locale, () => ({
    to: person.email,
    personId: person.id,
    kind: 'password-changed',
    subject: m.mail_password_cleared_subject(),
    blocks: [
      m.mail_hello({ firstName: person.firstName }),
      m.mail_password_cleared_body(),
      m.mail_password_cleared_next(),
      { button: m.mail_password_cleared_button(), path: '/forgot-password' },
    ],
  }));
}
