import { eq } from 'drizzle-orm';
import type { Author } from '../../schema/accounts';
import { birthDateFault } from '../../schema/birth-date';
import { localDate } from '../../schema/calendar';
import type { Settings } from '../../schema/requests/accounts';
import { authors, people, reminders } from '../../schema/tables/accounts';
import { commit } from '../platform/database';
import { notFound, Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { findAuthor } from './authors';
import { findLink } from './links';

function anyGiven(values: object): boolean {
  return Object.values(values).some((value) => value !== undefined);
}

/** What is left out stays as it is. */
export async function saveSettings(services: Services, author: Author, settings: Settings): Promise<Author> {
  const { db, now } = services;
  const { firstName, lastName, phoneNumber, timeZone, ...ofAuthor } = settings;
  const ofPerson = { firstName, lastName, phoneNumber, timeZone };
  const fault = ofAuthor.dateOfBirth && birthDateFault(ofAuthor.dateOfBirth, localDate(now(), author.timeZone));
  if (fault) throw new Refusal('invalid_input', fault, { field: 'dateOfBirth' });

  await commit(db, [
    ...(anyGiven(ofPerson) ? [db.update(people).set(ofPerson).where(eq(people.id, author.id))] : []),
    ...(anyGiven(ofAuthor) ? [db.update(authors).set(ofAuthor).where(eq(authors.id, author.id))] : []),
    // Her hour or zone may have changed, so the cron works out her next reminder afresh.
    db.update(reminders).set({ dueAt: now() }).where(eq(reminders.authorId, author.id)),
  ]);
  const saved = await findAuthor(services, author.id);
  if (!saved) throw notFound('Account');
  return saved;
}

export async function unsubscribe(services: Services, token: string): Promise<string> {
  const link = await findLink(services, token, 'stop-reminders');
  if (!link) throw new Refusal('invalid_link', 'This link has expired. You can turn these emails off on your profile.');
  await services.db.update(authors).set({ notificationsEnabled: false }).where(eq(authors.id, link.personId));
  return 'We will not send you any more reminders. You can turn them on again on your profile.';
}
