import type { Author } from '../../schema/accounts';
import type { Registration } from '../../schema/requests/accounts';
import { authors, people } from '../../schema/tables/accounts';
import { findAuthor } from '../accounts/authors';
import { hashPassword } from '../accounts/passwords';
import { findUsableCode, redeemCode } from '../billing/codes';
import { commit, violates } from '../platform/database';
import { notFound, Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { newId } from '../platform/tokens';

/** The account is made and the code spent in one batch, so neither can happen without the other. */
export async function register(services: Services, registration: Registration): Promise<Author> {
  const { db, now } = services;
  const { accessCode, password, ...details } = registration;
  const code = await findUsableCode(services, accessCode);
  const id = newId();
  try {
    await commit(db, [
      db.insert(people).values({ id, ...details, passwordHash: await hashPassword(password), createdAt: now() }),
      db.insert(authors).values({ id, createdAt: now() }),
      ...redeemCode(services, code, id),
    ]);
  } catch (error) {
    // If someone else got to the code first, looking it up again says so.
    if (violates(error)) await findUsableCode(services, accessCode);
    if (!violates(error, 'people.email')) throw error;
    throw new Refusal('email_taken', 'There is already an account with this email address. Please log in instead.', {
      field: 'email',
    });
  }
  const author = await findAuthor(services, id);
  if (!author) throw notFound('Account');
  return author;
}
