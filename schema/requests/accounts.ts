import { z } from 'zod';
import { m } from '#messages';
import { locales } from '#messages/runtime';
import { TONES, WRITING_STYLES } from '../book';
import { code, currentPassword, email, language, name, newPassword, timeZone } from './fields';

export const registration = z.object({
  firstName: name(m.label_first_name),
  lastName: name(m.label_last_name),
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
    firstName: name(m.label_first_name),
    lastName: name(m.label_last_name),
    phoneNumber: clearable(
      z
        .string()
        .trim()
        .max(50, { error: () => m.fault_accounts_phone_number_too_long() }),
    ),
    dateOfBirth: clearable(
      z
        .string()
        .trim()
        .max(20, { error: () => m.fault_birth_date_too_long() }),
    ),
    timeZone,
    language,
    locale: z.enum(locales),
    notificationsEnabled: z.boolean(),
    notificationTime: z
      .string()
      .regex(/^([01]\d|2[0-3]):[0-5]\d$/, { error: () => m.fault_accounts_reminder_time_must() }),
    writingStyle: z.enum(WRITING_STYLES),
    autoChapterGen: z.boolean(),
    autobiographyTone: z.enum(TONES),
  })
  .partial();
export type Settings = z.output<typeof settings>;

export const emailOnly = z.object({ email });

const ON_THIS_SITE = { error: () => m.fault_accounts_link_can_only() };
const ownPath = z
  .string()
  .max(500, ON_THIS_SITE)
  .refine((path) => path.startsWith('/') && !/\/\/|[\\\s\p{Cc}]/u.test(path), ON_THIS_SITE);
export const signInRequest = z.object({ email, next: ownPath.optional() });

/** Without a password, she must have just followed a sign-in link. */
export const passwordProof = z.object({ password: currentPassword.optional() });
export const emailChange = passwordProof.extend({ email });
export const passwordChange = z.object({ currentPassword: currentPassword.optional(), newPassword });

const token = z
  .string({ error: () => m.fault_accounts_invalid_reset_link() })
  .trim()
  .min(1, { error: () => m.fault_accounts_invalid_reset_link() })
  .max(200);
export const passwordReset = z.object({ token, newPassword });
export const linkToken = z.object({ token: z.string().trim().min(1).max(200) });

export const vouching = z.object({ mine: z.boolean().default(false) });
export const signInLink = linkToken.extend(vouching.shape);
