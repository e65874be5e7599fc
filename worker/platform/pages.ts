import { Hono } from 'hono';
import { setCookie } from 'hono/cookie';
import { baseLocale, getLocale } from '#messages/runtime';
import { DAY } from '../../schema/calendar';
import { LOCALE_COOKIE, LOCALE_PARAMETER } from '../../schema/site';
import type { Bindings } from './bindings';
import { inRequestLocale } from './locale';

/** For an address that is neither the API's nor a file's: the app's page, in her language. The console is English. */
export const pages: Hono<{ Bindings: Bindings }> = new Hono<{ Bindings: Bindings }>();

pages.all('*', inRequestLocale, async (c) => {
  // A script from before a deploy must not be cached as missing.
  if (/^\/assets\/|\.\w+$/.test(c.req.path)) return c.text('Not found', 404, { 'cache-control': 'no-store' });

  const locale = c.req.path === '/admin' ? baseLocale : getLocale();
  // The development server has one page, whose script reads the cookie.
  const address = new URL(DEVELOPMENT ? '/' : `/pages/${locale}`, c.req.url);
  const page = await c.env.ASSETS.fetch(new Request(address, c.req.raw));
  c.res = new Response(page.body, page);
  c.header('vary', 'accept-language, cookie', { append: true });
  if (c.req.query(LOCALE_PARAMETER) === getLocale()) {
    setCookie(c, LOCALE_COOKIE, getLocale(), { sameSite: 'Lax', maxAge: (365 * DAY) / 1000 });
  }
  return c.res;
});
