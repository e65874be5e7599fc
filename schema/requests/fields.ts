import { z } from 'zod';
import { MAX_NAME_LENGTH, MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from '../limits';

export function oneLine(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** Text that is about to be tidied. Tidying can take quadratic time, so what could never shrink to fit is refused first. */
export const untidied = (maxLength: number, tooLong: string, missing?: string) =>
  z.string({ error: missing }).max(2 * maxLength + 1000, { error: tooLong, abort: true });

/** One line of someone's words: tidied of stray space, and otherwise as typed. */
export const line = (label: string, maxLength: number) =>
  untidied(maxLength, `${label} can be at most ${maxLength} characters`, `${label} is required`)
    .overwrite(oneLine)
    .min(1, `${label} is required`)
    .max(maxLength, `${label} can be at most ${maxLength} characters`);

export const name = (label: string) => line(label, MAX_NAME_LENGTH);

/** Tablets add a capital at the start and a space after a full stop; pasting adds invisible characters. */
export const email = untidied(254, 'Email address can be at most 254 characters', 'Email address is required')
  .overwrite((text) =>
    text
      .normalize('NFKC')
      .replace(/[\s\p{Cf}]/gu, '')
      .replace(/’/g, "'")
      .toLowerCase(),
  )
  .min(1, 'Email address is required')
  .max(254, 'Email address can be at most 254 characters')
  .regex(
    /^[^@\p{Cc}<>()[\],;:"\\]+@(?:[\p{L}\p{N}-]+\.)+[\p{L}\p{N}-]{2,}$/u,
    'Enter an email address like name@example.com',
  );

export const currentPassword = z
  .string({ error: 'Password is required' })
  .min(1, 'Password is required')
  .max(MAX_PASSWORD_LENGTH, `Password can be at most ${MAX_PASSWORD_LENGTH} characters`);

export const newPassword = currentPassword.min(
  MIN_PASSWORD_LENGTH,
  `Password must be at least ${MIN_PASSWORD_LENGTH} characters`,
);

export const code = z
  .string({ error: 'Please enter your access code' })
  .trim()
  .min(1, 'Please enter your access code')
  .max(100, 'That is too long to be a code');

export const id = z.string().min(1).max(200);

function isTimeZone(zone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone: zone }));
  } catch {
    return false;
  }
}

export const timeZone = z.string().max(100, { abort: true }).refine(isTimeZone, 'That is not a time zone we know');

export const language = z
  .string()
  .regex(/^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?$/, 'The language must be a tag such as en-US');
