import { and, eq } from 'drizzle-orm';
import { m } from '#messages';
import { birthDateFault } from '../../schema/birth-date';
import { localDate } from '../../schema/calendar';
import type { Settings } from '../../schema/requests/accounts';
import { authors, people, reminders } from '../../schema/tables/accounts';
import { commit, type Database, type Statement } from '../platform/database';
import { Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { type Account, loadAccount } from './authors';
import { localeAfter } from './language';
import { findLink } from './links';

type Reminder = typeof reminders.$inferSelect;

function anyGiven(values: object): boolean {
  return Object.values(values).some((value) => value !== undefined);
}

/** What is left out stays as it is, save that her screens follow her into another language that has messages. */
export async function saveSettings(services: Services, account: Account, settings: Settings): Promise<Account> {
  const { db, now } = services;
  const { person } = account;
  const { firstName, lastName, phoneNumber, timeZone, locale, ...ofAuthor } = settings;
  // Written down even where it stays, since someone who has never chosen goes by the language that she speaks.
  const following = ofAuthor.language && (localeAfter(account.author?.language, ofAuthor.language) ?? person.locale);
  const ofPerson = { firstName, lastName, phoneNumber, timeZone, locale: locale ?? following };
  if (!account.author && anyGiven(ofAuthor)) {
    throw new Refusal('not_an_author', m.refused_settings_no_story());
  }
  const fault = ofAuthor.dateOfBirth && birthDateFault(ofAuthor.dateOfBirth, localDate(now(), person.timeZone));
  if (fault) throw new Refusal('invalid_input', fault, { field: 'dateOfBirth' });

  await commit(db, [
    ...(anyGiven(ofPerson) ? [db.update(people).set(ofPerson).where(eq(people.id, person.id))] : []),
    ...(anyGiven(ofAuthor) ? [db.update(authors).set(ofAuthor).where(eq(authors.id, person.id))] : []),
    // Her hour or zone may have changed, so the cron works out her next reminder afresh.
    db.update(reminders).set({ dueAt: now() }).where(eq(reminders.authorId, person.id)),
  ]);
  return loadAccount(services, person.id);
}

export async function unsubscribe(services: Services, token: string): Promise<string> {
  const link = await findLink(services, token, 'stop-reminders');
  if (!link) throw new Refusal('invalid_link', m.refused_stop_link());
  await services.db.update(authors).set({ notificationsEnabled: false }).where(eq(authors.id, link.personId));
  return m.reply_reminders_stopped();
}

/** False if it has changed since it was read, so that of two runs at once only one writes to her. */
export async function claimReminder(db: Database, { authorId, dueAt }: Reminder, next: Date): Promise<boolean> {
  const unchanged = and(eq(reminders.authorId, authorId), eq(reminders.dueAt, dueAt));
  return (await db.update(reminders).set({ dueAt: next }).where(unchanged)).meta.changes > 0;
}

export function noteReminded({ db, now }: Services, authorId: string, ignored: number): Statement {
  return db.update(reminders).set({ lastSentAt: now(), ignored }).where(eq(reminders.authorId, authorId));
}
