import { and, eq, gt, isNotNull, isNull, sql } from 'drizzle-orm';
import { type Author, fullName } from '../../schema/accounts';
import { DAY, later } from '../../schema/calendar';
import { type Invitation, MAX_MEMBERS } from '../../schema/family';
import { people } from '../../schema/tables/accounts';
import { members } from '../../schema/tables/family';
import { addressedTo } from '../accounts/addresses';
import { newPerson } from '../accounts/authors';
import { wouldShutOut } from '../accounts/prove-address';
import { queueMail } from '../mail/outbox';
import { commit, type Database, type Statement } from '../platform/database';
import { notFound, Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { hashToken, newId, newToken } from '../platform/tokens';

export const INVITATION_DAYS = 14;
export const DIGEST_EVERY = 7 * DAY;

/** Inviting someone who has not yet joined sends a fresh link. */
export async function invite(
  services: Services,
  author: Author,
  { name, email }: { name: string; email: string },
): Promise<void> {
  const { db, now } = services;
  if (!author.emailConfirmed) {
    throw new Refusal(
      'email_unconfirmed',
      'Please confirm your own email address first, with the link that we sent you.',
    );
  }
  const circle = await db.select().from(members).where(eq(members.authorId, author.id));
  const known = circle.find((member) => member.email === email);
  if (known?.personId || email === author.email) {
    throw new Refusal(
      'already_done',
      known ? `${known.name} is already in your circle.` : 'That is your own address.',
      { field: 'email' },
    );
  }
  if (!known && circle.length >= MAX_MEMBERS)
    throw new Refusal('too_large', `A circle can have at most ${MAX_MEMBERS} people.`);

  const token = newToken();
  const invitation = { name, invitationHash: hashToken(token), invitedAt: now() };
  await commit(db, [
    db
      .insert(members)
      .values({ id: newId(), authorId: author.id, email, ...invitation, toldThrough: now(), stopToken: newToken() })
      .onConflictDoUpdate({ target: [members.authorId, members.email], set: invitation }),
    queueMail(services, {
      to: email,
      personId: author.id,
      kind: 'invitation',
      subject: `${fullName(author)} would like to share some stories with you`,
      blocks: [
        `Hello ${name},`,
        `${fullName(author)} is telling a life story on Reminis, and invites you to read and hear it as it grows. You can leave notes and ask questions of your own. There is nothing to buy, and you need no password.`,
        { button: 'Accept the Invitation', path: `/join?token=${token}` },
        `The link works once, within ${INVITATION_DAYS} days. It signs you in, so please do not pass it on.`,
      ],
    }),
  ]);
}

function awaiting({ now }: Services, token: string) {
  return and(eq(members.invitationHash, hashToken(token)), gt(members.invitedAt, later(now(), -INVITATION_DAYS * DAY)));
}

function deadInvitation(): Refusal {
  return new Refusal(
    'invalid_link',
    'This invitation has been used or has expired. If you have already joined, log in. If not, ask for a new one.',
  );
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

export function dropInvitations(db: Database, personId: string): Statement {
  return db
    .delete(members)
    .where(and(isNull(members.personId), addressedTo(personId, members.email, members.invitedAt)));
}
