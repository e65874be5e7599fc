// Opening a gift with one press. The giver knows its code too, so only the key in her own mail proves her address.

import { and, eq } from 'drizzle-orm';
import type { Context } from 'hono';
import { m } from '#messages';
import type { Author } from '../../schema/accounts';
import { openPath } from '../../schema/billing';
import { DAY, later } from '../../schema/calendar';
import { codeKey, printCode } from '../../schema/codes';
import type { Opening } from '../../schema/prepared';
import type { GiftOpening } from '../../schema/requests/prepared';
import { grants } from '../../schema/tables/accounts';
import { codes } from '../../schema/tables/billing';
import { findAccount } from '../accounts/allow';
import { type Account, loadAccount, loadAuthor } from '../accounts/authors';
import { firstLanguage } from '../accounts/language';
import { newLink } from '../accounts/links';
import { scopeOf } from '../accounts/sessions';
import { mailSignInLink } from '../accounts/sign-in-links';
import { sessionToken, signIn } from '../accounts/signed-in';
import { checkCode } from '../billing/codes';
import { selectGifts } from '../billing/gifts';
import { becomeAuthor, upgradeWithCode } from '../billing/upgrade';
import { queueMailIn } from '../mail/outbox';
import type { Statement } from '../platform/database';
import { logFailure } from '../platform/log';
import { refusedAs } from '../platform/refusal';
import type { Services } from '../platform/services';
import { hashToken } from '../platform/tokens';
import { NO_DETAILS, selectPreparations } from '../prepared/preparations';
import { askFirstQuestion } from '../prepared/review';
import { languagesFor, type Newcomer, register } from './register';

const WELCOME_LINK_DAYS = 7;

/** A code that an operator issued has no gift behind it, and opens all the same. */
async function readGift({ db }: Services, typed: string, key = '') {
  const which = eq(codes.key, codeKey(typed));
  const [[found], [prepared]] = await Promise.all([selectGifts(db, which), selectPreparations(db, which)]);
  const provedAddress = found?.gift.openingHash === hashToken(key) ? found.gift.recipientEmail : null;
  return { ...found, details: prepared?.row ?? NO_DETAILS, provedAddress };
}

async function holds({ db }: Services, personId: string, typed: string): Promise<boolean> {
  const hers = and(eq(grants.source, `code:${codeKey(typed)}`), eq(grants.authorId, personId));
  return Boolean(await db.select().from(grants).where(hers).get());
}

/** Changes nothing, since mail scanners open links too. */
export async function lookAtGift(c: Context, typed: string, key?: string): Promise<Opening> {
  const { services } = c.var;
  try {
    await checkCode(c, typed, 'gift');
  } catch (error) {
    if (!refusedAs(error, 'code_used')) throw error;
    const account = scopeOf(sessionToken(c) ?? '') === 'full' ? await findAccount(c) : null;
    if (account && (await holds(services, account.person.id, typed))) return { state: 'yours' };
    return { state: 'opened', email: (await readGift(services, typed, key)).provedAddress };
  }
  const { gift, buyerEmail, details, provedAddress } = await readGift(services, typed, key);
  const { toName = '', fromName = '', message = '', recipientEmail } = gift ?? {};
  const { firstName, lastName, language } = details;
  // Under the giver's address, the giver could log in as her.
  const email = [provedAddress, details.email, recipientEmail].find((one) => one && one !== buyerEmail) ?? null;
  return { state: 'waiting', toName, fromName, message, firstName, lastName, email, language };
}

/**
 * An address that is not yet proved gets a sign-in link, and not registration's button, which would vouch for whoever
 * pressed: followed anywhere else than where the gift was opened, this one signs that browser out.
 */
function welcome(services: Services, person: Newcomer, proved: boolean): Statement[] {
  const signsInUntil = later(services.now(), WELCOME_LINK_DAYS * DAY);
  const link = proved ? undefined : newLink(services, 'sign-in', person, { next: null, signsInUntil });
  const letter = queueMailIn(services, person.locale, () => ({
    to: person.email,
    personId: person.id,
    kind: 'confirm',
    subject: link ? m.mail_confirm_subject() : m.mail_opened_subject(),
    blocks: [
      m.mail_hello({ firstName: person.firstName }),
      link ? m.mail_opened_confirm({ welcomeLinkDays: WELCOME_LINK_DAYS }) : m.mail_opened_body(),
      link
        ? { button: m.mail_confirm_button(), path: `/sign-in?token=${link.token}` }
        : { button: m.mail_opened_button(), path: '/login' },
      m.mail_opened_no_password(),
    ],
  }));
  return link ? [link.statement, letter] : [letter];
}

/** The gift is hers by now, and whatever this leaves undone still waits for her on Home. */
async function begin(services: Services, author: Author, key: string): Promise<void> {
  try {
    await askFirstQuestion(services, author, key);
  } catch (error) {
    logFailure('gift_not_begun', error);
  }
}

/** Null if the address has an account already. Nothing in a gift opens that: she is mailed a link that leads back here. */
export async function openAsNewcomer(
  c: Context,
  { code: typed, key, ...person }: GiftOpening,
): Promise<Account | null> {
  const { services } = c.var;
  const code = await checkCode(c, typed, 'gift');
  const { provedAddress } = await readGift(services, typed, key);
  const proved = provedAddress === person.email;
  const newcomer = { ...person, ...(await languagesFor(c, code)), emailConfirmedAt: proved ? services.now() : null };
  let author: Author;
  try {
    author = await register(services, newcomer, code, (made) => welcome(services, made, proved));
  } catch (error) {
    if (!refusedAs(error, 'email_taken')) throw error;
    await mailSignInLink(c, person.email, openPath(printCode(code.key, code.kind)));
    return null;
  }
  await signIn(c, author.id);
  await begin(services, author, code.key);
  return loadAccount(services, author.id);
}

/** Adds the gift to the account that is signed in. Her own settings stay as they are until she says otherwise. */
export async function openInAccount(c: Context, { person, author }: Account, typed: string): Promise<Account> {
  const { services } = c.var;
  if (!(await holds(services, person.id, typed))) {
    const code = await checkCode(c, typed, 'gift');
    await (author
      ? upgradeWithCode(services, author, code)
      : becomeAuthor(services, person, code, firstLanguage(person.locale, c)));
    await begin(services, await loadAuthor(services, person.id), code.key);
  }
  return loadAccount(services, person.id);
}
