import { z } from 'zod';
import { TONES, WRITING_STYLES } from '../book';
import { code, currentPassword, email, language, name, newPassword, timeZone } from './fields';

export const registration = z.object({
  firstName: name('First name'),
  lastName: name('Last name'),
  email,
  password: newPassword.optional(),
  accessCode: code,
  // The browser supplies this, not the author, so a strange one must not stand in her way.
  timeZone: timeZone.optional().catch(undefined),
});

export const login = z.object({ email, password: currentPassword });

const clearable = (field: z.ZodString) => field.nullable().transform((value) => value || null);

/** The spec's `disabledStages` is passed over: they follow from her birth date. */
export const settings = z
  .object({
    firstName: name('First name'),
    lastName: name('Last name'),
    phoneNumber: clearable(z.string().trim().max(50, 'Phone number can be at most 50 characters')),
    dateOfBirth: clearable(z.string().trim().max(20, 'That is too long to be a date of birth')),
    timeZone,
    language,
    notificationsEnabled: z.boolean(),
    notificationTime: z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'The reminder time must be from 00:00 to 23:59'),
    writingStyle: z.enum(WRITING_STYLES),
    autoChapterGen: z.boolean(),
    autobiographyTone: z.enum(TONES),
  })
  .partial();
export type Settings = z.output<typeof settings>;

export const emailOnly = z.object({ email });

const ON_THIS_SITE = 'A link can only lead to a page of this site';
const ownPath = z
  .string()
  .max(500, ON_THIS_SITE)
  .refine((path) => path.startsWith('/') && !/\/\/|[\\\s\p{Cc}]/u.test(path), ON_THIS_SITE);
export const signInRequest = z.object({ email, next: ownPath.optional() });

/** Without a password, she must have just followed a sign-in link. */
export const passwordProof = z.object({ password: currentPassword.optional() });
export const emailChange = passwordProof.extend({ email });
export const passwordChange = z.object({ currentPassword: currentPassword.optional(), newPassword });

const token = z.string({ error: 'Invalid reset link' }).trim().min(1, 'Invalid reset link').max(200);
export const passwordReset = z.object({ token, newPassword });
export const linkToken = z.object({ token: z.string().trim().min(1).max(200) });

export const vouching = z.object({ mine: z.boolean().default(false) });
export const signInLink = linkToken.extend(vouching.shape);
