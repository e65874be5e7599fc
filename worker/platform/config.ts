import { z } from 'zod';
import { m } from '#messages';
import { Refusal } from './refusal';

declare global {
  /** Set by the build. False in a deployed one, which therefore holds no development code. */
  const LOCAL_BUILD: boolean;
  /** True under `npm run dev`. */
  const DEVELOPMENT: boolean;
}

const optional = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => (value === '' ? undefined : value), schema.optional());

const webAddress = z.url({ protocol: /^https?$/ });

const settings = z.object({
  LOCAL: optional(z.string()).transform((value) => LOCAL_BUILD && value === 'true'),
  SITE_URL: optional(webAddress).transform((url) => url && new URL(url).origin),
  MAIL_FROM: optional(z.email()),
  SUPPORT_EMAIL: optional(z.email()),
  STRIPE_WEBHOOK_SECRET: optional(z.string()),
  STRIPE_LINK_SELF: optional(webAddress),
  STRIPE_LINK_GIFT: optional(webAddress),
  STRIPE_ALLOW_TEST: optional(z.union([z.boolean(), z.stringbool()])).transform(Boolean),
  STRIPE_SECRET_KEY: optional(z.string()),
  LULU_CLIENT_KEY: optional(z.string()),
  LULU_CLIENT_SECRET: optional(z.string()),
  LULU_API_URL: optional(webAddress).transform((url) => new URL(url ?? 'https://api.lulu.com').origin),
  PRINT_MARGIN_PERCENT: optional(z.coerce.number().min(0).max(500)).transform((percent) => percent ?? 25),
  PRACTICE_PRINTER: optional(z.stringbool()).transform((isOn) => isOn ?? true),
  TWILIO_ACCOUNT_SID: optional(z.string()),
  TWILIO_AUTH_TOKEN: optional(z.string()),
  TWILIO_NUMBER: optional(z.string()),
  TWILIO_API_URL: optional(webAddress).transform((url) => (url ?? 'https://api.twilio.com').replace(/\/$/, '')),
  PHONE_COUNTRIES: optional(z.string()).transform((list) => (list ?? 'US,CA').toUpperCase().split(/[\s,]+/)),
  PHONE_MINUTES: optional(z.coerce.number().int().min(0)).transform((minutes) => minutes ?? 5000),
  PHONE_MINUTES_EACH: optional(z.coerce.number().int().min(0)).transform((minutes) => minutes ?? 300),
  PRACTICE_PHONE: optional(z.stringbool()).transform((isOn) => isOn ?? true),
  TESTIMONIAL_QUOTE: optional(z.string()),
  TESTIMONIAL_NAME: optional(z.string()),
  POLICY_DATE: optional(z.string()).transform((date) => date ?? 'August 2025'),
  ADMIN_TOKEN: optional(z.string()),
  AI_PROVIDER: z.enum(['workers-ai', 'openai', 'builtin']).default('workers-ai'),
  OPENAI_BASE_URL: optional(webAddress),
  OPENAI_API_KEY: optional(z.string()),
  OPENAI_MODEL: optional(z.string()).transform((id) => id ?? 'gpt-6-luna'),
  REASONING_EFFORT: optional(z.string()),
  WORKERS_AI_MODEL: optional(z.string()).transform((id) => id ?? '@cf/google/gemma-4-26b-a4b-it'),
  OPENAI_TRANSCRIPTION_MODEL: optional(z.string()).transform((id) => id ?? 'gpt-transcribe'),
  WORKERS_AI_TRANSCRIPTION_MODEL: optional(z.string()).transform((id) => id ?? '@cf/openai/whisper-large-v3-turbo'),
  TRANSCRIPTION_PROVIDER: optional(z.enum(['workers-ai', 'openai', 'none'])),
  TRANSCRIPTION_BASE_URL: optional(webAddress),
  TRANSCRIPTION_API_KEY: optional(z.string()),
  TRANSCRIPTION_MODEL: optional(z.string()),
});

export type Config = z.infer<typeof settings>;

const parsed = new WeakMap<object, Config>();

export function readConfig(env: object): Config {
  const known = parsed.get(env);
  if (known) return known;
  const result = settings.safeParse(env);
  if (!result.success) {
    const names = result.error.issues.map((issue) => issue.path.join('.')).join(', ');
    throw new Refusal('not_set_up', m.config_not_set_up({ names }));
  }
  parsed.set(env, result.data);
  return result.data;
}
