import { z } from 'zod';
import { m } from '#messages';
import { MAX_NAME_LENGTH, MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from '../limits';

/** A contract is made once, and its words for each request, in that request's language. */
export type Words = () => string;
type Fault = { error: Words };

export function oneLine(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** Text that is about to be tidied. Tidying can take quadratic time, so what could never shrink to fit is refused first. */
export const untidied = (maxLength: number, tooLong: Fault, missing?: Fault) =>
  z.string(missing).max(2 * maxLength + 1000, { ...tooLong, abort: true });

/** One line of someone's words: tidied of stray space, and otherwise as typed. */
export function line(label: Words, most: number) {
  const tooLong = { error: () => m.fault_too_long({ label: label(), most }) };
  const missing = { error: () => m.fault_is_required({ label: label() }) };
  return untidied(most, tooLong, missing).overwrite(oneLine).min(1, missing).max(most, tooLong);
}

export const name = (label: Words) => line(label, MAX_NAME_LENGTH);

/** Tablets add a capital at the start and a space after a full stop; pasting adds invisible characters. */
export const email = untidied(254, { error: () => m.fault_email_too_long() }, { error: () => m.fault_email_missing() })
  .overwrite((text) =>
    text
      .normalize('NFKC')
      .replace(/[\s\p{Cf}]/gu, '')
      .replace(/’/g, "'")
      .toLowerCase(),
  )
  .min(1, { error: () => m.fault_email_missing() })
  .max(254, { error: () => m.fault_email_too_long() })
  .regex(/^[^@\p{Cc}<>()[\],;:"\\]+@(?:[\p{L}\p{N}-]+\.)+[\p{L}\p{N}-]{2,}$/u, {
    error: () => m.fault_enter_email_address(),
  });

export const currentPassword = z
  .string({ error: () => m.fault_password_is_required() })
  .min(1, { error: () => m.fault_password_is_required() })
  .max(MAX_PASSWORD_LENGTH, { error: () => m.fault_password_too_long({ most: MAX_PASSWORD_LENGTH }) });

export const newPassword = currentPassword.min(MIN_PASSWORD_LENGTH, {
  error: () => m.fault_password_must_be({ minPasswordLength: MIN_PASSWORD_LENGTH }),
});

export const code = z
  .string({ error: () => m.fault_enter_your_access() })
  .trim()
  .min(1, { error: () => m.fault_enter_your_access() })
  .max(100, { error: () => m.fault_code_too_long() });

export const id = z.string().min(1).max(200);

function isTimeZone(zone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone: zone }));
  } catch {
    return false;
  }
}

export const timeZone = z
  .string()
  .max(100, { abort: true })
  .refine(isTimeZone, { error: () => m.fault_time_zone() });

export const language = z
  .string()
  .regex(/^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?$/, { error: () => m.fault_language_must_be() });
