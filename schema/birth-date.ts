/** Nobody is known to have lived longer. */
const OLDEST = 122;

/** Why a birth date cannot be right, or null. Both dates are YYYY-MM-DD. */
export function birthDateFault(date: string, today: string): string | null {
  if (!/^\d{4}-\d\d-\d\d$/.test(date)) return 'Please give your date of birth as a year, month and day (YYYY-MM-DD).';
  // A date such as February 30 rolls over into March, and so reads back differently.
  if (new Date(`${date}T00:00:00Z`).toJSON()?.slice(0, 10) !== date) {
    return 'That date of birth does not exist. Please check the month and the day.';
  }
  if (date > today) return 'That date of birth is in the future. Please check the year.';
  if (Number(today.slice(0, 4)) - Number(date.slice(0, 4)) > OLDEST)
    return 'That date of birth is too long ago. Please check the year.';
  return null;
}
