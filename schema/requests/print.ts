import { z } from 'zod';
import { m } from '#messages';
import { ORDER_STATUSES, PRINT_FILES } from '../print';
import { id, line, type Words } from './fields';

const optionalLine = (label: Words, maxLength: number) =>
  z.preprocess(
    (text) => (typeof text === 'string' && text.trim() === '' ? undefined : text),
    line(label, maxLength).default(''),
  );

export const approval = z.object({
  proofId: id,
  name: line(m.label_name, 200),
  street: line(m.label_street_address, 300),
  city: line(m.label_town_or_city, 100),
  region: optionalLine(m.label_state_or_region, 100),
  postalCode: optionalLine(m.label_postal_code, 20),
  country: line(m.label_country, 100),
  phone: line(m.label_phone_number, 50),
});
export type Approval = z.output<typeof approval>;

export const fileChoice = z.object({
  volume: z.coerce
    .number({ error: () => m.fault_print_volume_must_be() })
    .int()
    .min(1, { error: () => m.fault_print_volumes_are_numbered() }),
  file: z.enum(PRINT_FILES, { error: () => m.fault_print_file_must_be({ printFiles: PRINT_FILES.join(', ') }) }),
});
export type FileChoice = z.output<typeof fileChoice>;

const inches = (label: string, least: number, most: number) => {
  const fault = `Give width, height and spine together, in inches. The ${label} must be from ${least} to ${most}`;
  return z.coerce.number(fault).min(least, fault).max(most, fault);
};

/** From the printer's own template: the whole sheet, with its bleed or wrap. */
export const coverSize = z
  .object({ width: inches('width', 12, 20), height: inches('height', 9, 12), spine: inches('spine', 0.05, 4) })
  .refine(({ width, spine }) => width - spine > 11.999, 'The width must hold the spine and two 6-inch covers');
export type CoverSize = z.output<typeof coverSize>;

export const orderFilter = z.object({
  status: z.enum(ORDER_STATUSES, `The status must be one of: ${ORDER_STATUSES.join(', ')}`).optional(),
});

export const statusChange = z.object({
  status: z.enum(['printing', 'shipped'], 'The status must be printing or shipped'),
  /** The proof whose files went to the printer, in case she has approved another since. */
  proofId: z.string('Give the proofId of the files you sent to the printer'),
});
export type StatusChange = z.output<typeof statusChange>;
