import { and, desc, eq, inArray, isNotNull, ne, or, type SQL, sql } from 'drizzle-orm';
import type { Author, Person } from '../../schema/accounts';
import { type ListedAuthor, LONGEST_LIST } from '../../schema/admin';
import type { Tier } from '../../schema/plans';
import type { AuthorChange } from '../../schema/requests/admin';
import { authors, grants, people } from '../../schema/tables/accounts';
import { printOrders } from '../../schema/tables/print';
import { loadAccount, selectAccount, toAccount } from '../accounts/authors';
import { correctAddress, emailTaken, tellOfCorrection } from '../accounts/email-address';
import { grant, heldFrom, revokeGrants, setPremium } from '../accounts/grants';
import { endSessions } from '../accounts/sessions';
import { commit, listOf, type Statement, violates } from '../platform/database';
import { notFound, Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { newId } from '../platform/tokens';
import { recordAction } from './actions';
import { contains } from './search';

async function listPeople({ db, now }: Services, which: SQL | undefined): Promise<ListedAuthor[]> {
  const rows = await selectAccount(db, which).orderBy(desc(people.createdAt)).limit(LONGEST_LIST);
  const theirs = inArray(printOrders.authorId, listOf(rows.map(({ person }) => person.id)));
  const open = await db
    .select()
    .from(printOrders)
    .where(and(theirs, ne(printOrders.status, 'shipped')));
  return rows.map((row) => {
    const {
      person: { id, firstName, lastName, email, emailConfirmed },
      author,
    } = toAccount(row, now());
    const plan = { tier: author?.subscriptionTier ?? null, isPremium: author?.isPremium ?? false };
    const openOrder = open.find(({ authorId }) => authorId === id)?.id ?? null;
    return {
      id,
      firstName,
      lastName,
      email,
      emailConfirmed,
      ...plan,
      openOrder,
      createdAt: row.person.createdAt.toISOString(),
    };
  });
}

export function findAuthors(services: Services, query: string, relativesToo: boolean): Promise<ListedAuthor[]> {
  const name = sql`${people.firstName} || ' ' || ${people.lastName}`;
  const matching = or(eq(people.id, query), contains(people.email, query), contains(name, query));
  return listPeople(services, and(matching, relativesToo ? undefined : isNotNull(authors.id)));
}

function changeTier(services: Services, { id: authorId, subscriptionTier }: Author, tier: Tier): Statement[] {
  const { db, now } = services;
  const higher = and(heldFrom(authorId, tier), ne(grants.tier, tier));
  return [
    revokeGrants(db, higher, { revokedAt: now(), revokedBy: 'operator' }),
    grant(services, authorId, tier, `operator:${newId()}`),
    recordAction(services, 'tier-changed', authorId, `${subscriptionTier} to ${tier}`),
  ];
}

function changePremium(services: Services, { id }: Author, isPremium: boolean): Statement[] {
  return [
    setPremium(services.db, id, isPremium),
    recordAction(services, 'premium-changed', id, isPremium ? 'on' : 'off'),
  ];
}

/** The old address is not told the new one. */
function correctEmail(services: Services, author: Person, email: string): Statement[] {
  const { id } = author;
  return [
    ...correctAddress(services, author, email),
    tellOfCorrection(services, author),
    recordAction(services, 'email-corrected', id),
  ];
}

/** All of the change is made, or none. What is already so is left alone and not logged. */
export async function changeAuthor(services: Services, id: string, change: AuthorChange): Promise<ListedAuthor> {
  const { person, author } = await loadAccount(services, id, 'Author');
  const { email = person.email, tier, isPremium } = change;
  if (!author && (tier || isPremium))
    throw new Refusal('not_an_author', 'A relative has no plan. Give her a code instead.');
  const plan = [
    ...(author && tier && tier !== author.subscriptionTier ? changeTier(services, author, tier) : []),
    ...(author && isPremium === !author.isPremium ? changePremium(services, author, isPremium) : []),
  ];
  try {
    if (email === person.email) await commit(services.db, plan);
    else await endSessions(services, id, undefined, [...plan, ...correctEmail(services, person, email)]);
  } catch (error) {
    throw violates(error, 'people.email') ? emailTaken('Please choose another.') : error;
  }
  const [changed] = await listPeople(services, eq(people.id, id));
  if (!changed) throw notFound('Author');
  return changed;
}
