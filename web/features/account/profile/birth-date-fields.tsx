import type { ReactNode } from 'react';
import { m } from '#messages';
import { getLocale } from '#messages/runtime';
import { TextField } from '../../../ui/field';
import { type TypedDate, typedDate } from './typed-date';

const LABELS = { month: m.birth_fields_month(), day: m.birth_fields_day(), year: m.birth_fields_year() };

/** In the order in which her language writes a date. */
const PARTS = new Intl.DateTimeFormat(getLocale())
  .formatToParts()
  .flatMap(({ type }) => (type === 'month' || type === 'day' || type === 'year' ? [type] : []));
const COLUMNS = PARTS[0] === 'month' ? 'sm:grid-cols-[3fr_2fr_2fr]' : 'sm:grid-cols-[2fr_3fr_2fr]';

interface BirthDateProps {
  legend: string;
  date: string | null;
  field: (name: keyof TypedDate) => { name: string; error?: string };
  /** It is her own, so her browser may fill it in. */
  own?: boolean;
}

export function BirthDateFields({ legend, date, field, own }: BirthDateProps): ReactNode {
  const born = typedDate(date);
  const atFault = PARTS.some((part) => field(part).error);
  return (
    <fieldset className="min-w-0">
      <legend className="font-semibold">{legend}</legend>
      <p className="mb-2 text-small text-faded">{m.birth_fields_example()}</p>
      {/* An error needs a whole line to be read. */}
      <div className={`grid gap-3 ${atFault ? '' : COLUMNS}`}>
        {PARTS.map((part) => (
          <TextField
            key={part}
            {...field(part)}
            label={LABELS[part]}
            defaultValue={born[part]}
            inputMode={part === 'month' ? undefined : 'numeric'}
            autoComplete={own ? `bday-${part}` : undefined}
          />
        ))}
      </div>
    </fieldset>
  );
}
