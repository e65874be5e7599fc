import { z } from 'zod';
import { m } from '#messages';
import { locales } from '#messages/runtime';
import { MAX_GIFT_MESSAGE_LENGTH, MAX_GIFT_MESSAGE_LINES } from '../billing';
import { CODE_KINDS } from '../codes';
import { MAX_NAME_LENGTH } from '../limits';
import { TIERS } from '../plans';
import { code, email, oneLine, timeZone, untidied } from './fields';

export const codeCheck = z.object({ code });

export const codeOrder = z.object({
  plan: z.enum(TIERS).default('author'),
  kind: z.enum(CODE_KINDS).default('access'),
  count: z
    .int('Please give a whole number of codes')
    .min(1, 'Please ask for at least one code')
    .max(1000, 'At most 1,000 codes can be issued at once')
    .default(1),
});

export const upgradeRequest = z.object({
  tier: z.enum(TIERS).default('author'),
  code: code.optional(),
});

const giftName = untidied(MAX_NAME_LENGTH, { error: () => m.fault_billing_name_too_long({ most: MAX_NAME_LENGTH }) })
  .overwrite(oneLine)
  .max(MAX_NAME_LENGTH, { error: () => m.fault_billing_name_too_long({ most: MAX_NAME_LENGTH }) });

export const giftWording = z.object({
  toName: giftName,
  fromName: giftName,
  message: z
    .string()
    .overwrite((text) =>
      text
        .replace(/\r\n?/g, '\n')
        .replace(/[^\P{Cc}\n]/gu, ' ')
        .trim(),
    )
    .max(MAX_GIFT_MESSAGE_LENGTH, { error: () => m.fault_gift_message_too_long({ most: MAX_GIFT_MESSAGE_LENGTH }) })
    .refine((text) => text.split('\n').length <= MAX_GIFT_MESSAGE_LINES, {
      error: () => m.fault_gift_message_lines({ most: MAX_GIFT_MESSAGE_LINES }),
    }),
});

export const giftSchedule = z.object({
  email,
  day: z.iso.date({ error: () => m.fault_billing_choose_day_to() }),
  timeZone,
  /** Of the gift's mail, and of the page that it opens. */
  locale: z.enum(locales).optional(),
});

export type GiftSchedule = z.infer<typeof giftSchedule>;
