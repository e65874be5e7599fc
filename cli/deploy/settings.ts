import { z } from 'zod';
import { SHORTEST_ADMIN_TOKEN } from '../../schema/admin.ts';
import { SetupError } from '../project.ts';

const text = z.string();
const email = z.email('must be an email address');
const https = z.url({ protocol: /^https$/, error: 'must be an address that begins with https://' });

/** What a deployed worker reads. Stricter than the worker, so that a slip is caught before it is live. */
const RULES = {
  SITE_URL: https,
  MAIL_FROM: email,
  SUPPORT_EMAIL: email,
  ADMIN_TOKEN: text.regex(
    new RegExp(`^[!-~]{${SHORTEST_ADMIN_TOKEN},}$`),
    `must be at least ${SHORTEST_ADMIN_TOKEN} ASCII characters, without spaces`,
  ),
  STRIPE_WEBHOOK_SECRET: text.startsWith('whsec_', 'must be the webhook’s signing secret, which begins with whsec_'),
  STRIPE_LINK_SELF: https,
  STRIPE_LINK_GIFT: https,
  STRIPE_ALLOW_TEST: z.enum(['true', 'false'], 'must be true or false'),
  STRIPE_SECRET_KEY: text.regex(/^[sr]k_/, 'must be a secret or restricted key, which begins with sk_ or rk_'),
  LULU_CLIENT_KEY: text,
  LULU_CLIENT_SECRET: text,
  LULU_API_URL: https,
  PRINT_MARGIN_PERCENT: text.regex(/^(?:[1-4]?\d?\d|500)$/, 'must be a whole number from 0 to 500'),
  TWILIO_ACCOUNT_SID: text.regex(/^AC[0-9a-f]{32}$/i, 'must be the account’s SID, which begins with AC'),
  TWILIO_AUTH_TOKEN: text,
  TWILIO_NUMBER: text.regex(/^\+\d{7,15}$/, 'must be written like +12125550142'),
  TWILIO_API_URL: https,
  PHONE_COUNTRIES: text.regex(/^[A-Z]{2}(?:, ?[A-Z]{2})*$/i, 'must be two-letter country codes, like US,CA'),
  PHONE_MINUTES: text.regex(/^\d+$/, 'must be a whole number'),
  PHONE_MINUTES_EACH: text.regex(/^\d+$/, 'must be a whole number'),
  TESTIMONIAL_QUOTE: text,
  TESTIMONIAL_NAME: text,
  POLICY_DATE: text,
  AI_PROVIDER: z.enum(['workers-ai', 'openai', 'builtin'], 'must be workers-ai, openai or builtin'),
  WORKERS_AI_MODEL: text,
  WORKERS_AI_TRANSCRIPTION_MODEL: text,
  OPENAI_BASE_URL: https,
  OPENAI_API_KEY: text,
  OPENAI_MODEL: text,
  REASONING_EFFORT: text,
  OPENAI_TRANSCRIPTION_MODEL: text,
  TRANSCRIPTION_PROVIDER: z.enum(['workers-ai', 'openai', 'none'], 'must be workers-ai, openai or none'),
  TRANSCRIPTION_BASE_URL: https,
  TRANSCRIPTION_API_KEY: text,
  TRANSCRIPTION_MODEL: text,
};

export type Settings = Record<string, string>;
export const SETTING_NAMES: string[] = Object.keys(RULES);

/** The settings in the environment. A fault names the setting and never its value. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const given = Object.fromEntries(SETTING_NAMES.flatMap((name) => (env[name] ? [[name, env[name]]] : [])));
  const { error } = z.object(RULES).partial().safeParse(given);
  if (!error) return given;
  const faults = error.issues.map(({ path, message }) => `  ${path.join('.')} ${message}.`);
  throw new SetupError(`Nothing was changed. Correct these settings:\n${faults.join('\n')}`);
}

/** What a site cannot do without, and has neither been given now nor kept from before. */
export function missingSettings(given: Settings, kept: string[]): string[] {
  const has = (name: string): boolean => name in given || kept.includes(name);
  const needsKey = given.AI_PROVIDER === 'openai' && !has('OPENAI_BASE_URL');
  return ['MAIL_FROM', 'SUPPORT_EMAIL', ...(needsKey ? ['OPENAI_API_KEY'] : [])].filter((name) => !has(name));
}
