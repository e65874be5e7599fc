import { sql } from 'drizzle-orm';
import { type SetupCheck, SHORTEST_ADMIN_TOKEN } from '../../schema/admin';
import { later, MINUTE } from '../../schema/calendar';
import { twilioOf } from '../phone/twilio';
import { providerOf, transcriberOf } from '../platform/ai/provider';
import { checkoutLinks } from '../platform/checkout-links';
import type { Config } from '../platform/config';
import { logFailure } from '../platform/log';
import type { Services } from '../platform/services';
import { luluAccountOf } from '../print/copies/lulu-api';

/** A test holds this to the last file in migrations/. */
export const LATEST_MIGRATION = '0020_brought-photos.sql';
const D1_BYTES = 10e9;
const FULL_ENOUGH_TO_WARN = 0.7;
const CRON_SILENCE = 10 * MINUTE;

function check(name: string, ok: unknown, advice: string): SetupCheck {
  return { name, ok: Boolean(ok), advice: ok ? '' : advice };
}

/** A store that cannot be reached is a finding, and must not hide the other findings. */
async function probe(name: string, look: () => Promise<unknown>, advice: string): Promise<SetupCheck> {
  const found = await look().catch((error: unknown) => logFailure('setup_probe_failed', error, { name }));
  return check(name, found, advice);
}

async function isMigrated({ db }: Services): Promise<boolean> {
  const applied = await db.all<{ name: string }>(sql`select name from d1_migrations`);
  return applied.some(({ name }) => name === LATEST_MIGRATION);
}

async function cronRanLately({ sessions, now }: Services): Promise<boolean> {
  const last = await sessions.get('cron');
  return last !== null && later(new Date(last), CRON_SILENCE) > now();
}

function checkSettings(config: Config): SetupCheck[] {
  return [
    check('Site address', config.SITE_URL, 'Set SITE_URL. No mail is sent without it.'),
    check(
      'Mail sender',
      config.MAIL_FROM,
      'Set MAIL_FROM to an address on your mail domain. No mail is sent without it.',
    ),
    check('Support address', config.SUPPORT_EMAIL, 'Set SUPPORT_EMAIL, to be told of tickets and print orders.'),
    check('Checkout', checkoutLinks(config), 'Set STRIPE_LINK_SELF and STRIPE_LINK_GIFT to your Payment Links.'),
    check(
      'Stripe webhook',
      config.STRIPE_WEBHOOK_SECRET,
      'Point a Stripe webhook at /api/stripe/webhook and set STRIPE_WEBHOOK_SECRET. Until then buyers get no code.',
    ),
    check(
      'Real payments only',
      config.LOCAL || !config.STRIPE_ALLOW_TEST,
      'Unset STRIPE_ALLOW_TEST before selling: a test card buys a real code.',
    ),
    check(
      'Printer',
      luluAccountOf(config) ? config.STRIPE_SECRET_KEY : !config.LULU_CLIENT_KEY && !config.LULU_CLIENT_SECRET,
      'Set all of LULU_CLIENT_KEY, LULU_CLIENT_SECRET and STRIPE_SECRET_KEY. Until then copies cannot be bought.',
    ),
    check(
      'Telephone',
      twilioOf(config) || !(config.TWILIO_ACCOUNT_SID || config.TWILIO_AUTH_TOKEN || config.TWILIO_NUMBER),
      'Set all of TWILIO_ACCOUNT_SID, TWILIO_AUTH_TOKEN and TWILIO_NUMBER. Until then calls are not offered.',
    ),
    check(
      'Operator’s token',
      config.LOCAL || (config.ADMIN_TOKEN ?? '').length >= SHORTEST_ADMIN_TOKEN,
      `Set ADMIN_TOKEN to at least ${SHORTEST_ADMIN_TOKEN} random characters.`,
    ),
    check(
      'Model provider',
      config.AI_PROVIDER === 'builtin' || providerOf(config),
      config.AI_PROVIDER === 'openai'
        ? 'Set OPENAI_API_KEY or OPENAI_BASE_URL. Until then the built-in interviewer and writer are used.'
        : 'A local run does not call Workers AI, and uses the built-in interviewer and writer. For a model, set AI_PROVIDER=openai and OPENAI_API_KEY.',
    ),
    check(
      'Transcription',
      (config.TRANSCRIPTION_PROVIDER ?? 'none') === 'none' || transcriberOf(config),
      'Set TRANSCRIPTION_BASE_URL or TRANSCRIPTION_API_KEY; a local run does not call Workers AI. Until then recordings are kept, and wait.',
    ),
  ];
}

/** D1 reports its size with every query. */
async function checkSpace({ db }: Services): Promise<SetupCheck[]> {
  const bytes = (await db.run(sql`select 1`).catch(() => null))?.meta.size_after;
  if (bytes === undefined) return [];
  const advice =
    'D1 refuses every write once it is full. Stop selling, or see “More authors than one database holds” in docs/operations.md.';
  const detail = `${(bytes / 1e6).toFixed(1)} MB of 10 GB: ${Math.floor((100 * bytes) / D1_BYTES)}% full`;
  return [{ ...check('Database space', bytes < FULL_ENOUGH_TO_WARN * D1_BYTES, advice), detail }];
}

export async function checkSetup(services: Services): Promise<SetupCheck[]> {
  const stores = await Promise.all([
    probe('Database', () => isMigrated(services), 'D1 is unreachable or lacks a migration. Deploy again.'),
    probe('File storage', () => services.files.list({ limit: 1 }), 'The R2 bucket is unreachable. Deploy again.'),
    probe(
      'Scheduled work',
      () => cronRanLately(services),
      'The cron has not run in ten minutes, so reminders and retries wait. On a new site, give it a few minutes; otherwise check the worker’s triggers and logs.',
    ),
  ]);
  return [...stores, ...(await checkSpace(services)), ...checkSettings(services.config)];
}
