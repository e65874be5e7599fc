import { MIN_PASSWORD_LENGTH } from '../../../schema/limits';
import type { Fault } from '../../ui/error-summary';

export const PASSWORD_HINT = `At least ${MIN_PASSWORD_LENGTH} characters. A few words you will remember make a good one.`;

export function tooShort(password: string): Fault | false {
  return (
    password.length < MIN_PASSWORD_LENGTH && {
      field: 'password',
      title: 'Password too short',
      message: `Password must be at least ${MIN_PASSWORD_LENGTH} characters`,
    }
  );
}
