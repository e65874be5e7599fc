import { and, desc, eq, isNotNull, ne, or, type SQL, sql } from 'drizzle-orm';
import type { Author } from '../../schema/accounts';
import { type ListedAuthor, LONGEST_LIST } from '../../schema/admin';
import type { Tier } from '../../schema/plans';
import type { AuthorChange } from '../../schema/requests/admin';
import { authors, grants, people } from '../../schema/tables/accounts';
import { loadAuthor, selectAccount, toAccount } from '../accounts/authors';
import { correctAddress, emailTaken } from '../accounts/email-address';
import { grant, heldFrom, revokeGrants, setPremium } from '../accounts/grants';
import { endSessions } from '../accounts/sessions';
import { queueMail } from '../mail/outbox';
import { commit, type Statement, violates } from '../platform/database';
import { notFound } from '../platform/refusal';
import type { Services } from '../platform/services';
import { newId } from '../platform/tokens';
import { recordAction } from './actions';
import { contains } from './search';

async function listAuthors({ db, now }: Services, which: SQL | undefined): Promise<ListedAuthor[]> {
  const rows = await selectAccount(db, and(isNotNull(authors.id), which))
    .orderBy(desc(people.createdAt))
    .limit(LONGEST_LIST);
  return rows.flatMap((row) => {
    const { author } = toAccount(row, now());
    if (!author) return [];
    const { id, firstName, lastName, email, emailConfirmed, isPremium, subscriptionTier: tier } = author;
    const createdAt = row.person.createdAt.toISOString();
    return { id, firstName, lastName, email, emailConfirmed, tier, isPremium, createdAt };
  });
}

export function findAuthors(services: Services, query: string): Promise<ListedAuthor[]> {
  const name = sql`${people.firstName} || ' ' || ${people.lastName}`;
  return listAuthors(services, or(eq(people.id, query), contains(people.email, query), contains(name, query)));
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
function correctEmail(services: Services, author: Author, email: string): Statement[] {
  const { id } = author;
  return [
    ...correctAddress(services, author, email),
    queueMail(services, {
      to: author.email,
      personId: id,
      kind: 'email-changed',
      subject: 'Your Reminis email address was changed',
      blocks: [
        'Our support team has moved the Reminis account that used this address to another one.',
        'If the account is yours and you did not ask for that, please tell us at once.',
        { button: 'Contact Support', path: '/support' },
      ],
    }),
    recordAction(services, 'email-corrected', id),
  ];
}

/** All of the change is made, or none. What is already so is left alone and not logged. */
export async function changeAuthor(services: Services, id: string, change: AuthorChange): Promise<ListedAuthor> {
  const author = await loadAuthor(services, id, 'Author');
  const { email = author.email, tier = author.subscriptionTier, isPremium = author.isPremium } = change;
  const plan = [
    ...(tier === author.subscriptionTier ? [] : changeTier(services, author, tier)),
    ...(isPremium === author.isPremium ? [] : changePremium(services, author, isPremium)),
  ];
  try {
    if (email === author.email) await commit(services.db, plan);
    else await endSessions(services, id, undefined, [...plan, ...correctEmail(services, author, email)]);
  } catch (error) {
    throw violates(error, 'people.email') ? emailTaken('Please choose another.') : error;
  }
  const [changed] = await listAuthors(services, eq(people.id, id));
  if (!changed) throw notFound('Author');
  return changed;
}
