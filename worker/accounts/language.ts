import type { Context } from 'hono';
import { accepts } from 'hono/accepts';
import { baseLocale, type Locale } from '#messages/runtime';
import { ownLocaleOf } from '../../schema/locales';
import { LANGUAGES } from '../../schema/spoken-languages';

/** What a new author is taken to speak: the language of her screens and, if it is not English, as her browser names it. */
export function firstLanguage(locale: Locale, c?: Context): string {
  const supports = LANGUAGES.map(({ tag }) => tag).filter((tag) => ownLocaleOf(tag) === locale);
  const [usual = locale] = supports;
  return c && locale !== baseLocale ? accepts(c, { header: 'Accept-Language', supports, default: usual }) : usual;
}

/** The screens that go with a change of the language spoken. Null if it is the same language, or has no messages. */
export function localeAfter(before: string | null | undefined, after: string | null | undefined): Locale | null {
  return ownLocaleOf(before) === ownLocaleOf(after) ? null : ownLocaleOf(after);
}
