const ENGLISH_MONTHS = Array.from({ length: 12 }, (_, month) =>
  new Date(2000, month, 15).toLocaleString('en', { month: 'long' }).toLowerCase(),
);

/** The date is the operator's free text. "August 2025" and "2025-08-14" are put into the language, and all else is left. */
export function policyDateIn(locale: string, given: string): string {
  const [, name = '', year] = given.toLowerCase().match(/^([a-z]+) (\d{4})$/) ?? [];
  const month = ENGLISH_MONTHS.indexOf(name);
  if (month >= 0) return new Date(Number(year), month, 15).toLocaleString(locale, { month: 'long', year: 'numeric' });

  // February 30 rolls over into March, and so reads back differently.
  const day = new Date(`${given}T00:00:00Z`);
  if (day.toJSON()?.slice(0, 10) !== given) return given;
  return day.toLocaleString(locale, { dateStyle: 'long', timeZone: 'UTC' });
}
