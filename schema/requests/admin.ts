import { z } from 'zod';
import { TIERS } from '../plans';
import { email } from './fields';

export const search = z.object({ q: z.string().trim().max(254).default('') });

export const ticketReply = z.object({
  message: z.string().trim().min(1, 'Please write a reply').max(10_000, 'A reply can be at most 10,000 characters'),
});

export const codeRecipient = z.object({ email, toRecipient: z.boolean().default(false) });
export type CodeRecipient = z.output<typeof codeRecipient>;

export const authorChange = z
  .object({ email, tier: z.enum(TIERS), isPremium: z.boolean() })
  .partial()
  .refine((change) => Object.keys(change).length > 0, 'Give an email, a tier or isPremium to change');
export type AuthorChange = z.output<typeof authorChange>;
