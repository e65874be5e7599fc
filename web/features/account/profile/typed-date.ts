import { m } from '#messages';
import { birthDateFault } from '../../../../schema/birth-date';
import { dateIn } from '../../../../schema/locales';

const MONTHS = Array.from({ length: 12 }, (_, month) => dateIn(new Date(2000, month, 15), { month: 'long' }));

export type TypedDate = Record<'month' | 'day' | 'year', string>;

export function typedDate(date: string | null): TypedDate {
  const [year = '', month = '', day = ''] = date?.split('-') ?? [];
  return { month: MONTHS[Number(month) - 1] ?? '', day: day.replace(/^0/, ''), year };
}

function monthNumber(month: string): string | undefined {
  if (/^\d\d?$/.test(month)) return month;
  const index = month.length < 3 ? -1 : MONTHS.findIndex((name) => name.toLowerCase().startsWith(month));
  return index < 0 ? undefined : String(index + 1);
}

const tidy = (part: string): string =>
  part
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s.,]/g, '');

type Reading =
  { date: string | null; fault?: never } | { date?: never; fault: { field: keyof TypedDate; message: string } };

/** Reads the three boxes as YYYY-MM-DD, or as null if all are empty. */
export function readBirthDate(typed: TypedDate, today: string, whose: 'yours' | 'theirs' = 'yours'): Reading {
  if (tidy(typed.month + typed.day + typed.year) === '') return { date: null };
  const month = monthNumber(tidy(typed.month));

  // The o is what is left of the º in 1.º.
  const day = tidy(typed.day).match(/^(\d\d?)(st|nd|rd|th|o)?$/)?.[1];
  const year = tidy(typed.year);
  if (!month) return { fault: { field: 'month', message: m.typed_date_give_month_you({ whose }) } };
  if (!day) return { fault: { field: 'day', message: m.typed_date_give_day_you({ whose }) } };
  if (!/^\d{4}$/.test(year)) return { fault: { field: 'year', message: m.typed_date_give_year_you({ whose }) } };

  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  const message = birthDateFault(date, today);
  if (!message) return { date };
  if (birthDateFault(`${year}-01-01`, today)) return { fault: { field: 'year', message } };
  return { fault: { field: birthDateFault(`${date.slice(0, 8)}01`, today) ? 'month' : 'day', message } };
}
