import { z } from 'zod';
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

const giftName = untidied(MAX_NAME_LENGTH, `A name can be at most ${MAX_NAME_LENGTH} characters`)
  .overwrite(oneLine)
  .max(MAX_NAME_LENGTH, `A name can be at most ${MAX_NAME_LENGTH} characters`);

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
    .max(MAX_GIFT_MESSAGE_LENGTH, `Your message can be at most ${MAX_GIFT_MESSAGE_LENGTH} characters`)
    .refine(
      (text) => text.split('\n').length <= MAX_GIFT_MESSAGE_LINES,
      `Your message can be at most ${MAX_GIFT_MESSAGE_LINES} lines`,
    ),
});

export const giftSchedule = z.object({ email, day: z.iso.date('Please choose a day to send it'), timeZone });

export type GiftSchedule = z.infer<typeof giftSchedule>;
