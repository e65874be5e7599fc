import { eq, getTableColumns, type SQL, sql } from 'drizzle-orm';
import { m } from '#messages';
import type { Author, Person, Scope, SignedIn } from '../../schema/accounts';
import { localDate } from '../../schema/calendar';
import { localeOf } from '../../schema/locales';
import { type Ability, highestTier, may, type Tier } from '../../schema/plans';
import { stagesAhead } from '../../schema/stages';
import { authors, grants, people, reminders } from '../../schema/tables/accounts';
import type { Database, Statement } from '../platform/database';
import { notFound, Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';

export interface Account {
  person: Person;
  /** Null for a relative who has no story of her own. */
  author: Author | null;
  hasPassword: boolean;
}

/** A person, her settings and her standing grants, in one query. */
export function selectAccount(db: Database, which: SQL | undefined) {
  const tiers = sql<string | null>`(select group_concat(${grants.tier}) from ${grants}
    where ${grants.authorId} = ${people.id} and ${grants.revokedAt} is null)`;
  // A batch returns columns by name, so those that `people` also has are left out. Drizzle takes a left join to have
  // found nothing if its first column is null, so one that never is comes first.
  const { id: _id, createdAt: _createdAt, language, ...settings } = getTableColumns(authors);
  return db
    .select({ person: people, author: { language, ...settings }, tiers: tiers.as('tiers') })
    .from(people)
    .leftJoin(authors, eq(authors.id, people.id))
    .where(which);
}

type AccountRow = Awaited<ReturnType<typeof selectAccount>>[number];

export function toAccount(row: AccountRow, now: Date): Account {
  const { id, email, firstName, lastName, phoneNumber, timeZone, emailConfirmedAt } = row.person;
  const locale = localeOf(row.person.locale ?? row.author?.language);
  const person = {
    id,
    email,
    firstName,
    lastName,
    phoneNumber,
    timeZone,
    locale,
    emailConfirmed: emailConfirmedAt !== null,
  };
  const hasPassword = row.person.passwordHash !== null;
  if (!row.author) return { person, author: null, hasPassword };
  const settings = row.author;
  const author = {
    ...person,
    ...settings,
    subscriptionTier: highestTier((row.tiers?.split(',') ?? []) as Tier[]),
    disabledStages: settings.dateOfBirth ? stagesAhead(localDate(now, timeZone), settings.dateOfBirth) : [],
  };
  return { person, author, hasPassword };
}

export async function findPerson({ db, now }: Services, which: SQL | undefined): Promise<Person | null> {
  const [row] = await selectAccount(db, which);
  return row ? toAccount(row, now()).person : null;
}

export async function findAuthor({ db, now }: Services, id: string): Promise<Author | null> {
  const [row] = await selectAccount(db, eq(people.id, id));
  return row ? toAccount(row, now()).author : null;
}

/** `called` is what the caller was looking for, should she be gone. */
export async function loadAuthor(services: Services, id: string, called = 'Account'): Promise<Author> {
  const author = await findAuthor(services, id);
  if (!author) throw notFound(called);
  return author;
}

export async function loadAccount({ db, now }: Services, id: string, called = 'Account'): Promise<Account> {
  const [row] = await selectAccount(db, eq(people.id, id));
  if (!row) throw notFound(called);
  return toAccount(row, now());
}

export function toSignedIn({ person, author, hasPassword }: Account, scope: Scope = 'full'): SignedIn {
  return { ...(author ?? person), ...(scope === 'answer' && { phoneNumber: null }), scope, hasPassword };
}

export function newPerson({ db, now }: Services, details: Omit<typeof people.$inferInsert, 'createdAt'>) {
  return db.insert(people).values({ ...details, createdAt: now() });
}

/** Every row of hers cascades from this one. */
export function erasePerson(db: Database, id: string): Statement {
  return db.delete(people).where(eq(people.id, id));
}

/** The rows that give a person a story of her own. */
export function beginStory({ db, now }: Services, id: string, language: string): Statement[] {
  return [
    db.insert(authors).values({ id, language, createdAt: now() }),
    db.insert(reminders).values({ authorId: id, dueAt: now() }),
  ];
}

const NEEDS: Record<Ability, () => string> = {
  interview: m.refused_plan_interview,
  book: m.refused_plan_book,
  print: m.refused_plan_print,
};

export function requireAbility(author: Author, ability: Ability): void {
  if (!may(author, ability)) throw new Refusal('subscription_required', NEEDS[ability]());
}
