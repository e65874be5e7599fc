import { m } from '#messages';
import { MIN_PASSWORD_LENGTH } from '../../../schema/limits';
import type { Fault } from '../../ui/error-summary';

export const PASSWORD_HINT = m.new_password_at_least_characters({ minPasswordLength: MIN_PASSWORD_LENGTH });

export function tooShort(password: string): Fault | false {
  return (
    password.length < MIN_PASSWORD_LENGTH && {
      field: 'password',
      title: m.new_password_password_too_short(),
      message: m.new_password_password_must_be({ minPasswordLength: MIN_PASSWORD_LENGTH }),
    }
  );
}
