// Her number, her days and her consent.

import { and, asc, eq, inArray, isNotNull, like, or, sql } from 'drizzle-orm';
import { m } from '#messages';
import type { Author } from '../../schema/accounts';
import { MISSED_BEFORE_PAUSE } from '../../schema/phone';
import type { PhoneSettings } from '../../schema/requests/phone';
import { people } from '../../schema/tables/accounts';
import { phoneLines } from '../../schema/tables/phone';
import type { Actor } from '../accounts/actor';
import { findAuthor, loadAccount } from '../accounts/authors';
import { saveSettings } from '../accounts/settings';
import type { Database, Statement } from '../platform/database';
import { Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { hashToken } from '../platform/tokens';
import { dialable } from './numbers';

export type Line = typeof phoneLines.$inferSelect;

/** Each has a key, and 9 means stop. */
const MOST_AT_A_NUMBER = 8;

export function lineOf(db: Database, authorId: string): Promise<Line | undefined> {
  return db.select().from(phoneLines).where(eq(phoneLines.authorId, authorId)).get();
}

export function changeLine(db: Database, authorId: string, set: Partial<Line>) {
  return db
    .insert(phoneLines)
    .values({ authorId, ...set })
    .onConflictDoUpdate({ target: phoneLines.authorId, set });
}

export async function requireNumber({ config }: Services, typed: string | null): Promise<string> {
  const { number, fault } = await dialable(config, typed);
  if (number === null) throw new Refusal('invalid_input', fault, { field: 'phoneNumber' });
  return number;
}

/** Once she has stopped the calls, nobody else can start them. */
export async function requireNotStopped({ db }: Services, { author, member }: Actor): Promise<void> {
  if (!member || !(await lineOf(db, author.id))?.stoppedAt) return;
  throw new Refusal('already_done', m.phone_lines_has_stopped_all({ firstName: author.firstName }));
}

export async function saveLine(
  services: Services,
  actor: Actor,
  { days, hour, ...ofPerson }: PhoneSettings,
): Promise<void> {
  const { db, now } = services;
  const { author } = actor;
  await requireNotStopped(services, actor);
  const typed = ofPerson.phoneNumber ?? author.phoneNumber;
  // Whatever is wrong with her number, she can always turn the calls off.
  const needsNumber = days.length > 0 || typed !== author.phoneNumber;
  const number = needsNumber ? await requireNumber(services, typed) : (await dialable(services.config, typed)).number;
  await saveSettings(services, await loadAccount(services, author.id), ofPerson);
  const schedule = days.length > 0 ? { dueAt: now(), stoppedAt: null } : { dueAt: null };
  await changeLine(db, author.id, { number, days, hour, missed: 0, ...schedule });
}

export const hashPin = (authorId: string, pin: string): string => hashToken(`${authorId} ${pin}`);

export function stopCalls({ db, now }: Services, authorId: string): Statement {
  return changeLine(db, authorId, { stoppedAt: now(), agreedNumber: null, agreedAt: null, days: [], dueAt: null });
}

/** She has pressed 1 on a call that we made. It counts for nothing if her number has been changed since we dialled. */
export function noteAgreed({ db, now }: Services, authorId: string, dialled?: string): Statement {
  const agreedAt = sql`iif(${phoneLines.agreedNumber} is ${phoneLines.number}, ${phoneLines.agreedAt}, ${Number(now())})`;
  const dueAt = sql`iif(${phoneLines.days} = '[]', null, coalesce(${phoneLines.dueAt}, ${Number(now())}))`;
  return db
    .update(phoneLines)
    .set({ agreedNumber: sql`${phoneLines.number}`, agreedAt, missed: 0, stoppedAt: null, dueAt })
    .where(and(eq(phoneLines.authorId, authorId), dialled ? eq(phoneLines.number, dialled) : undefined));
}

/** Says whether this is the miss that pauses her schedule. */
export async function noteMissed({ db }: Services, authorId: string): Promise<boolean> {
  const dueAt = sql`iif(${phoneLines.missed} + 1 >= ${MISSED_BEFORE_PAUSE}, null, ${phoneLines.dueAt})`;
  const [line] = await db
    .update(phoneLines)
    .set({ missed: sql`${phoneLines.missed} + 1`, dueAt })
    .where(and(eq(phoneLines.authorId, authorId), isNotNull(phoneLines.dueAt)))
    .returning();
  return line?.dueAt === null;
}

/** By the number on her profile, as it is now and however it is typed. A couple may share a landline. */
export async function authorsAt(services: Services, number: string): Promise<Author[]> {
  const { db, config } = services;
  if (!/^\+\d{7,15}$/.test(number)) return [];
  const endsAlike = like(people.phoneNumber, `%${[...number.slice(-7)].join('%')}%`);
  const lines = db.select({ id: phoneLines.authorId }).from(phoneLines).where(eq(phoneLines.number, number));
  const likely = await db
    .select({ id: people.id, typed: people.phoneNumber, agreedNumber: phoneLines.agreedNumber })
    .from(people)
    .leftJoin(phoneLines, eq(phoneLines.authorId, people.id))
    .where(or(endsAlike, inArray(people.id, lines)))
    .orderBy(asc(people.createdAt));
  const claimants: typeof likely = [];
  for (const one of likely) if ((await dialable(config, one.typed)).number === number) claimants.push(one);
  // Anyone can type her number, and would then be sent the story of a wrong key.
  const proved = claimants.filter(({ agreedNumber }) => agreedNumber === number);
  const found: Author[] = [];
  for (const { id } of proved.length > 0 ? proved : claimants) {
    const author = await findAuthor(services, id);
    if (author && found.push(author) === MOST_AT_A_NUMBER) break;
  }
  return found;
}
