import type { Site } from '../../schema/site';
import type { Config } from './config';

export function isPracticeCheckout(config: Config): boolean {
  return config.LOCAL && !config.STRIPE_LINK_SELF && !config.STRIPE_LINK_GIFT;
}

/** With only one Payment Link set, it serves both uses. */
export function checkoutLinks(config: Config): Site['checkout'] {
  if (isPracticeCheckout(config)) return { self: '/api/dev/checkout?kind=access', gift: '/api/dev/checkout?kind=gift' };
  const self = config.STRIPE_LINK_SELF ?? config.STRIPE_LINK_GIFT;
  return self ? { self, gift: config.STRIPE_LINK_GIFT ?? self } : null;
}
