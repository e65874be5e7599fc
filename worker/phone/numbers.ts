import type { CountryCode, PhoneNumber } from 'libphonenumber-js';
import { m } from '#messages';
import { getLocale } from '#messages/runtime';
import type { Config } from '../platform/config';

export type Dialable = { number: string; fault: null } | { number: null; fault: string };

/** Whoever rents one of these earns from each minute that we spend on it. */
const COSTLY = ['PREMIUM_RATE', 'SHARED_COST'];

const refused = (fault: string): Dialable => ({ number: null, fault });

/** A number as people type it, in E.164. One with no country code is tried in each allowed country. */
export async function dialable({ PHONE_COUNTRIES }: Config, typed: string | null): Promise<Dialable> {
  if (!typed) return refused(m.phone_numbers_give_your_phone());
  // Loaded here, since its tables would slow every start.
  const { parsePhoneNumberFromString: parse, isSupportedCountry } = await import('libphonenumber-js/max');
  const countries = PHONE_COUNTRIES.filter((code): code is CountryCode => isSupportedCountry(code));
  const spelled = typed.normalize('NFKC').replace(/\p{Cf}/gu, '');
  const readings = countries
    .flatMap((country): PhoneNumber | [] => parse(spelled, country) ?? [])
    .filter((one) => one.isValid());
  const allowed = readings.filter(({ country }) => country && countries.includes(country));
  const [found] = allowed;
  if (readings.length === 0) return refused(m.phone_numbers_that_is_not());
  if (!found) {
    const names = new Intl.DisplayNames(getLocale(), { type: 'region' });
    return refused(m.phone_numbers_we_can_call({ countries: countries.map((code) => names.of(code)).join(', ') }));
  }
  if (allowed.some(({ number }) => number !== found.number)) {
    return refused(m.phone_numbers_that_number_could());
  }
  if (found.ext) return refused(m.phone_numbers_we_cannot_dial());
  if (COSTLY.includes(found.getType() ?? '')) return refused(m.phone_numbers_we_cannot_call());
  return { number: found.number, fault: null };
}
