import { and, eq, gt, inArray, isNotNull, isNull, sql } from 'drizzle-orm';
import { m } from '#messages';
import { getLocale, type Locale } from '#messages/runtime';
import { type Author, fullName } from '../../schema/accounts';
import { DAY, later } from '../../schema/calendar';
import { type Invitation, MAX_MEMBERS } from '../../schema/family';
import { ownLocaleOf } from '../../schema/locales';
import { people } from '../../schema/tables/accounts';
import { members } from '../../schema/tables/family';
import type { MemberRow } from '../accounts/actor';
import { addressedTo } from '../accounts/addresses';
import { findPerson, newPerson } from '../accounts/authors';
import { wouldShutOut } from '../accounts/prove-address';
import { queueMailIn } from '../mail/outbox';
import { commit, type Database, type Statement } from '../platform/database';
import { notFound, Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { hashToken, newId, newToken } from '../platform/tokens';

export const INVITATION_DAYS = 14;
export const DIGEST_EVERY = 7 * DAY;

export interface Invitee {
  name: string;
  email: string;
  /** Of the letter, unless they have an account and so a language of their own. */
  locale?: Locale;
}

/** Inviting someone who has not yet joined sends a fresh link. */
export async function invite(
  services: Services,
  author: Author,
  { name, email, locale: chosen }: Invitee,
): Promise<void> {
  const { db, now } = services;
  if (!author.emailConfirmed) {
    throw new Refusal('email_unconfirmed', m.refused_confirm_first());
  }
  const circle = await db.select().from(members).where(eq(members.authorId, author.id));
  const known = circle.find((member) => member.email === email);
  if (known?.personId || email === author.email) {
    throw new Refusal(
      'already_done',
      known ? m.refused_already_in_circle({ name: known.name }) : m.refused_own_address(),
      { field: 'email' },
    );
  }
  if (!known && circle.length >= MAX_MEMBERS)
    throw new Refusal('too_large', m.refused_circle_full({ maxMembers: MAX_MEMBERS }));

  const theirs = await findPerson(services, eq(people.email, email));
  const token = newToken();
  const locale = chosen ?? ownLocaleOf(known?.locale);
  const invitation = { name, locale, invitationHash: hashToken(token), invitedAt: now() };
  await commit(db, [
    db
      .insert(members)
      .values({ id: newId(), authorId: author.id, email, ...invitation, toldThrough: now(), stopToken: newToken() })
      .onConflictDoUpdate({ target: [members.authorId, members.email], set: invitation }),
    queueMailIn(services, theirs?.locale ?? locale ?? author.locale, () => ({
      to: email,
      personId: author.id,
      kind: 'invitation',
      subject: m.mail_invitation_subject({ fullName: fullName(author) }),
      blocks: [
        m.mail_hello({ firstName: name }),
        m.mail_invitation_body({ fullName: fullName(author) }),
        { button: m.mail_invitation_button(), path: `/join?token=${token}` },
        m.mail_invitation_once({ invitationDays: INVITATION_DAYS }),
      ],
    })),
  ]);
}

function awaiting({ now }: Services, token: string) {
  return and(eq(members.invitationHash, hashToken(token)), gt(members.invitedAt, later(now(), -INVITATION_DAYS * DAY)));
}

function deadInvitation(): Refusal {
  return new Refusal('invalid_link', m.refused_invitation());
}

export async function readInvitation(services: Services, token: string, heldToken?: string): Promise<Invitation> {
  const [found] = await services.db
    .select({ name: members.name, email: members.email, author: people })
    .from(members)
    .innerJoin(people, eq(people.id, members.authorId))
    .where(awaiting(services, token));
  if (!found) throw deadInvitation();
  const known = await services.db.select({ id: people.id }).from(people).where(eq(people.email, found.email)).get();
  const firstProof = known && (await wouldShutOut(services, known.id, heldToken));
  return { name: found.name, authorName: fullName(found.author), ...(firstProof && { firstProof }) };
}

/** The invitation proves the address, so it finds that person or makes her. Of two requests with one token, one succeeds. */
export async function join(services: Services, token: string): Promise<{ authorId: string; personId: string }> {
  const { db, now } = services;
  const [invited] = await db.select().from(members).where(awaiting(services, token));
  if (!invited) throw deadInvitation();
  const newcomer = {
    id: newId(),
    email: invited.email,
    firstName: invited.name,
    lastName: '',
    locale: getLocale(),
    emailConfirmedAt: now(),
  };
  const personId = sql`${db.select({ id: people.id }).from(people).where(eq(people.email, invited.email))}`;
  const [, [joined]] = await db.batch([
    newPerson(services, newcomer).onConflictDoNothing(),
    db
      .update(members)
      .set({ personId, invitationHash: null, toldThrough: now(), digestDueAt: later(now(), DIGEST_EVERY) })
      .where(awaiting(services, token))
      .returning(),
  ]);
  if (!joined?.personId) throw deadInvitation();
  return { authorId: joined.authorId, personId: joined.personId };
}

/** Takes out every row of that person, who may have been invited under two addresses. */
export async function removeMember({ db }: Services, authorId: string, id: string): Promise<void> {
  const hers = eq(members.authorId, authorId);
  const [removed] = await db
    .delete(members)
    .where(and(hers, eq(members.id, id)))
    .returning();
  if (!removed) throw notFound('Member');
  if (removed.personId) await db.delete(members).where(and(hers, eq(members.personId, removed.personId)));
}

/** There is at most one. With null, there is none. */
export async function nameSteward({ db }: Services, authorId: string, memberId: string | null): Promise<void> {
  const hers = eq(members.authorId, authorId);
  const [chosen] = await db
    .select()
    .from(members)
    .where(and(hers, eq(members.id, memberId ?? ''), isNotNull(members.personId)));
  if (memberId && !chosen) throw notFound('Member');
  await db
    .update(members)
    .set({ steward: sql`${members.id} = ${memberId ?? ''}` })
    .where(hers);
}

/** It holds for every row of that person, who may have been invited under two addresses. */
export async function entrust(
  { db }: Services,
  authorId: string,
  memberId: string,
  trust: Partial<Pick<MemberRow, 'helper' | 'mayOrder'>>,
): Promise<void> {
  const hers = eq(members.authorId, authorId);
  const person = db
    .select({ id: members.personId })
    .from(members)
    .where(and(hers, eq(members.id, memberId)));
  const { meta } = await db
    .update(members)
    .set(trust)
    .where(and(hers, inArray(members.personId, person)));
  if (meta.changes === 0) throw notFound('Member');
}

export function dropInvitations(db: Database, personId: string): Statement {
  return db
    .delete(members)
    .where(and(isNull(members.personId), addressedTo(personId, members.email, members.invitedAt)));
}
