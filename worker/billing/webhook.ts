import { z } from 'zod';
import { CODE_KINDS } from '../../schema/codes';
import { email } from '../../schema/requests/fields';
import { log } from '../platform/log';
import { Refusal } from '../platform/refusal';
import { parseInput } from '../platform/request-body';
import type { Services } from '../platform/services';
import { fulfill } from './orders';
import { recordReversal } from './reversals';

const optionalText = z.string().nullable().default(null);

const envelope = z.object({
  type: z.string(),
  livemode: z.boolean().default(false),
  data: z.object({ object: z.unknown() }).optional(),
});

/** Stripe copies a Payment Link's metadata to its checkouts. Unlike the link's address, a buyer cannot alter it. */
const ours = z.object({ metadata: z.object({ kind: z.enum(CODE_KINDS) }) });

const session = ours.extend({
  id: z.string(),
  payment_status: z.string(),
  payment_intent: optionalText,
  client_reference_id: optionalText,
  amount_total: z.number().nullable().default(null),
  currency: optionalText,
  locale: optionalText,
  customer_details: z.object({ email: email.nullable().catch(null), name: optionalText }).nullish(),
});

const paidCopies = z.object({
  id: z.string(),
  payment_status: z.literal('paid'),
  payment_intent: z.string(),
  metadata: z.object({ kind: z.literal('print'), order: z.string() }),
});

export type CopiesPayment = Record<'orderId' | 'checkoutId' | 'paymentIntent', string>;
/** Printing comes later in the order of imports, so it is handed in. */
export type OnCopies = (services: Services, payment: CopiesPayment) => Promise<boolean>;

const charge = z.object({ id: z.string(), payment_intent: z.string(), refunded: z.literal(true) });
const dispute = z.object({ id: z.string(), payment_intent: z.string(), status: z.string() });

/** Each says whether the event called for anything. */
type Handler = (services: Services, object: unknown, live: boolean, onCopies?: OnCopies) => Promise<boolean>;

const onCheckout: Handler = async (services, object, live, onCopies) => {
  const { data: copies } = paidCopies.safeParse(object);
  if (copies && onCopies) {
    return onCopies(services, {
      orderId: copies.metadata.order,
      checkoutId: copies.id,
      paymentIntent: copies.payment_intent,
    });
  }
  if (!ours.safeParse(object).success) return false;
  const paid = parseInput(session, object);
  // A bank debit completes as unpaid, and a second event follows when the money arrives.
  if (paid.payment_status !== 'paid' && paid.payment_status !== 'no_payment_required') return false;
  await fulfill(services, {
    id: paid.id,
    kind: paid.metadata.kind,
    paymentIntent: paid.payment_intent,
    buyerEmail: paid.customer_details?.email ?? null,
    buyerName: paid.customer_details?.name ?? '',
    upgradeToken: paid.client_reference_id,
    amount: paid.amount_total,
    currency: paid.currency,
    locale: paid.locale,
    live,
  });
  return true;
};

const onRefund: Handler = async (services, object) => {
  const { data: full } = charge.safeParse(object);
  if (!full) return false;
  await recordReversal(services, { id: full.id, paymentIntent: full.payment_intent, lifted: false });
  return true;
};

const onDispute: Handler = async (services, object) => {
  const { data } = dispute.safeParse(object);
  // In an inquiry no money has moved. If it becomes a dispute, Stripe says so in an update.
  if (!data || ['warning_needs_response', 'warning_under_review'].includes(data.status)) return false;
  const lifted = data.status === 'won' || data.status === 'warning_closed';
  await recordReversal(services, { id: data.id, paymentIntent: data.payment_intent, lifted });
  return true;
};

const HANDLERS = new Map([
  ['checkout.session.completed', onCheckout],
  ['checkout.session.async_payment_succeeded', onCheckout],
  ['charge.refunded', onRefund],
  ['charge.dispute.created', onDispute],
  ['charge.dispute.updated', onDispute],
  ['charge.dispute.closed', onDispute],
]);

export function webhookSecret({ config }: Services): string {
  if (config.STRIPE_WEBHOOK_SECRET) return config.STRIPE_WEBHOOK_SECRET;
  throw new Refusal('not_set_up', 'Payments are not set up. The operator should set STRIPE_WEBHOOK_SECRET.');
}

async function verify(body: string, signature: string, secret: string): Promise<unknown> {
  // Loaded here, so that no other request pays for starting it.
  const { default: Stripe } = await import('stripe');
  try {
    return await Stripe.webhooks.constructEventAsync(body, signature, secret);
  } catch (error) {
    if (error instanceof SyntaxError) throw new Refusal('invalid_input', 'The request body is not valid JSON.');
    throw new Refusal('invalid_signature', 'The Stripe-Signature header is missing, too old or does not match.');
  }
}

/** Returns only once the event's effect is stored. If it throws, Stripe sends the event again. */
export async function receiveEvent(
  services: Services,
  body: string,
  signature = '',
  onCopies?: OnCopies,
): Promise<void> {
  const { type, livemode, data } = parseInput(envelope, await verify(body, signature, webhookSecret(services)));
  const counts = livemode || services.config.LOCAL || services.config.STRIPE_ALLOW_TEST;
  const acted = counts && (await HANDLERS.get(type)?.(services, data?.object, livemode, onCopies));
  if (!acted) log('stripe_event_ignored', { type, livemode });
}
