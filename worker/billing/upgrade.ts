import { eq } from 'drizzle-orm';
import { m } from '#messages';
import type { Author, Person } from '../../schema/accounts';
import { PLANS, TIERS, type Tier } from '../../schema/plans';
import { upgradeTokens } from '../../schema/tables/billing';
import { beginStory, findAuthor, loadAuthor } from '../accounts/authors';
import { commit, violates } from '../platform/database';
import { Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { newToken } from '../platform/tokens';
import { type Code, findUsableCode, redeemCode } from './codes';
import { paymentLinks } from './payment-links';

function gains(author: Author, tier: Tier): boolean {
  return TIERS.indexOf(tier) > TIERS.indexOf(author.subscriptionTier);
}

function alreadyOn(author: Author, words = m.refused_already_on_plan): Refusal {
  return new Refusal('already_done', words({ plan: PLANS[author.subscriptionTier].name() }));
}

/** The plan is the code's own, whichever she asked for. */
export async function upgradeWithCode(services: Services, author: Author, code: Code): Promise<void> {
  if (!gains(author, code.plan)) throw alreadyOn(author, m.refused_code_adds_nothing);
  try {
    await commit(services.db, redeemCode(services, code, author.id));
  } catch (error) {
    if (!violates(error)) throw error;
    // If someone else got to the code first, looking it up again says so.
    await findUsableCode(services, code.key);
    throw alreadyOn(await loadAuthor(services, author.id), m.refused_code_adds_nothing);
  }
}

/** A relative begins her own story. The code is spent in the same batch, so neither can happen without the other. */
export async function becomeAuthor(services: Services, person: Person, code: Code, language: string): Promise<void> {
  try {
    await commit(services.db, [...beginStory(services, person.id, language), ...redeemCode(services, code, person.id)]);
  } catch (error) {
    if (!violates(error)) throw error;
    // Either someone else got to the code first, or she has just become an author in another tab.
    await findUsableCode(services, code.key);
    await upgradeWithCode(services, await loadAuthor(services, person.id), code);
  }
}

/** Why she cannot have a plan just for the asking, and where to pay if she can. */
export async function askForPayment({ config, db }: Services, author: Author | null, tier: Tier): Promise<Refusal> {
  if (!author) return new Refusal('not_an_author', m.refused_needs_code());
  if (!gains(author, tier)) return alreadyOn(author);
  if (tier === 'legacy') {
    return new Refusal('invalid_input', m.refused_legacy_by_support(), {
      field: 'tier',
    });
  }
  const link = paymentLinks(config)?.self;
  if (!link) return new Refusal('not_set_up', m.refused_buying_not_set_up());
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
  return new Refusal('payment_required', m.refused_payment_required(), { checkoutUrl });
}

/** The id of the author this token stands for, if the plan would be new to her. */
export async function awaitingUpgrade(services: Services, token: string, tier: Tier): Promise<string | undefined> {
  const [held] = await services.db.select().from(upgradeTokens).where(eq(upgradeTokens.token, token));
  const author = held && (await findAuthor(services, held.authorId));
  return author && gains(author, tier) ? author.id : undefined;
}
