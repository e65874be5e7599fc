import { eq } from 'drizzle-orm';
import type { Context } from 'hono';
import { getCookie } from 'hono/cookie';
import { m } from '#messages';
import { baseLocale, getLocale, type Locale } from '#messages/runtime';
import type { Author } from '../../schema/accounts';
import { LOCALE_COOKIE } from '../../schema/site';
import { people } from '../../schema/tables/accounts';
import { codes } from '../../schema/tables/billing';
import { beginStory, loadAuthor, newPerson, selectAccount } from '../accounts/authors';
import { askToConfirm, emailTaken } from '../accounts/email-address';
import { firstLanguage } from '../accounts/language';
import { type Code, findUsableCode, redeemCode } from '../billing/codes';
import { chosenLocale, selectGifts } from '../billing/gifts';
import { commit, type Statement, violates } from '../platform/database';
import type { Services } from '../platform/services';
import { newId } from '../platform/tokens';

type NewAuthor = Pick<
  typeof people.$inferInsert,
  'firstName' | 'lastName' | 'email' | 'timeZone' | 'passwordHash' | 'emailConfirmedAt'
>;

/** That of her screens and mail, and the one that she speaks. */
interface Languages {
  locale: Locale;
  language: string;
}

export type Newcomer = NewAuthor & { id: string; locale: Locale };

/** Her browser's, unless her gift is in another. As in a letter's link, English overrules nothing, and her own pick stands. */
export async function languagesFor(c: Context, code: Code): Promise<Languages> {
  const [gift] = await selectGifts(c.var.services.db, eq(codes.key, code.key));
  const chosen = gift && !getCookie(c, LOCALE_COOKIE) ? chosenLocale(gift) : null;
  const locale = chosen && chosen !== baseLocale ? chosen : getLocale();
  return { locale, language: gift?.preparedIn ?? firstLanguage(locale, c) };
}

async function adviceFor({ db }: Services, email: string): Promise<string> {
  const [holder] = await selectAccount(db, eq(people.email, email));
  return holder && !holder.author ? m.refused_email_taken_relative() : m.refused_email_taken_log_in();
}

/** The account is made and the code spent in one batch, so neither can happen without the other. */
export async function register(
  services: Services,
  { locale = getLocale(), language = firstLanguage(locale), ...details }: NewAuthor & Partial<Languages>,
  code: Code,
  welcome = (person: Newcomer): Statement[] => askToConfirm(services, person),
): Promise<Author> {
  const { db } = services;
  const id = newId();
  try {
    await commit(db, [
      newPerson(services, { id, locale, ...details }),
      ...beginStory(services, id, language),
      ...redeemCode(services, code, id),
      ...welcome({ id, locale, ...details }),
    ]);
  } catch (error) {
    // If someone else got to the code first, looking it up again says so.
    if (violates(error)) await findUsableCode(services, code.key);
    throw violates(error, 'people.email') ? emailTaken(await adviceFor(services, details.email)) : error;
  }
  return loadAuthor(services, id);
}
