import { Hono } from 'hono';
import { html } from 'hono/html';
import { z } from 'zod';
import { m } from '#messages';
import { getLocale } from '#messages/runtime';
import { CODE_KINDS } from '../../schema/codes';
import { PLANS } from '../../schema/plans';
import { email } from '../../schema/requests/fields';
import { allow } from '../accounts/allow';
import { sendsMail } from '../mail/outbox';
import { isPracticeCheckout } from '../platform/checkout-links';
import { devPage } from '../platform/dev-page';
import { notFound } from '../platform/refusal';
import { parseInput, readBytes } from '../platform/request-body';
import type { AppEnv, Services } from '../platform/services';
import { newId } from '../platform/tokens';
import { type OnCopies, receiveEvent, webhookSecret } from './webhook';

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
  return devPage(
    m.practice_till_title(),
    html`<p><strong>${m.practice_till_lead()}</strong> ${m.practice_till_about()}</p>
<form method="post" action="/api/dev/checkout" novalidate>
<h2>${m.practice_till_basket({ kind, plan: PLANS.author.name(), dollars: PLANS.author.dollars })}</h2>
<input type="hidden" name="kind" value="${kind}">
<input type="hidden" name="checkout" value="${checkout}">
<input type="hidden" name="client_reference_id" value="${client_reference_id}">
${fault && html`<p role="alert"><strong>${fault}</strong></p>`}
<label for="email">${m.practice_till_email()}</label>
<input id="email" type="email" name="prefilled_email" autocomplete="email" value="${prefilled_email}">
<button>${m.practice_till_pay()}</button>
</form>
<p>${m.practice_till_mail()}</p>
<p><a href="/api/dev/mailbox">${m.practice_till_mailbox()}</a></p>
<p><a href="/purchase?canceled=true">${m.practice_till_cancel()}</a></p>`,
  );
}

export async function sendPracticeEvent(services: Services, object: object, onCopies?: OnCopies): Promise<void> {
  const event = { id: `evt_${newId()}`, object: 'event', type: 'checkout.session.completed', livemode: false };
  const payload = JSON.stringify({ ...event, data: { object } });
  const { default: Stripe } = await import('stripe');
  const signature = await Stripe.webhooks.generateTestHeaderStringAsync({ payload, secret: webhookSecret(services) });
  await receiveEvent(services, payload, signature, onCopies);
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
    locale: getLocale(),
  };
  await sendPracticeEvent(services, object);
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
      const form = new TextDecoder().decode(await readBytes(c.req, 10_000, m.refused_practice_form()));
      const order = parseInput(basket, Object.fromEntries(new URLSearchParams(form)));
      const buyer = email.safeParse(order.prefilled_email);
      if (!buyer.success) return c.html(page(order, buyer.error.issues[0]?.message), 400);
      await pay(c.var.services, order, buyer.data);
      return c.redirect('/purchase?success=true', 303);
    });
}
