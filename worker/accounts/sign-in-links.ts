import { and, eq, gt } from 'drizzle-orm';
import type { Context } from 'hono';
import { m } from '#messages';
import type { Person, SignedIn, SignInLink } from '../../schema/accounts';
import { DAY, HOUR, later } from '../../schema/calendar';
import { links, people } from '../../schema/tables/accounts';
import { spendMailAllowance } from '../mail/allowance';
import { queueMailIn } from '../mail/outbox';
import { commit, type Statement } from '../platform/database';
import { Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { findPerson, loadAccount, toSignedIn } from './authors';
import { findLink, type Link, newLink } from './links';
import { proveAddress, wouldShutOut } from './prove-address';
import { findSession, markProved, scopeOf } from './sessions';
import { sessionToken, signIn, staySignedIn } from './signed-in';

/** She is waiting for the first. A reminder may lie unread for days, and opens much less. */
const SIGNS_IN_FOR = { 'sign-in': HOUR, answer: 7 * DAY };

export function newSignInLink(
  services: Services,
  purpose: keyof typeof SIGNS_IN_FOR,
  to: Pick<Person, 'id' | 'email'>,
  next: string | null,
): { path: `/${string}`; statement: Statement } {
  const signsInUntil = later(services.now(), SIGNS_IN_FOR[purpose]);
  const { token, statement } = newLink(services, purpose, to, { next, signsInUntil });
  return { path: `/sign-in?token=${token}`, statement };
}

/** Sends nothing to an unknown address, and the caller's reply is the same either way. */
export async function mailSignInLink(c: Context, email: string, next: string | null = null): Promise<void> {
  const { services } = c.var;
  await spendMailAllowance(c, 'sign-in', email);
  const person = await findPerson(services, eq(people.email, email));
  if (!person) return;
  const { path, statement } = newSignInLink(services, 'sign-in', person, next);
  await commit(services.db, [
    statement,
    queueMailIn(services, person.locale, () => ({
      to: email,
      personId: person.id,
      kind: 'sign-in',
      subject: m.mail_sign_in_subject(),
      blocks: [
        m.mail_hello({ firstName: person.firstName }),
        m.mail_sign_in_body(),
        { button: m.mail_sign_in_button(), path },
        m.mail_sign_in_not_you(),
      ],
    })),
  ]);
}

function findSignInLink(c: Context, token: string): Promise<Link | undefined> {
  return findLink(c.var.services, token, 'sign-in', 'answer');
}

/** The new link goes to her own address, so whoever holds the old one gains nothing by asking. */
export async function renewSignInLink(c: Context, token: string): Promise<void> {
  const link = await findSignInLink(c, token);
  if (!link) throw new Refusal('invalid_link', m.refused_link_unknown());
  await mailSignInLink(c, link.email, link.next);
}

/** This browser's session token, if it is hers and opens at least as much as the link would. */
async function sessionAsGood(c: Context, link: Link): Promise<string | undefined> {
  const token = sessionToken(c);
  if (!token || (link.purpose === 'sign-in' && scopeOf(token) !== 'full')) return undefined;
  return (await findSession(c.var.services, token))?.personId === link.personId ? token : undefined;
}

/** Changes nothing, since mail scanners open links too. */
export async function lookAtSignInLink(c: Context, token: string): Promise<SignInLink> {
  const { services } = c.var;
  const link = await findSignInLink(c, token);
  if (!link) return { state: 'expired' };
  const unspent = link.signsInUntil !== null && link.signsInUntil > services.now();
  const good = unspent || (link.purpose === 'answer' && (await sessionAsGood(c, link)));
  const { person } = await loadAccount(services, link.personId);
  const firstProof = link.purpose === 'sign-in' && (await wouldShutOut(services, person.id, sessionToken(c)));
  return { state: good ? 'good' : 'expired', firstName: person.firstName, ...(firstProof && { firstProof }) };
}

/** Of two requests with one link, one gets true. */
async function spend({ db, now }: Services, link: Link): Promise<boolean> {
  const unspent = and(eq(links.tokenHash, link.tokenHash), gt(links.signsInUntil, now()));
  return (await db.update(links).set({ signsInUntil: null }).where(unspent)).meta.changes > 0;
}

function expired(): Refusal {
  return new Refusal('invalid_link', m.refused_sign_in_link());
}

export async function followSignInLink(
  c: Context,
  token: string,
  mine = false,
): Promise<{ account: SignedIn; next: string }> {
  const { services } = c.var;
  const link = await findSignInLink(c, token);
  if (!link) throw expired();
  const { personId } = link;
  const scope = link.purpose === 'answer' ? 'answer' : 'full';
  const held = await sessionAsGood(c, link);

  if (await spend(services, link)) {
    // Reminders get forwarded, so following one proves nothing about who is here.
    if (scope === 'full') await proveAddress(services, personId, held, mine);
    if (held) await staySignedIn(c, held, personId);
    const session = held ?? (await signIn(c, personId, scope));
    if (scope === 'full') await markProved(services, session);
  } else if (scope === 'full' || !held) {
    // Where she is signed in already, an old reminder need only show the way.
    throw expired();
  }
  const account = toSignedIn(await loadAccount(services, personId), held ? scopeOf(held) : scope);
  return { account, next: link.next ?? '/' };
}
