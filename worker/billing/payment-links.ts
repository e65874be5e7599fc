import { baseLocale, getLocale } from '#messages/runtime';
import type { Site } from '../../schema/site';
import { checkoutLinks, isPracticeCheckout } from '../platform/checkout-links';
import type { Config } from '../platform/config';

function inHerLanguage(link: string): string {
  const address = new URL(link);
  address.searchParams.set('locale', getLocale());
  return address.href;
}

/** Stripe shows its page in the language that a link names, and its event then says which that was. */
export function paymentLinks(config: Config): Site['checkout'] {
  const links = checkoutLinks(config);
  if (!links || getLocale() === baseLocale || isPracticeCheckout(config)) return links;
  return { self: inHerLanguage(links.self), gift: inHerLanguage(links.gift) };
}
