import { createHmac } from 'node:crypto';
import { z } from 'zod';
import { notFound, Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { sameSecret } from '../../platform/tokens';
import { callLulu, type LuluAccount, luluAccountOf } from './lulu-api';
import { lookAgain } from './orders';

const TOPIC = 'PRINT_JOB_STATUS_CHANGED';
const event = z.object({ topic: z.literal(TOPIC), data: z.object({ external_id: z.string() }) });
const hook = z.object({ id: z.string(), url: z.string(), is_active: z.boolean().nullish() });

function requireAccount({ config }: Services): LuluAccount {
  const account = luluAccountOf(config);
  if (!account)
    throw new Refusal(
      'not_set_up',
      'The printer is not set up. The operator should set LULU_CLIENT_KEY and LULU_CLIENT_SECRET.',
    );
  return account;
}

/** An event only says which job to ask about, so one that is repeated, late or replayed does no harm. */
export async function receiveJobEvent(services: Services, body: Uint8Array, signature = ''): Promise<void> {
  const account = luluAccountOf(services.config);
  if (!account) throw notFound('Route');
  const digest = createHmac('sha256', account.secret).update(body).digest();
  // Lulu does not say which of the two it sends.
  if (!(['hex', 'base64'] as const).some((encoding) => sameSecret(signature, digest.toString(encoding)))) {
    throw new Refusal('invalid_signature', 'The Lulu-HMAC-SHA256 header is missing or does not match.');
  }
  const { data } = event.safeParse(await new Response(body).json().catch(() => null));
  if (data) await lookAgain(services, data.data.external_id);
}

/** Has Lulu send its news here, and switches that on again if five failures have switched it off. */
export async function connectWebhook(services: Services): Promise<void> {
  const [account, url] = [requireAccount(services), `${services.config.SITE_URL}/api/printer/webhook`];
  const { results } = z.object({ results: z.array(hook) }).parse(await callLulu(account, 'GET', '/webhooks/'));
  const ours = results.find((one) => one.url === url);
  if (!ours) await callLulu(account, 'POST', '/webhooks/', { topics: [TOPIC], url });
  else if (!ours.is_active) await callLulu(account, 'PATCH', `/webhooks/${ours.id}/`, { is_active: true });
}
