import { eq } from 'drizzle-orm';
import type { Author } from '../../schema/accounts';
import { people } from '../../schema/tables/accounts';
import { beginStory, loadAuthor, newPerson, selectAccount } from '../accounts/authors';
import { askToConfirm, emailTaken } from '../accounts/email-address';
import { type Code, findUsableCode, redeemCode } from '../billing/codes';
import { commit, violates } from '../platform/database';
import type { Services } from '../platform/services';
import { newId } from '../platform/tokens';

type NewAuthor = Pick<typeof people.$inferInsert, 'firstName' | 'lastName' | 'email' | 'timeZone' | 'passwordHash'>;

async function adviceFor({ db }: Services, email: string): Promise<string> {
  const [holder] = await selectAccount(db, eq(people.email, email));
  return holder && !holder.author
    ? 'You joined a family with it. Please log in with "Email me a link", then enter your code to begin your own story.'
    : 'Please log in instead.';
}

/** The account is made and the code spent in one batch, so neither can happen without the other. */
export async function register(services: Services, details: NewAuthor, code: Code): Promise<Author> {
  const { db } = services;
  const id = newId();
  try {
    await commit(db, [
      newPerson(services, { id, ...details }),
      ...beginStory(services, id),
      ...redeemCode(services, code, id),
      ...askToConfirm(services, { id, ...details }),
    ]);
  } catch (error) {
    // If someone else got to the code first, looking it up again says so.
    if (violates(error)) await findUsableCode(services, code.key);
    throw violates(error, 'people.email') ? emailTaken(await adviceFor(services, details.email)) : error;
  }
  return loadAuthor(services, id);
}
