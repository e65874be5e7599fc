import { m } from '#messages';

/** Nobody is known to have lived longer. */
const OLDEST = 122;

/** Why a birth date cannot be right, or null. Both dates are YYYY-MM-DD. */
export function birthDateFault(date: string, today: string): string | null {
  if (!/^\d{4}-\d\d-\d\d$/.test(date)) return m.birth_date_give_your_date();
  // A date such as February 30 rolls over into March, and so reads back differently.
  if (new Date(`${date}T00:00:00Z`).toJSON()?.slice(0, 10) !== date) {
    return m.birth_date_that_date_of();
  }
  if (date > today) return m.birth_date_that_date_of_birth();
  if (Number(today.slice(0, 4)) - Number(date.slice(0, 4)) > OLDEST) return m.birth_date_that_date_of_birth_is();
  return null;
}
