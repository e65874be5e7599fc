// Checkouts that we make ourselves, for a price that differs each time, and their refunds.

import type Stripe from 'stripe';
import { baseLocale, getLocale } from '#messages/runtime';
import { HOUR, later } from '../../schema/calendar';
import type { Services } from '../platform/services';

export interface Sale {
  orderId: string;
  description: string;
  total: number;
  currency: string;
  email: string;
  /** Where the buyer comes back to. */
  path: string;
}

export interface CheckoutState {
  /** Set once it is paid. */
  paymentIntent?: string;
  expired: boolean;
}

export interface Till {
  open(sale: Sale): Promise<{ id: string; url: string }>;
  look(id: string): Promise<CheckoutState>;
  /** Ends it if it is not paid, and says how it stands. */
  close(id: string): Promise<CheckoutState>;
  /** In full. Safe to repeat. */
  refund(paymentIntent: string): Promise<void>;
}

export const CHECKOUT_LASTS = 2 * HOUR;

function stateOf({ status, payment_status, payment_intent }: Stripe.Checkout.Session): CheckoutState {
  const isPaid = payment_status === 'paid' && typeof payment_intent === 'string';
  return { expired: status === 'expired', ...(isPaid && { paymentIntent: payment_intent }) };
}

const codeOf = (error: unknown): unknown => error instanceof Error && 'code' in error && error.code;

function stripeTill({ config, now }: Services, key: string): Till {
  async function client(): Promise<Stripe> {
    // Loaded here, so that no other request pays for starting it.
    const { default: Library } = await import('stripe');
    return new Library(key, { httpClient: Library.createFetchHttpClient(), maxNetworkRetries: 0, timeout: 20_000 });
  }
  const look: Till['look'] = async (id) => stateOf(await (await client()).checkout.sessions.retrieve(id));
  return {
    look,
    async open({ orderId, description, total, currency, email, path }) {
      const price_data = { currency: currency.toLowerCase(), unit_amount: total, product_data: { name: description } };
      const { id, url } = await (await client()).checkout.sessions.create({
        mode: 'payment',
        // A bank debit would take days to clear, and the price would not hold that long.
        allowed_payment_method_types: ['card'],
        line_items: [{ quantity: 1, price_data }],
        customer_email: email,
        // English may only mean that we have no messages in her language, which Stripe may have.
        locale: getLocale() === baseLocale ? 'auto' : getLocale(),
        metadata: { kind: 'print', order: orderId },
        expires_at: Math.floor(Number(later(now(), CHECKOUT_LASTS)) / 1000),
        success_url: config.SITE_URL + path,
        cancel_url: config.SITE_URL + path,
      });
      return { id, url: url ?? '' };
    },
    async close(id) {
      const state = await look(id);
      return state.expired || state.paymentIntent
        ? state
        : stateOf(await (await client()).checkout.sessions.expire(id));
    },
    async refund(paymentIntent) {
      // With no idempotency key, under which Stripe would repeat a failure for a day. A second refund is refused anyway.
      await (await client()).refunds.create({ payment_intent: paymentIntent }).catch((error: unknown) => {
        if (codeOf(error) !== 'charge_already_refunded') throw error;
      });
    },
  };
}

/** Its page sends a signed event, as Stripe's does, and no money moves. */
const practiceTill: Till = {
  open: async ({ orderId }) => ({ id: `cs_practice_${orderId}`, url: `/api/dev/copies/${orderId}/checkout` }),
  look: async () => ({ expired: false }),
  close: async () => ({ expired: true }),
  refund: async () => {},
};

export function tillOf(services: Services): Till | null {
  const { STRIPE_SECRET_KEY: key, LOCAL } = services.config;
  if (key) return stripeTill(services, key);
  return LOCAL_BUILD && LOCAL ? practiceTill : null;
}
