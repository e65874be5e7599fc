import type { Author } from '../../schema/accounts';
import { authors, people, reminders } from '../../schema/tables/accounts';
import { findAuthor } from '../accounts/authors';
import { askToConfirm, emailTaken } from '../accounts/email-address';
import { type Code, findUsableCode, redeemCode } from '../billing/codes';
import { commit, violates } from '../platform/database';
import { notFound } from '../platform/refusal';
import type { Services } from '../platform/services';
import { newId } from '../platform/tokens';

type NewAuthor = Pick<typeof people.$inferInsert, 'firstName' | 'lastName' | 'email' | 'timeZone' | 'passwordHash'>;

/** The account is made and the code spent in one batch, so neither can happen without the other. */
export async function register(services: Services, details: NewAuthor, code: Code): Promise<Author> {
  const { db, now } = services;
  const id = newId();
  try {
    await commit(db, [
      db.insert(people).values({ id, ...details, createdAt: now() }),
      db.insert(authors).values({ id, createdAt: now() }),
      db.insert(reminders).values({ authorId: id, dueAt: now() }),
      ...redeemCode(services, code, id),
      ...askToConfirm(services, { id, ...details }),
    ]);
  } catch (error) {
    // If someone else got to the code first, looking it up again says so.
    if (violates(error)) await findUsableCode(services, code.key);
    throw violates(error, 'people.email') ? emailTaken('Please log in instead.') : error;
  }
  const author = await findAuthor(services, id);
  if (!author) throw notFound('Account');
  return author;
}
