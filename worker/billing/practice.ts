import { Hono } from 'hono';
import { html } from 'hono/html';
import { z } from 'zod';
import { CODE_KINDS } from '../../schema/codes';
import { PLANS } from '../../schema/plans';
import { email } from '../../schema/requests/fields';
import { allow } from '../accounts/allow';
import { sendsMail } from '../mail/outbox';
import { isPracticeCheckout } from '../platform/checkout-links';
import { notFound } from '../platform/refusal';
import { parseInput, readBytes } from '../platform/request-body';
import type { AppEnv, Services } from '../platform/services';
import { newId } from '../platform/tokens';
import { receiveEvent, webhookSecret } from './webhook';

const basket = z.object({
  kind: z.enum(CODE_KINDS).default('access'),
  /** Made when the page is shown, so that a double press is one checkout. */
  checkout: z
    .string()
    .regex(/^\w{1,40}$/)
    .default(newId),
  client_reference_id: z.string().default(''),
  prefilled_email: z.string().default(''),
});

type Basket = z.infer<typeof basket>;

function page({ kind, checkout, client_reference_id, prefilled_email }: Basket, fault?: string) {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Practice checkout · Reminis</title><link rel="stylesheet" href="/api/dev/style.css">
</head>
<body><main>
<h1>Practice checkout</h1>
<p><strong>No money is taken and no card is needed.</strong> This page stands in for Stripe while Reminis runs on this computer.</p>
<form method="post" action="/api/dev/checkout" novalidate>
<h2>${PLANS.author.name} plan${kind === 'gift' ? ', as a gift' : ''}: $${PLANS.author.dollars}</h2>
<input type="hidden" name="kind" value="${kind}">
<input type="hidden" name="checkout" value="${checkout}">
<input type="hidden" name="client_reference_id" value="${client_reference_id}">
${fault && html`<p role="alert"><strong>${fault}</strong></p>`}
<label for="email">Your email address</label>
<input id="email" type="email" name="prefilled_email" autocomplete="email" value="${prefilled_email}">
<button>Pretend to Pay</button>
</form>
<p>The email will arrive on this computer.</p>
<p><a href="/api/dev/mailbox">Open the mailbox</a></p>
<p><a href="/purchase?canceled=true">Cancel and go back</a></p>
</main></body>
</html>`;
}

async function pay(services: Services, { kind, checkout, client_reference_id }: Basket, buyer: string): Promise<void> {
  const object = {
    id: `cs_practice_${checkout}`,
    object: 'checkout.session',
    mode: 'payment',
    status: 'complete',
    payment_status: 'paid',
    payment_intent: `pi_practice_${checkout}`,
    payment_link: `plink_practice_${kind}`,
    metadata: { kind },
    client_reference_id: client_reference_id || null,
    customer_details: { email: buyer, name: null },
    amount_total: PLANS.author.dollars * 100,
    currency: 'usd',
  };
  const event = { id: `evt_${newId()}`, object: 'event', type: 'checkout.session.completed', livemode: false };
  const payload = JSON.stringify({ ...event, data: { object } });
  const { default: Stripe } = await import('stripe');
  const signature = await Stripe.webhooks.generateTestHeaderStringAsync({ payload, secret: webhookSecret(services) });
  await receiveEvent(services, payload, signature);
}

/** Stands in for Stripe's page in a local run. From the signed event on, all is as it is when deployed. */
export function practiceRoutes(): Hono<AppEnv> {
  return new Hono<AppEnv>()
    .use('/checkout', async (c, next) => {
      if (!isPracticeCheckout(c.var.services.config)) throw notFound('Route');
      await next();
    })
    .get('/checkout', allow('anyone'), (c) => c.html(page(parseInput(basket, c.req.query()))))
    .post('/checkout', allow('anyone'), sendsMail, async (c) => {
      const form = new TextDecoder().decode(await readBytes(c.req, 10_000, 'That is too much for this form.'));
      const order = parseInput(basket, Object.fromEntries(new URLSearchParams(form)));
      const buyer = email.safeParse(order.prefilled_email);
      if (!buyer.success) return c.html(page(order, buyer.error.issues[0]?.message), 400);
      await pay(c.var.services, order, buyer.data);
      return c.redirect('/purchase?success=true', 303);
    });
}
