import { z } from 'zod';
import { ORDER_STATUSES, PRINT_FILES } from '../print';
import { id, line } from './fields';

const optionalLine = (label: string, maxLength: number) =>
  z.preprocess(
    (text) => (typeof text === 'string' && text.trim() === '' ? undefined : text),
    line(label, maxLength).default(''),
  );

export const approval = z.object({
  proofId: id,
  name: line('Name', 200),
  street: line('Street address', 300),
  city: line('Town or city', 100),
  region: optionalLine('State or region', 100),
  postalCode: optionalLine('Postal code', 20),
  country: line('Country', 100),
  phone: line('Phone number', 50),
});
export type Approval = z.output<typeof approval>;

export const fileChoice = z.object({
  volume: z.coerce.number('The volume must be a number').int().min(1, 'Volumes are numbered from 1'),
  file: z.enum(PRINT_FILES, `The file must be one of: ${PRINT_FILES.join(', ')}`),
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
