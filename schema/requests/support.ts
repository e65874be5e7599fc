import { z } from 'zod';
import { MAX_TICKET_CHARACTERS, TICKET_SUBJECTS } from '../support';
import { email, line } from './fields';

export const ticket = z.object({
  name: line('Name', 200),
  email,
  phone: line('Phone number', 50),
  subject: z.enum(TICKET_SUBJECTS, `Please choose a subject: ${TICKET_SUBJECTS.join(', ')}`),
  message: z
    .string({ error: 'Message is required' })
    .trim()
    .min(1, 'Message is required')
    .max(MAX_TICKET_CHARACTERS, `A message can be at most ${MAX_TICKET_CHARACTERS.toLocaleString('en-US')} characters`),
});
export type NewTicket = z.output<typeof ticket>;
