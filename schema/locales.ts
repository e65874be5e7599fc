import { baseLocale, getLocale, type Locale, locales } from '#messages/runtime';
import { primaryLanguage } from './languages';

/** Null for a language that has no messages. */
export function ownLocaleOf(tag: string | null | undefined): Locale | null {
  return locales.find((locale) => locale === primaryLanguage(tag ?? '')) ?? null;
}

/** The language of screens and mail for someone who speaks this: English, unless there are messages in hers. */
export function localeOf(tag: string | null | undefined): Locale {
  return ownLocaleOf(tag) ?? baseLocale;
}

/** A time or a day, as her language writes it. */
export function dateIn(time: string | Date, options: Intl.DateTimeFormatOptions): string {
  return new Date(time).toLocaleString(getLocale(), options);
}

export function numberIn(number: number, options?: Intl.NumberFormatOptions): string {
  return number.toLocaleString(getLocale(), options);
}

/** "A, B, and C". */
export function listIn(items: string[]): string {
  return new Intl.ListFormat(getLocale()).format(items);
}
