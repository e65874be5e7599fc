import { z } from 'zod';
import { TONES } from '../book';
import { code, currentPassword, email, name, newPassword, timeZone } from './fields';

export const registration = z.object({
  firstName: name('First name'),
  lastName: name('Last name'),
  email,
  password: newPassword,
  accessCode: code,
  // The browser supplies this, not the author, so a strange one must not stand in her way.
  timeZone: timeZone.optional().catch(undefined),
});
export type Registration = z.output<typeof registration>;

export const login = z.object({ email, password: currentPassword });

export const toneChoice = z.object({ autobiographyTone: z.enum(TONES) });
