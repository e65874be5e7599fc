import { baseLocale, getLocale, type Locale, locales } from '#messages/runtime';
import { LANGUAGES } from '../../schema/spoken-languages';

interface Option {
  value: string;
  label: string;
}

const capitalized = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);

/** As it is written inside a sentence, which in Spanish is without a capital. */
export function nameIn(locale: Locale, tag: string): string {
  return new Intl.DisplayNames(locale, { type: 'language', languageDisplay: 'standard' }).of(tag) ?? tag;
}

/** By which someone who cannot read this page can still find her language. */
export const ownName = (locale: Locale): string => capitalized(nameIn(locale, locale));

/** Of a language that she may speak. */
export function languageName(tag: string): string {
  const offered = LANGUAGES.find((one) => one.tag === tag);
  if (!offered) return tag;
  return getLocale() === baseLocale ? offered.name : capitalized(nameIn(getLocale(), tag));
}

/** The page's own language comes first. `chosen` may be one that only the API offers. */
export function spokenOptions(...chosen: string[]): Option[] {
  const tags = new Set([...LANGUAGES.map(({ tag }) => tag), ...chosen]);
  const options = [...tags].map((value) => ({ value, label: languageName(value) }));
  if (getLocale() === baseLocale) return options;
  const rank = ({ value }: Option): number => (value.startsWith(`${getLocale()}-`) ? 0 : 1);
  return options.sort((a, b) => rank(a) - rank(b) || a.label.localeCompare(b.label, getLocale()));
}

/** The languages of screens and mail. */
export function localeOptions(): Option[] {
  return locales.map((value) => ({ value, label: ownName(value) }));
}
