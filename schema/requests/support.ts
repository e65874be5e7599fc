import { z } from 'zod';
import { m } from '#messages';
import { MAX_TICKET_CHARACTERS, TICKET_SUBJECTS } from '../support';
import { email, line } from './fields';

export const ticket = z.object({
  name: line(m.label_name, 200),
  email,
  phone: line(m.label_phone_number, 50),
  subject: z.enum(TICKET_SUBJECTS, {
    error: () => m.fault_support_choose_subject({ ticketSubjects: TICKET_SUBJECTS.join(', ') }),
  }),
  message: z
    .string({ error: () => m.fault_support_message_is_required() })
    .trim()
    .min(1, { error: () => m.fault_support_message_is_required() })
    .max(MAX_TICKET_CHARACTERS, { error: () => m.fault_support_message_too_long({ most: MAX_TICKET_CHARACTERS }) }),
});
export type NewTicket = z.output<typeof ticket>;
