import { env } from 'cloudflare:workers';
import { createHmac } from 'node:crypto';
import { mailTo, Visitor } from './client';

/** Signed as Stripe documents it, without the library that checks it. */
export function sign(body, secret = env.STRIPE_WEBHOOK_SECRET, time = Math.floor(Date.now() / 1000)) {
  return { 'stripe-signature': `t=${time},v1=${createHmac('sha256', secret).update(`${time}.${body}`).digest('hex')}` };
}

export function deliver(event, settings?) {
  const stripe = Object.assign(new Visitor(), settings && { env: { ...env, ...settings } });
  return stripe.ok('POST', '/api/stripe/webhook', event, sign(JSON.stringify(event)));
}

/** One checkout, with every event Stripe might send about it. */
export function newPurchase(kind = 'access', details = {}) {
  const id = crypto.randomUUID();
  const email = `${id}@example.com`;
  const payment_intent = `pi_${id}`;
  const event = (type, object) => ({
    id: `evt_${crypto.randomUUID()}`,
    object: 'event',
    type,
    livemode: false,
    data: { object },
  });
  const session = {
    id: `cs_${id.slice(0, 18)}`,
    payment_intent,
    payment_status: 'paid',
    metadata: { kind },
    customer_details: { email: email.toUpperCase(), name: 'Nora Buyer' },
    amount_total: 6900,
    currency: 'usd',
    ...details,
  };
  const dispute = (type, status) => event(`charge.dispute.${type}`, { id: `dp_${id}`, payment_intent, status });
  return {
    id: session.id,
    email,
    code: () => mailTo(email)[0]?.text.match(/REMINIS-[\w-]+/)?.[0],
    paid: event('checkout.session.completed', session),
    pending: event('checkout.session.completed', { ...session, payment_status: 'unpaid' }),
    cleared: event('checkout.session.async_payment_succeeded', session),
    bounced: event('checkout.session.async_payment_failed', { ...session, payment_status: 'unpaid' }),
    refunded: event('charge.refunded', { id: `ch_${id}`, payment_intent, refunded: true }),
    partlyRefunded: event('charge.refunded', { id: `ch_${id}`, payment_intent, refunded: false }),
    disputed: dispute('created', 'needs_response'),
    inquired: dispute('created', 'warning_needs_response'),
    escalated: dispute('updated', 'needs_response'),
    won: dispute('closed', 'won'),
    lost: dispute('closed', 'lost'),
  };
}
