import { z } from 'zod';
import { m } from '#messages';
import { countOf, MOST_COPIES } from '../copies';
import { id, line } from './fields';
import { approval } from './print';

const count = (what: string) => {
  const fault = { error: () => m.fault_copies_number_of_must({ what, mostCopies: MOST_COPIES }) };
  return z.int(fault).min(0, fault).max(MOST_COPIES, fault);
};

const wanted = approval.omit({ proofId: true }).extend({
  hardback: count('hardbacks'),
  paperback: count('paperbacks'),
  color: z.boolean(),
  country: z
    .string({ error: () => m.fault_copies_choose_country() })
    .toUpperCase()
    .regex(/^[A-Z]{2}$/, { error: () => m.fault_copies_country_must_be() }),
  phone: line(m.label_phone_number, 20),
});

const some = { path: ['paperback'], error: () => m.fault_copies_choose_at_least() };

export const quoteRequest = wanted.refine((copies) => countOf(copies) > 0, some);
export type QuoteRequest = z.output<typeof quoteRequest>;

/** With the proof and the total that the buyer was shown. */
export const copyOrder = wanted
  .extend({ proofId: id, level: id, total: z.int().min(0) })
  .refine((copies) => countOf(copies) > 0, some);
export type NewCopyOrder = z.output<typeof copyOrder>;

export const orderingChoice = z.object({ mayOrder: z.boolean() });
