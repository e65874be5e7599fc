import { AsyncLocalStorage } from 'node:async_hooks';
import type { MiddlewareHandler } from 'hono';
import { every } from 'hono/combine';
import { languageDetector } from 'hono/language';
import { baseLocale, type Locale, locales, overwriteGetLocale } from '#messages/runtime';
import { localeOf } from '../../schema/locales';
import { LOCALE_COOKIE, LOCALE_PARAMETER } from '../../schema/site';

// One isolate serves many people at once, so the language goes with the work and is no global.
const current = new AsyncLocalStorage<Locale>();
overwriteGetLocale(() => current.getStore() ?? baseLocale);

/** Every message made in `work` is in this language. It is for what goes to someone else: a letter, a call. */
export function inLocale<Result>(locale: Locale, work: () => Result): Result {
  return current.run(locale, work);
}

/** A reply is in the language that the address names, or else the cookie, or else the browser. */
export const inRequestLocale: MiddlewareHandler = every(
  languageDetector({
    supportedLanguages: [...locales],
    fallbackLanguage: baseLocale,
    lookupQueryString: LOCALE_PARAMETER,
    lookupCookie: LOCALE_COOKIE,
    caches: false,
  }),
  (c, next) => inLocale(localeOf(c.get('language')), next),
);
