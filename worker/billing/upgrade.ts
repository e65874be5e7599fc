import { eq } from 'drizzle-orm';
import type { Author, Person } from '../../schema/accounts';
import { PLANS, TIERS, type Tier } from '../../schema/plans';
import { upgradeTokens } from '../../schema/tables/billing';
import { beginStory, findAuthor, loadAuthor } from '../accounts/authors';
import { checkoutLinks } from '../platform/checkout-links';
import { commit, violates } from '../platform/database';
import { Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { newToken } from '../platform/tokens';
import { type Code, findUsableCode, redeemCode } from './codes';

function gains(author: Author, tier: Tier): boolean {
  return TIERS.indexOf(tier) > TIERS.indexOf(author.subscriptionTier);
}

function alreadyOn(author: Author, more = ''): Refusal {
  return new Refusal('already_done', `You are already on the ${PLANS[author.subscriptionTier].name} plan.${more}`);
}

const UNSPENT = ' This code would add nothing, so it has not been used.';

/** The plan is the code's own, whichever she asked for. */
export async function upgradeWithCode(services: Services, author: Author, code: Code): Promise<void> {
  if (!gains(author, code.plan)) throw alreadyOn(author, UNSPENT);
  try {
    await commit(services.db, redeemCode(services, code, author.id));
  } catch (error) {
    if (!violates(error)) throw error;
    // If someone else got to the code first, looking it up again says so.
    await findUsableCode(services, code.key);
    throw alreadyOn(await loadAuthor(services, author.id), UNSPENT);
  }
}

/** A relative begins her own story. The code is spent in the same batch, so neither can happen without the other. */
export async function becomeAuthor(services: Services, person: Person, code: Code): Promise<void> {
  try {
    await commit(services.db, [...beginStory(services, person.id), ...redeemCode(services, code, person.id)]);
  } catch (error) {
    if (!violates(error)) throw error;
    // Either someone else got to the code first, or she has just become an author in another tab.
    await findUsableCode(services, code.key);
    await upgradeWithCode(services, await loadAuthor(services, person.id), code);
  }
}

/** Why she cannot have a plan just for the asking, and where to pay if she can. */
export async function askForPayment({ config, db }: Services, author: Author | null, tier: Tier): Promise<Refusal> {
  if (!author)
    return new Refusal('not_an_author', 'To begin a story of your own, please enter an access or gift code.');
  if (!gains(author, tier)) return alreadyOn(author);
  if (tier === 'legacy') {
    return new Refusal('invalid_input', 'The Legacy plan is arranged through support. Please contact us.', {
      field: 'tier',
    });
  }
  const link = checkoutLinks(config)?.self;
  if (!link) return new Refusal('not_set_up', 'Buying is not set up on this site yet. Please contact support.');
  // She keeps one token, so that a checkout left open in another tab still finds her.
  const { token } = await db
    .insert(upgradeTokens)
    .values({ authorId: author.id, token: newToken() })
    .onConflictDoUpdate({ target: upgradeTokens.authorId, set: { authorId: author.id } })
    .returning()
    .get();
  const url = new URL(link, config.SITE_URL);
  url.searchParams.set('client_reference_id', token);
  url.searchParams.set('prefilled_email', author.email);
  const checkoutUrl = link.startsWith('/') ? url.pathname + url.search : url.href;
  return new Refusal('payment_required', 'The Author plan needs a payment or a code.', { checkoutUrl });
}

/** The id of the author this token stands for, if the plan would be new to her. */
export async function awaitingUpgrade(services: Services, token: string, tier: Tier): Promise<string | undefined> {
  const [held] = await services.db.select().from(upgradeTokens).where(eq(upgradeTokens.token, token));
  const author = held && (await findAuthor(services, held.authorId));
  return author && gains(author, tier) ? author.id : undefined;
}
