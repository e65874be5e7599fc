import { getLocale } from '#messages/runtime';

const NAMES = new Intl.DisplayNames(getLocale(), { type: 'region', fallback: 'none' });
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
/** The browser names these too, and no parcel goes to them. */
const NO_COUNTRIES = ['EU', 'EZ', 'QO', 'UN', 'XA', 'XB', 'ZZ'];

/** A code that has been replaced, such as UK, is written as its successor. */
const isCurrent = (code: string): boolean =>
  new Intl.Locale(`und-${code}`).region === code && !NO_COUNTRIES.includes(code);

export const COUNTRIES: { value: string; label: string }[] = LETTERS.flatMap((first) =>
  LETTERS.map((second) => first + second),
)
  .filter(isCurrent)
  .flatMap((value) => {
    const label = NAMES.of(value);
    return label ? { value, label } : [];
  })
  .sort((a, b) => a.label.localeCompare(b.label, getLocale()));
