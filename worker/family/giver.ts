import { and, eq } from 'drizzle-orm';
import type { Author } from '../../schema/accounts';
import { members } from '../../schema/tables/family';
import type { Services } from '../platform/services';
import { type Invitee, invite } from './members';

/** The giver of her gift is invited like anyone else: having paid under an address does not prove it. */
export async function admitGiver(services: Services, author: Author, giver: Invitee, helper: boolean): Promise<void> {
  const { db } = services;
  const theirs = and(eq(members.authorId, author.id), eq(members.email, giver.email));
  const known = await db.select().from(members).where(theirs).get();
  if (!known?.personId) await invite(services, author, giver);
  await db.update(members).set({ helper }).where(theirs);
}
